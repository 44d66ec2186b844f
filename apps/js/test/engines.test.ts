// The package where there is nothing but the language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createContext, runInContext } from "node:vm";
import * as iroko from "iroko";
import { ENGINES, runOn, SCRIPT } from "./engines.js";

function games({ ask, defineRule, IrokoError, Match, readRecords }: typeof iroko): unknown[] {
  defineRule({
    name: "swaps",
    sentence: "A 7 swaps hands.",
    after: (table) => table.playsCard() && table.top.endsWith("-7") && table.swapHands(0, 1),
  });
  const seen: unknown[] = [];
  for (const rules of ["whyo", "whot", "whot quick players=4 mode=knock-out", "whot players=4 with=swaps,teams"]) {
    for (const start of [{ seed: "-9007199254740993" }, { key: "5e".repeat(32) }]) {
      let match = new Match(rules, start).withTag("Name", "Ad\u00e9 \u{1F0CF}");
      seen.push(match.ask("expert:positions=500"), ask(match.view(0), "strong"));
      while (!match.over) match = match.play(match.ask(match.length % 3 ? "hard" : "easy").move);
      seen.push(match.record, match.updatesSince(1, match.length - 2), [...match.walk()].length);
      for (const record of readRecords(match.record)) seen.push(record.replay().equals(match));
      try {
        match.play("a");
      } catch (error) {
        seen.push(error instanceof IrokoError && error.data);
      }
    }
  }
  return seen;
}

function secrets({ Guest, Match, useRandom }: typeof iroko): unknown[] {
  const outcome = (work: () => unknown) => {
    try {
      return work();
    } catch (error) {
      const { code, message } = error as iroko.IrokoError;
      return /getRandomValues.*useRandom/.test(message) ? code : message.slice(0, 18);
    }
  };
  const seen = [
    outcome(() => new Match("whyo").ask("expert:millis=5").move.length),
    outcome(() => new Match("whot")),
    outcome(() => new Guest("token")),
    outcome(() => useRandom((bytes) => new Uint8Array(bytes.length).fill(Math.random() * 256))),
    outcome(() => new Match("whot")),
  ];
  let next = 0;
  useRandom((bytes) => bytes.fill(++next));
  return [...seen, /Key "(\w+)"/.exec(new Match("whot").record)?.[1]];
}

const SECRETS = [1, "no-randomness", "no-randomness", "a source must fill", "no-randomness", "03".repeat(32)];

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays Node's games`, () => assert.deepEqual(runOn(engine, games), games(iroko)));
  test(`${name} makes no secret until it has a source`, () => assert.deepEqual(runOn(engine, secrets), SECRETS));
}

function bare(setUp = ""): (code: string) => unknown {
  const context = createContext();
  const evaluate = (code: string): unknown => runInContext(code, context, { timeout: 60_000 });
  evaluate(`delete globalThis.FinalizationRegistry; delete globalThis.console; ${setUp}`);
  evaluate(SCRIPT);
  return evaluate;
}

test("the script defines one global, and runs the manual's example with no other", () => {
  const evaluate = bare();
  assert.equal(evaluate("Object.keys(globalThis).join()"), "Iroko");
  const [, example = ""] = /^```js\n([^]*?)^```/m.exec(readFileSync("../../../docs/javascript.md", "utf8")) ?? [];
  assert.equal((JSON.parse(evaluate(example) as string) as iroko.View).seat, 0);
});

test("a search by time ends where the clock stands still", () => {
  const evaluate = bare("globalThis.performance = { now: () => 7 };");
  for (const rules of ["whot reverse=7", "whyo relay=off"]) {
    const positions = evaluate(`new Iroko.Match("${rules}", { seed: 3 }).ask("expert:millis=50").positionsExamined`);
    assert.ok(Number(positions) > 20_000 && Number(positions) < 110_000, `${rules}: ${String(positions)}`);
  }
});
