// Holds the compiled engine to the same engine on the JVM, whose classes "npm run engine" has built.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { Game, IrokoError, Match } from "iroko";
import { Dice, pick, randomStep } from "./dice.js";

const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
const CLASSES = ["core", "play", "whyo", "whot"].map((module) => `../../../engine-${module}/target/quick/classes`);

function describe(match: Match): string {
  const middle = match.at(Math.floor(match.length / 2));
  const events = middle.lastEvents(0).map((event) => event.text);
  const bits = new Int32Array(middle.observation(0).buffer);
  return [match.record, middle.view(0).text, events.join(";"), `[${bits.join(", ")}]`].join("\n");
}

function play([rules = "", chance = "", player = "", leaving = ""]: string[]): Match {
  let match = new Match(rules, chance.length === 64 ? { key: chance } : { seed: chance });
  const seed = match.seed ?? 7n;
  while (!match.over) {
    if (match.length === Number(leaving)) match = match.leave(match.turn);
    else match = player === "random" ? randomStep(match, seed) : match.play(match.ask(player, { seed }).move);
  }
  return match;
}

function answer(parts: string[]): string {
  try {
    return describe(parts.length === 1 ? Match.fromRecord(parts[0]!) : play(parts));
  } catch (refusal) {
    if (refusal instanceof IrokoError) return `${refusal.code}: ${refusal.message}`;
    throw refusal;
  }
}

/** Returns the answers, which are the same in both. */
function assertLikeJava(questions: string[][]): string[] {
  const input = questions.map((parts) => `${parts.join("\t")}\f`).join("");
  const program = ["-cp", CLASSES.join(delimiter), "../src/test/java/games/iroko/js/Reference.java"];
  const theirs = execFileSync(JAVA, program, { input, encoding: "utf8", maxBuffer: 2 ** 28 }).split("\f");
  const answers = questions.map((parts, i) => ({ parts, ours: answer(parts), java: theirs[i] }));
  assert.deepEqual(answers.filter(({ ours, java }) => ours !== java).slice(0, 5), []);
  return answers.map(({ ours }) => ours);
}

const isRecord = (text: string) => text.startsWith("[Format");

test("a thousand seeded games under random options give Java's records, and so do keyed ones", () => {
  const dice = new Dice(1n);
  const key = () => Array.from({ length: 64 }, () => dice.below(16).toString(16)).join("");
  const games = Array.from({ length: 1100 }, (_, game) => [
    dice.rules(game % 4 === 0 ? "whyo" : "whot").rules,
    game < 1000 ? String(dice.word()) : key(),
    "random",
    String(game % 5 === 0 ? dice.below(60) : -1),
  ]);
  assert.ok(assertLikeJava(games).every(isRecord));
});

test("every player makes the moves that it makes in Java", () => {
  const dice = new Dice(2n);
  const games = ["whyo rounds=1 quiet-limit=20", "whot hand=4", "whot players=4 hand=3 reverse=10"].flatMap((rules) =>
    new Game(rules)
      .players()
      .map((name) => (name === "expert" || name === "coach" ? `${name}:positions=1000` : name))
      .map((player) => [rules, String(dice.word()), player, "-1"]),
  );
  assert.ok(assertLikeJava(games).every(isRecord));
});

test("the records of earlier releases open as in Java", () => {
  const stored = "../../../examples/src/test/resources";
  const files = readdirSync(stored, { recursive: true, encoding: "utf8" }).filter((name) =>
    /records.*\.txt$/.test(name),
  );
  const records = files.map((name) => [readFileSync(join(stored, name), "utf8").replaceAll("\t", " ")]);
  assert.ok(assertLikeJava(records).filter(isRecord).length > 10);
});

test("a damaged record is read or refused as in Java", () => {
  const dice = new Dice(3n);
  // No digit of another script: the JVM reads one in a number, and the package refuses it.
  const characters = ' \n"[]{(;-+9=,/\\X\0\u00a0\u2013\u201c\ufeff\u1eb9\u0130\u{1f0cf}';
  const slips = [...characters, "", "\r\n", "\\u00", "9999999999999999999"];
  const records = Array.from({ length: 2000 }, (_, number) => {
    const game = new Game(number % 3 === 0 ? "whyo murray" : "whot players=3 reverse=10");
    const position = number % 2 === 0 ? new Match(game, { seed: number }).position : undefined;
    let match = new Match(game, { seed: dice.word(), position }).withTag("Name", "Ad\u00e9");
    for (let move = 0; move < 4; move++) match = randomStep(match, 0n);
    const { record } = match.withComment("a note");
    const at = dice.below(record.length);
    return [record.slice(0, at) + pick(dice.word(), slips) + record.slice(at + dice.below(3))];
  });
  const kinds = new Set(assertLikeJava(records).map((text) => text.split(/[: ]/)[0]));
  assert.ok(kinds.size > 12, [...kinds].join());
});
