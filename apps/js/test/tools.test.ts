// The package's objects in the hands of the usual tools.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyse, ask, Game, Guest, IrokoError, Match, observation } from "iroko";
import { OnlineTable } from "iroko/host";
import { observable } from "mobx";
import { reactive } from "vue";

const match = new Match("whot players=4", { seed: 1 }).play("draw");

test("what holds secrets is neither JSON nor cloned", () => {
  for (const holder of [match, { match }, { ...match }]) assert.throws(() => JSON.stringify(holder), /record.*view/);
  for (const secret of [match, new Guest("token"), OnlineTable.open({ rules: "whot" })]) {
    assert.throws(() => JSON.stringify(secret), IrokoError);
    assert.throws(() => structuredClone(secret), { name: "DataCloneError" });
  }
});

test("matches are equal when their records are", () => {
  const whyo = new Match("whyo").play("a");
  for (const [one, same] of [[match, match.play("draw").undo()], [whyo, Match.fromRecord(whyo.record)]] as const) {
    assert.deepStrictEqual(one.game, same.game);
    assert.ok(one.equals(same));
  }
  const otherDeal = new Match("whot players=4", { seed: 2 }).play("draw");
  for (const other of [match.undo(), match.withTag("Name", "Ada"), otherDeal, undefined, match.record]) {
    assert.notDeepStrictEqual(match, other);
    assert.ok(!match.equals(other));
  }
});

/** Wraps all that it can reach, as far as the language allows. */
function deep<T extends object>(target: T): T {
  return new Proxy(target, {
    get(own, key, receiver) {
      const value: unknown = Reflect.get(own, key, receiver);
      return typeof value === "object" && value && !Object.isFrozen(own) ? deep(value) : value;
    },
  });
}

test("they work under Vue, MobX and any other proxy", () => {
  const guest = new Guest("token");
  for (const wrap of [reactive, observable, deep] as (typeof deep)[]) {
    const table = OnlineTable.open({ rules: "whot" });
    const state = wrap({ match, game: new Game("whot"), guest, table });
    assert.equal(state.match.play("draw").record, match.play("draw").record);
    assert.equal(new Match(state.game, { seed: 1 }).game.howToPlay.join(), new Game("whot").howToPlay.join());
    assert.equal(state.guest.join(), guest.join());
    assert.equal(state.table.token(0), table.token(0));
  }
});

test("a sample and a memory know what was held through a reshuffle", () => {
  let now = new Match("whot hand=15", { seed: 1 });
  while (now.length < 6) now = now.play(now.legal[0]!);
  while (!now.events(0).some(({ kind }) => kind === "reshuffle")) now = now.play("draw");
  const held = now.view(1).hand.filter((card) => card !== "whot");
  for (const how of [{}, { seed: 1 }, { infer: true }]) {
    assert.deepEqual(now.sample(0, how).view(1).hand.slice(0, held.length), held);
  }
  const seen = now.observation(0, { memory: true });
  assert.deepEqual(now.game.moves.slice(0, 49).filter((_, id) => seen[176 + id]), held);
  assert.deepEqual(observation(now.view(0), { events: now.events(0) }), seen);
  assert.deepEqual([now.game.memoryVersion, new Game("whyo").memoryVersion], [1, 0]);
});

test("a view and its events get the advice that their match gets", () => {
  for (const rules of ["whyo", "whot", "whot players=4 with=check-up"]) {
    let now = new Match(rules, { seed: 5 });
    while (now.length < 12) now = now.play(now.ask("hard").move);
    const view = JSON.parse(JSON.stringify(now.view(now.turn))) as ReturnType<typeof now.view>;
    const events = now.events(now.turn);
    assert.deepEqual(ask(view.text, "hard").candidates, now.ask("hard").candidates);
    const advice = analyse(view, { events, positions: 2000 });
    assert.deepEqual(advice.candidates.map(({ move }) => move).sort(), [...now.legal].sort());
    assert.deepEqual(analyse(view, { events: events.map(({ text }) => text), positions: 2000 }), advice);
    assert.ok(now.legal.includes(ask(view, "expert:positions=2000", { events, seed: 1 }).move));
    assert.throws(() => ask(now.view((now.turn + 1) % 2), "hard"), { code: "no-move-to-choose" });
    assert.throws(() => ask(view, "hard", { events: "draw" as never }), /an array/);
  }
});
