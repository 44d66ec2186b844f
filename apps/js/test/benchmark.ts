// The figures of docs/javascript.md. A time is the best of several rounds, which are interleaved.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Match } from "iroko";
import { visit } from "./browser.js";
import { ENGINES, runOn } from "./engines.js";

const ROUNDS = 7;
const YARDSTICK = "../target/yardstick";

const output = (program: string, ...words: string[]) => execFileSync(program, words, { encoding: "utf8" });

/** Milliseconds for one call of the work, which is repeated for a fifth of a second. */
function time(work: () => unknown): number {
  const from = performance.now();
  let calls = 0;
  for (; performance.now() - from < 200; calls++) work();
  return (performance.now() - from) / calls;
}

function firstMove(): number {
  const program = `const from = performance.now(); const { Match } = await import("iroko");
    const match = new Match("whot"); match.play(match.view(0).legal[0]); console.log(performance.now() - from);`;
  return Number(output("node", "--input-type=module", "--eval", program));
}

function randomMove(): number {
  let moves = 0;
  const from = performance.now();
  for (let seed = 0; seed < 200; seed++) {
    for (let match = new Match("whot", { seed }); !match.over; moves++) {
      const { legal } = match;
      match = match.play(legal[Math.floor(Math.random() * legal.length)]!);
    }
  }
  return (performance.now() - from) / moves;
}

/** The mean time to deal ten games of a player and make their moves, with the mover's view read before each. */
function wholeGame(rules: string, player: string): [string, () => number] {
  const games = Array.from({ length: 10 }, (_, seed) => {
    let match = new Match(rules, { seed });
    while (!match.over) match = match.play(match.ask(player).move);
    return match.moves;
  });
  const replay = (moves: string[], seed: number) => {
    let match = new Match(rules, { seed });
    for (const move of moves) match = match.play(move, { seat: match.view(match.turn).seat });
    assert.ok(match.over);
  };
  const length = Math.round(games.flat().length / games.length);
  return [`${rules} by ${player}, ${length} moves with views`, () => time(() => games.forEach(replay)) / games.length];
}

for (const files of [["iroko.js"], ["wasm.js", "iroko.wasm"]]) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`../dist/${file}`)).length, 0);
  console.log(`${files.join(" and ")}: ${Math.round(bytes / 1000)} KB gzipped`);
}

output(process.env.CC ?? "cc", "-O3", "-march=native", "../../../benchmarks/yardstick/whot.c", "-o", YARDSTICK);
const yardstickMove = () =>
  1000 / (JSON.parse(output(YARDSTICK, "10000", "1")) as { movesPerSecond: number }).movesPerSecond;

const measures = new Map([
  ["yardstick", yardstickMove],
  ["random", randomMove],
  ["import to first move", firstMove],
  wholeGame("whot", "strong"),
  wholeGame("whot players=4", "strong"),
  wholeGame("whyo", "medium"),
  wholeGame("whot", "random"),
]);
const best = new Map<string, number>();
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, measure] of measures) best.set(name, Math.min(measure(), best.get(name) ?? Infinity));
}
const [ours, theirs] = [1000 / best.get("random")!, 1000 / best.get("yardstick")!];
console.log(`random Whot: ${Math.round(ours)} moves a second, ${(ours / theirs).toFixed(4)} of ${Math.round(theirs)}`);
for (const [name, millis] of [...best].slice(2)) console.log(`${name}: ${millis.toFixed(1)} ms`);

// In a browser, since Node 20 cannot run the WebAssembly.
const searches = `(async () => {
  const builds = { JavaScript: await import("/iroko.js"), WebAssembly: await import("/wasm.js") };
  await builds.WebAssembly.load();
  const rates = {};
  for (let round = 0; round < ${ROUNDS}; round++) {
    for (const game of ["whot", "whyo"]) {
      for (const [build, { Match }] of Object.entries(builds)) {
        // Past the openings that Whyo's expert knows by heart.
        let match = new Match(game, { seed: 1 });
        while (match.length < 4) match = match.play(match.legal.at(-1));
        const from = performance.now();
        const { positionsExamined } = match.ask("expert:positions=100000");
        const name = game + " in " + build;
        rates[name] = Math.max(rates[name] ?? 0, Math.round((1000 * positionsExamined) / (performance.now() - from)));
      }
    }
  }
  return rates;
})()`;
console.log("expert's positions a second:", await visit("../dist", "", (page) => page.evaluate(searches)));

/** The mean milliseconds of a machine's move, over the unforced ones in the first 20 of a game. */
function machineMoves(iroko: { Match: typeof Match }): Record<string, number> {
  const times: Record<string, number> = {};
  for (const rules of ["whot", "whyo"]) {
    const choices = [];
    for (let match = new iroko.Match(rules, { seed: 1 }); match.length < 20; match = match.play(match.ask("hard").move)) {
      if (match.legal.length > 1) choices.push(match);
    }
    for (const player of ["medium", "hard", "strong", "expert:positions=10000"]) {
      const from = Date.now();
      let moves = 0;
      for (; Date.now() - from < 1000; moves += choices.length) choices.forEach((match) => match.ask(player));
      times[`${rules} ${player}`] = (Date.now() - from) / moves;
    }
  }
  return times;
}

for (const [name, engine] of Object.entries(ENGINES)) console.log(`ms a move on ${name}:`, runOn(engine, machineMoves));
