// The types are generated from the schema, so they are true if the engine's real output fits it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { check, defineRule, Game, Match } from "iroko";
import { Dice, pick, randomStep } from "./dice.js";

// Closed to the keys and words for which it leaves room, as the types are.
const text = readFileSync(new URL(import.meta.resolve("iroko/iroko.schema.json")), "utf8");
const schema = JSON.parse(text.replaceAll('"unevaluatedProperties": true', '"unevaluatedProperties": false'));
schema.$defs.otherWord = false;
const ajv = new Ajv2020({ strictTypes: false }).addSchema(schema, "iroko");

const fits = (name: string, data: unknown) => ajv.validate(`iroko#/$defs/${name}`, data);

function assertFits(name: string, data: unknown): void {
  if (!fits(name, data)) assert.fail(`${ajv.errorsText()} in ${JSON.stringify(data)}`);
}

defineRule({
  name: "swaps",
  sentence: "A card swaps hands, and its player goes on.",
  sentences: { again: "{who} may go on." },
  after(table) {
    if (!table.playsCard()) return;
    table.swapHands(0, 1);
    table.giveTurn(table.mover);
    table.announce(table.mover, "again");
  },
});

test("every kind of event occurs, and each update fits the schema", () => {
  const dice = new Dice(1n);
  for (const name of ["whot", "whyo"] as const) {
    const endless = new Match("whyo", { position: "holes=0,2,1,0,1,2,0,2,1,0,2,1 stores=20,16" }).play("f");
    const added = new Match("whot with=swaps,check-up", { position: "hands=star-7,star-3/star-5 top=star-4" });
    const matches: Match[] = [name === "whyo" ? endless : added.play("star-7").play("check-up")];
    while (matches.length < (name === "whot" ? 80 : 10)) {
      let match = new Match(dice.rules(name), { seed: dice.word() });
      while (!match.over && match.length < 150) {
        match = dice.below(200) === 0 ? match.leave(match.turn) : randomStep(match, dice.seed);
      }
      matches.push(match.over ? match : match.forfeit(match.turn));
    }
    const seen = new Set<string>();
    for (const update of matches.flatMap((match) => match.updatesSince(pick(dice.word(), [null, 0, 1]), -1))) {
      assertFits("update", update);
      for (const event of update.events) {
        assertFits(`${name}Event`, event);
        seen.add(event.kind);
      }
    }
    const kinds = schema.$defs[`${name}Event`].oneOf as { properties: { kind: { const: string } } }[];
    assert.deepEqual(seen, new Set(kinds.map((kind) => kind.properties.kind.const)));
  }
});

test("options, decisions, reviews and refusals fit the schema", () => {
  for (const rules of ["whyo", "whot", "whot classic players=4 mode=knock-out after-draw=play"]) {
    let match = new Match(rules, { seed: 1 });
    assertFits("options", match.game.options());
    while (!match.over && match.length < 60) {
      for (const player of match.game.players()) {
        assertFits("decision", match.ask(["expert", "coach"].includes(player) ? `${player}:positions=300` : player));
      }
      const view = match.view(match.turn);
      for (const move of match.game.moves.filter((move) => !match.legal.includes(move))) {
        assertFits("message", check(view, move));
      }
      match = match.play(match.ask("easy").move);
    }
    assertFits("review", match.review(null, { positions: 1000 }));
  }
});

test("the schema's cards, moves and holes are the engine's", () => {
  const { ordinaryCard, whotMove, hole } = schema.$defs;
  assert.deepEqual(Object.keys(new Game("whot").cards), [...ordinaryCard.enum, "whot"]);
  assert.deepEqual(new Game("whot last-card=on with=catch,check-up").moves, [...ordinaryCard.enum, ...whotMove.anyOf[1].enum]);
  assert.deepEqual(new Game("whyo").moves, hole.enum);
});

test("the schema has each code that the engine's sources spell out", () => {
  const sources = ["core", "play", "whyo", "whot"].flatMap((module) =>
    readdirSync(`../../../engine-${module}/src/main/java`, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((file) => readFileSync(`${file.parentPath}/${file.name}`, "utf8")),
  );
  const codes = sources.flatMap((source) =>
    [...source.matchAll(/Message\.of\(\s*(?:[^",]*\?\s*"([a-z-]+)"\s*:\s*)?"([a-z-]+)",/g)].flatMap((found) =>
      found.slice(1),
    ),
  );
  assert.ok(codes.length > 100);
  assert.deepEqual(
    [...new Set(codes)].filter((code) => code && !fits("code", code)),
    [],
  );
});

test("the schema refuses a card that does not exist, and an event that lacks a field of its kind", () => {
  const match = new Match("whot", { seed: 1 });
  const [draw] = match.play("draw").lastEvents(0);
  assert.ok(fits("view", match.view(0)) && !fits("view", { ...match.view(0), top: "cross-4" }));
  assert.ok(fits("whotEvent", draw) && !fits("whotEvent", { ...draw, kind: "call" }));
});
