import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { check, type Code, Game, IrokoError, Match, observation, parseView, readRecords } from "iroko";
import { Match as Unloaded } from "iroko/wasm";

const start = new Match("whot players=3", { seed: 42 });

function played(match: Match, moves = Infinity): Match {
  while (!match.over && match.length < moves) match = match.play(match.ask("medium").move);
  return match;
}

function refusal(code: Code, action: () => unknown): IrokoError {
  try {
    action();
  } catch (error) {
    assert.ok(error instanceof IrokoError, String(error));
    assert.equal(error.code, code, error.message);
    return error;
  }
  assert.fail(`nothing refused ${String(action)}`);
}

test("a match never changes, whatever is done with it or its data", () => {
  const before = [start.record, start.view(0), start.legal];
  start.play("draw").leave(1).withTag("Name", "Ada");
  start.view(0).hand.pop();
  start.legal.pop();
  start.game.moves.pop();
  assert.throws(() => Object.assign(start, { game: null }), TypeError);
  assert.deepEqual([start.record, start.view(0), start.legal], before);
});

test("with no seed each deal is secret and new, and its record repeats it", () => {
  const deals = Array.from({ length: 20 }, () => played(new Match("whot"), 10));
  assert.equal(new Set(deals.map((match) => match.at(0).position)).size, deals.length);
  for (const match of deals) {
    const key = /\[Key "([0-9a-f]{64})"\]/.exec(match.record)![1]!;
    assert.equal(match.seed, undefined);
    assert.equal(Match.fromRecord(match.record).position, match.position);
    assert.equal(new Match("whot", { key }).position, match.at(0).position);
    assert.ok(![inspect(match), String(match)].join().includes(key));
  }
});

test("a seed keeps all 64 bits", () => {
  assert.equal(new Match("whot", { seed: -(2n ** 63n) }).seed, -(2n ** 63n));
  assert.equal(new Match("whot", { seed: "9007199254740993" }).seed, 2n ** 53n + 1n);
  refusal("out-of-range", () => new Match("whot", { seed: 2n ** 63n }));
  refusal("bad-input", () => new Match("whot", { seed: 2 ** 53 }));
});

test("a machine's dice follow the match unless they are given", () => {
  const game = (match: Match) => played(match, 30).moves.join();
  assert.equal(game(new Match("whyo", { seed: 1 })), game(new Match("whyo", { seed: 1 })));
  assert.notEqual(game(new Match("whyo", { seed: 1 })), game(new Match("whyo", { seed: 2 })));
  assert.notEqual(game(new Match("whyo", { key: "1".repeat(64) })), game(new Match("whyo", { key: "2".repeat(64) })));
  const strays = new Set<boolean>();
  for (let match = new Match("whyo", { seed: 1 }); !match.over; ) {
    const decision = new Match("whyo", { seed: 1, position: match.position }).ask("medium");
    assert.deepEqual(decision, match.ask("medium"));
    strays.add(decision.random);
    match = match.play(decision.move);
  }
  assert.equal(strays.size, 2);
});

test("a server's checks refuse another seat's move, and one that comes twice", () => {
  const next = start.play("draw", { seat: 0, seen: 0 });
  refusal("out-of-turn", () => next.play("draw", { seat: 0 }));
  refusal("stale", () => next.play("draw", { seat: 1, seen: 0 }));
  refusal("not-a-move", () => next.play("leave-2"));
});

test("undo, at and walk go back through moves, leaves and a forfeit", () => {
  const end = played(start, 5).leave(2).forfeit(0);
  assert.equal(end.moves.at(-1), "leave-2");
  assert.equal(end.outcome?.reason, "forfeit");
  assert.equal(end.undo().undo().record, end.at(5).record);
  assert.deepEqual(
    [...end.walk(5)].map((match) => match.record),
    [end.at(5), end.undo(), end].map((match) => match.record),
  );
  assert.deepEqual(
    end.updatesSince(1, 5).map((update) => update.number),
    [6, 7],
  );
  assert.deepEqual(
    end.events(1),
    end.updatesSince(1, 0).flatMap((update) => update.events),
  );
  refusal("nothing-to-undo", () => start.undo());
});

test("only the seat that draws sees the card", () => {
  const drawn = (seat: number | null) =>
    start
      .play("draw")
      .lastEvents(seat)
      .flatMap((event) => (event.kind === "draw" ? event.cards : []));
  assert.deepEqual(
    [0, 1, null].map((seat) => drawn(seat).length),
    [1, 0, 0],
  );
  assert.deepEqual(start.view(null), start.view(-1));
  assert.equal(start.game.sentence(start.play("draw").lastEvents(1)[0]!, ["Ada"]), "Ada drew a card.");
});

test("a client with only its view lists and checks moves as the match does", () => {
  for (const match of [...played(start, 20).walk(), ...played(new Match("whyo", { seed: 1 }), 5).walk()]) {
    const view = structuredClone(match.view(match.turn));
    assert.deepEqual(parseView(view.text), view);
    assert.deepEqual(observation(view), match.observation(match.turn));
    assert.deepEqual(view.legal, match.legal);
    match.game.moves.forEach((move, action) => {
      const broken = check(view, move);
      assert.equal(match.actionMask[action], broken ? 0 : 1);
      if (broken) refusal(broken.code, () => match.play(move));
      else assert.equal(match.play(action).position, match.play(move).position);
    });
  }
  assert.equal(check(start.view(1).text, "draw")?.code, "out-of-turn");
  assert.equal(check(start.view(0), "cross-4")?.code, "no-such-card");
});

test("tags and comments keep any text", () => {
  const words = 'Ad\u00e9 "\u{1f0cf}" }\n]';
  const loaded = Match.fromRecord(start.play("draw").withTag("Name", words).withComment(words).record, "whot");
  assert.deepEqual(
    [loaded.tags, loaded.tag("NAME"), loaded.comment, loaded.tag("Other")],
    [{ Name: words }, words, words, undefined],
  );
  assert.deepEqual(Object.entries(start.withTag("__proto__", "x").tags), [["__proto__", "x"]]);
  refusal("other-rules", () => Match.fromRecord(start.record, "whyo"));
});

test("a faulty record in a file leaves the others readable", () => {
  const [faulty, sound, ...more] = readRecords(`[Rules "whyo"]\n\na a\n\n${start.record}`, "games.txt");
  const { message, arguments: where } = refusal("not-your-hole", () => faulty!.replay());
  assert.match(message, /^games\.txt:3: /);
  assert.equal(where.moveNumber, 2);
  assert.deepEqual([sound!.place, sound!.tag("seed"), sound!.warnings(), more], ["games.txt:5", "42", [], []]);
  assert.equal(sound!.replay().record, start.record);
  refusal("several-records", () => Match.fromRecord(start.record + start.record));
});

test("a hint scores every legal move, and a review finds no fault with following hints", () => {
  let match = new Match("whyo");
  for (let move = 0; move < 6; move++) {
    const hint = match.analyse({ positions: 2000 });
    assert.deepEqual(
      hint.candidates.map((candidate) => candidate.move),
      match.legal,
    );
    match = match.play(hint.move);
  }
  const { moves, mattered } = match.review(0, { positions: 2000 });
  assert.deepEqual([moves.map((verdict) => verdict.number), mattered], [[1, 3, 5], []]);
});

test("the options as data give back the rules", () => {
  const game = new Game("whot classic players=4 reverse=10");
  const words = game.options().options.map(({ name, value }) => `${name}=${value}`);
  assert.equal(new Game(`whot ${words.join(" ")}`).rules, game.rules);
  assert.deepEqual(game.cards["cross-10"], {
    label: "10 of crosses",
    shape: "cross",
    number: 10,
    points: 10,
    command: "reverse",
  });
  assert.equal(game.moveLabels["whot-star"], "Whot, calling stars");
  assert.equal(game.spoken("play seat=0 cards=cross-10", ["Ada"]), "Ada played the 10 of crosses.");
});

test("a refusal has the engine's code, arguments and words, and nothing of Java", () => {
  const error = refusal("not-in-hand", () => start.play("star-1"));
  const text = "'star-1' is not legal: you do not hold that card";
  assert.deepEqual(structuredClone(error.data), { code: "not-in-hand", arguments: { move: "star-1" }, text });
  assert.equal(String(error), `IrokoError: ${text}`);
  assert.doesNotMatch(inspect(error), /java|games\.iroko|Exception/);
  refusal("unknown-word", () => start.ask("perfect"));
  refusal("game-over", () => start.forfeit(0).play("draw"));
});

test("a value of the wrong type is refused wherever it is given", () => {
  const view = start.view(0);
  const calls: ((value: never) => unknown)[] = [
    (value) => new Match(value),
    (value) => new Match("whot", { seed: value ?? null }),
    (value) => new Match("whot", { key: value ?? null }),
    (value) => new Match("whot", { position: value ?? null }),
    (value) => Match.fromRecord(value),
    (value) => [...readRecords(value)],
    (value) => start.play(value),
    (value) => start.play("draw", { seat: value }),
    (value) => start.play("draw", { seat: 0, seen: value ?? null }),
    (value) => start.leave(value),
    (value) => start.forfeit(value),
    (value) => start.at(value),
    (value) => start.view(value ?? undefined),
    (value) => start.updatesSince(0, value),
    (value) => start.ask(value),
    (value) => start.analyse({ positions: value ?? null }),
    (value) => start.review(0, { positions: value }),
    (value) => start.tag(value),
    (value) => start.withTag("Name", value),
    (value) => start.withComment(value),
    (value) => start.game.parseEvent(value),
    (value) => start.game.sentence(value, []),
    (value) => start.game.sentence("pass seat=0", [value]),
    (value) => parseView(value),
    (value) => check(value, "draw"),
    (value) => check(view, value),
  ];
  for (const value of [undefined, null, true, 0.5, NaN, 2 ** 64, {}, [0], Symbol(), Object.create(null)]) {
    for (const call of calls) refusal("bad-input", () => call(value as never));
  }
  refusal("bad-input", () => start.view("0" as never));
  refusal("bad-input", () => new Match("whot", 42 as never));
  refusal("bad-input", () => new Match("whot", { sead: 42 } as never));
  refusal("bad-input", () => new Match("whot", { seed: 1, key: "0".repeat(64) }));
  for (const seat of [-2, 3]) refusal("out-of-range", () => start.view(seat));
  for (const action of [-1, 57]) refusal("out-of-range", () => start.play(action));
});

test("the WebAssembly entry point says so when it has not been loaded", () => {
  assert.throws(() => new Unloaded("whot"), /await load\(\)/);
});
