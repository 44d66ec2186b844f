// House rules that are written in TypeScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, checkRule, defineRule, Game, type HouseRule, Match, type Table } from "iroko";

const position = "hands=star-3,star-7/cross-3 top=star-4";

function playedUnder(name: string, hooks: Partial<HouseRule>, move = "star-3"): Match {
  defineRule({ name, sentence: "A rule of the tests.", ...hooks });
  return new Match(`whot with=${name}`, { seed: 1, position }).play(move);
}

test("a rule has moves, notes, sentences, refusals and ranks", () => {
  defineRule({
    name: "knock",
    sentence: "Knock to make the next player take a card. Whoever knocked last wins.",
    moves: ["knock"],
    notes: { last: { highest: 8, lasts: "game" } },
    sentences: { knocked: "{who} knocked {count} time." },
    needs: ({ players }) => (players === "2" ? undefined : "players=2"),
    legal(choices) {
      if (choices.note("last") === choices.turn + 1) choices.forbid("knock", { code: "knocked", text: "not twice" });
      else choices.urge("knock");
    },
    after(table) {
      if (!table.is("knock")) return;
      table.announce(table.mover, "knocked", 1);
      table.setNote("last", table.mover + 1);
      table.take(table.next(table.mover), 1);
    },
    standing: (scores, seat) => (scores.note("last") === seat + 1 ? 0 : 1),
  });
  const start = new Match("whot with=knock", { seed: 1, position });
  const match = start.play(start.ask("hard").move);
  const told = match.lastEvents(null).map(({ sentence }) => sentence);
  assert.deepEqual(told, ['Seat 0 said "knock".', "Seat 0 knocked 1 time.", "Seat 1 took a card."]);
  assert.deepEqual(match.view(1).notes, { "knock.last": 1 });
  assert.equal(check(match.view(0).text, "knock")?.code, "knocked");
  assert.equal(Match.fromRecord(match.record).position, match.position);
  assert.throws(() => new Game("whot players=3 with=knock"), { code: "rule-needs" });
  checkRule("whot with=knock");
});

test("a fault names the rule and the move", () => {
  const faults: [Partial<HouseRule>, RegExp][] = [
    [{ after: () => assert.fail("oops") }, /at the move 'star-3': oops/],
    [{ after: (table) => table.note("lost") }, /'lost' is not one of its notes/],
    [{ after: (table) => table.take(0, undefined as never) }, /a number in take must be a whole number/],
    [{ before: (table) => table.skipTurn() }, /only in the hook after/],
    [{ after: () => Promise.resolve() as never }, /must not be async/],
  ];
  faults.forEach(([hooks, message], number) => {
    assert.throws(() => playedUnder(`fault${number}`, hooks), { code: "faulty-game", message });
  });
});

test("a table that is kept does nothing later", () => {
  let kept: Table | undefined;
  playedUnder("keeps", { after: (table) => void (kept = table) });
  assert.throws(() => kept?.take(0, 1), /only while its hook runs/);
});

test("a rule with a memory of its own fails its check", () => {
  let moves = 0;
  playedUnder("counts", { after: (table) => table.take(table.mover, ++moves % 7 ? 0 : 1) });
  assert.throws(() => checkRule("whot with=counts"), /in its notes/);
});

test("a malformed rule is refused, and leaves no trace", () => {
  assert.throws(() => defineRule({ name: "My rule", sentence: "" }), /cannot name a rule/);
  assert.throws(() => defineRule({ name: "typo", sentence: "", afterMove() {} } as HouseRule), /"afterMove" is not among/);
  assert.throws(() => new Game("whot with=typo"), /'typo' is not registered/);
});

test("another entry point in the thread knows the rule too", async () => {
  defineRule({ name: "shared", sentence: "It is known everywhere." });
  const other = (await import(`${import.meta.resolve("iroko")}?again`)) as { Game: typeof Game };
  assert.notEqual(other.Game, Game);
  assert.equal(new other.Game("whot with=shared").howToPlay.at(-1), "It is known everywhere.");
});
