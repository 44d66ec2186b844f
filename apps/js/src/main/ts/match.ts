import type { Outcome, Review } from "./data.js";
import { call, type Engine, type Handle } from "./engine.js";
import { IrokoError } from "./error.js";
import { Game } from "./game.js";
import { guard, held, hold } from "./held.js";
import { flag, mistake, options, positive, seedText, text, viewer, whole, wrong } from "./input.js";
import type { AnyText, Decision, Event, GameName, Move, Rules, Seed, Update, View, Viewer } from "./types.js";

/** How a match begins. With neither seed nor key, it is dealt securely. */
export interface Start {
  /** Repeats a game. It can be guessed from the cards, so give none where anyone could gain by that. */
  seed?: Seed | undefined;
  /** Repeats a secure deal: 64 hex digits, as a record's `Key` tag has them. */
  key?: string | undefined;
  /** Position text from which to play on. */
  position?: string | undefined;
}

/** Who offers a move. A server gives this, so that nobody can move for another seat. */
export interface Offer {
  /** The seat that sent the move. */
  seat: number;
  /** The number of the last update that it had. A move that comes late or twice is then refused as `stale`. */
  seen?: number | undefined;
}

type Calls = Engine["MatchCalls"];

const finish = guard("a match holds every hand, and is not JSON; store its record, and send a player only its view");

/** A match that the engine has made already, on its way into the constructor. */
class Made {
  constructor(readonly handle: Handle<"match">) {}
}

/** @internal */
export function adopt<G extends GameName>(handle: Handle<"match">, game?: Game<G>): Match<G> {
  const rules = () => call((engine) => engine.GameCalls.facts(engine.MatchCalls.game(handle))) as { rules: string };
  return new Match(game ?? new Game<G>(rules().rules), new Made(handle) as Start);
}

let latest = { rules: "", actions: new Map<string, number>() };

/** The action id of each move's exact name, which JavaScript looks up faster than the engine reads it. */
function actionsOf(game: Game): Map<string, number> {
  if (latest.rules !== game.rules) latest = { rules: game.rules, actions: new Map(game.moves.map((name, id) => [name, id])) };
  return latest.actions;
}

function deal(game: Game, start: Start): Handle<"match"> {
  const { seed, key, position } = options(start, "seed", "key", "position");
  if (seed !== undefined && key !== undefined) throw mistake("a match takes a seed or a key, not both");
  return call((engine) =>
    engine.MatchCalls.start(
      held(game),
      seedText(seed),
      key === undefined ? null : text("the key", key),
      position === undefined ? null : text("the position", position),
    ),
  );
}

/**
 * A game in progress. It is immutable, so each change returns a new match.
 *
 * ```ts
 * let match = new Match("whot players=3");
 * while (!match.outcome) match = match.play(match.ask("strong").move);
 * ```
 *
 * A match knows every hidden card, so show a player only its {@link Match.view}. Every call that refuses its input
 * throws an {@link IrokoError}.
 */
export class Match<G extends GameName = GameName> {
  

  /** The game being played. */
  readonly game: Game<G>;

  /** Deals a game under rules text such as `whot players=4`. To deal many, a {@link Game} is faster. */
  constructor(rules: Rules<G> | Game<G>, start: Start = {}) {
    this.game = rules instanceof Game ? rules : new Game<G>(rules);
    hold(this, start instanceof Made ? start.handle : deal(this.game, start));
    finish(this);
  }

  /**
   * Replays the one record in a text. For several, see `readRecords`.
   *
   * @param game the game that it must be of, which gives the match its types
   */
  static fromRecord<G extends GameName = GameName>(record: string, game?: G): Match<G> {
    const file = text("the record", record);
    const match = adopt<G>(call(({ RecordCalls: calls }) => calls.replay(calls.only(calls.reader("record", file)))));
    if (game !== undefined && match.game.name !== text("the game", game)) {
      const { rules } = match.game;
      const words = `the record's rules are '${rules}', not those of ${game}`;
      throw new IrokoError({ code: "other-rules", arguments: { rules, expected: game }, text: words });
    }
    return match;
  }

  private read<T>(work: (calls: Calls, match: Handle<"match">) => T): T {
    return call((engine) => work(engine.MatchCalls, held(this)));
  }

  private change(work: (calls: Calls, match: Handle<"match">) => Handle<"match">): Match<G> {
    return adopt(this.read(work), this.game);
  }

  /** The seat to move, or -1 once the game is over. */
  get turn(): number {
    return call((engine) => engine.MatchCalls.turn(held(this)));
  }

  /** Whether the game has ended. */
  get over(): boolean {
    return this.turn < 0;
  }

  /** How the game ended, or undefined while it goes on. */
  get outcome(): Outcome | undefined {
    return this.read((calls, match) => calls.outcome(match)) ?? undefined;
  }

  /** The mover's legal moves, in order of action id. There are none only once the game is over. */
  get legal(): Move<G>[] {
    return call((engine) => engine.MatchCalls.legal(held(this))) as Move<G>[];
  }

  /** By action id, 1 for each of the mover's legal moves and 0 for the others. */
  get actionMask(): Uint8Array {
    return new Uint8Array(this.read((calls, match) => calls.actionMask(match)));
  }

  /** The moves so far, with `leave-2` where seat 2 left. */
  get moves(): (Move<G> | `leave-${number}`)[] {
    return this.read((calls, match) => calls.moves(match)) as Move<G>[];
  }

  /** The number of moves so far. */
  get length(): number {
    return this.read((calls, match) => calls.moveCount(match));
  }

  /** Each seat's score so far. In Whot, that gives away its hand. */
  get scores(): number[] {
    return this.read((calls, match) => calls.scores(match));
  }

  /** The position text, hidden cards and all. */
  get position(): string {
    return this.read((calls, match) => calls.position(match));
  }

  /** The record, which Java, Python and the command line read too. Show it to no player before the end. */
  get record(): string {
    return this.read((calls, match) => calls.record(match));
  }

  /** The seed, or undefined for a secure deal. */
  get seed(): bigint | undefined {
    const seed = this.read((calls, match) => calls.seed(match));
    return seed === null ? undefined : BigInt(seed);
  }

  /** The record's own tags, such as the players' names. */
  get tags(): Record<string, string> {
    return Object.fromEntries(this.read((calls, match) => calls.tags(match)));
  }

  /** The comment on the last move, or on the start if there is no move. */
  get comment(): string | undefined {
    return this.read((calls, match) => calls.comment(match)) ?? undefined;
  }

  /** The value of one of the {@link Match.tags}, whose name is matched in any letter case. */
  tag(name: string): string | undefined {
    return this.read((calls, match) => calls.tag(match, text("a tag's name", name))) ?? undefined;
  }

  /** This match with a tag of your own. The name is one word, and the value may hold anything. */
  withTag(name: string, value: string): Match<G> {
    return this.change((calls, match) => calls.withTag(match, text("a tag's name", name), text("a tag", value)));
  }

  /** This match with any text as its {@link Match.comment}, or with none if the text is empty. */
  withComment(comment: string): Match<G> {
    return this.change((calls, match) => calls.withComment(match, text("a comment", comment)));
  }

  /**
   * Returns the match after a move, given by name or action id. The message of a refusal is safe to show to the seat
   * that offered it.
   */
  play(move: Move<G> | AnyText | number, from?: Offer): Match<G> {
    if (typeof move !== "string" && typeof move !== "number") throw wrong("a move", "its name or action id", move);
    const action = from === undefined && typeof move === "string" ? actionsOf(this.game).get(move) : undefined;
    if (action !== undefined) return adopt(call((engine) => engine.MatchCalls.playAction(held(this), action)), this.game);
    return this.change((calls, match) => {
      const name = typeof move === "string" ? move : calls.moveNamed(match, whole("an action", move));
      if (from === undefined) return calls.play(match, calls.turn(match), name);
      const { seat, seen } = options(from, "seat", "seen");
      return seen === undefined
        ? calls.play(match, whole("a seat", seat), name)
        : calls.playAfter(match, whole("a seat", seat), name, whole("the last update seen", seen));
    });
  }

  /** Returns the match after a seat leaves, at any moment. In Whot the others play on; in Whyo it is a forfeit. */
  leave(seat: number): Match<G> {
    return this.change((calls, match) => calls.leave(match, whole("a seat", seat)));
  }

  /** Returns the match after a seat resigns, which ends it for everyone. */
  forfeit(seat: number): Match<G> {
    return this.change((calls, match) => calls.forfeit(match, whole("a seat", seat)));
  }

  /** Returns the match before its forfeit, or else before its last move. */
  undo(): Match<G> {
    return this.change((calls, match) => calls.undo(match));
  }

  /** Returns the match as it stood after that many moves. */
  at(moves: number): Match<G> {
    return this.change((calls, match) => calls.at(match, whole("a number of moves", moves)));
  }

  /** The match as it stood after `from` moves, after each later one, and after any forfeit. */
  *walk(from = 0): Generator<Match<G>, void, undefined> {
    const walk = this.read((calls, match) => calls.walk(match, whole("a number of moves", from)));
    const next = () => this.read((calls) => calls.next(walk));
    for (let step = next(); step !== null; step = next()) yield adopt(step, this.game);
  }

  /** What a seat knows now. It holds no secret, so it is safe to send to that seat. */
  view(seat: Viewer): View<G> {
    return this.read((calls, match) => calls.view(match, viewer(seat))) as View<G>;
  }

  /** What a seat knows now, as the numbers that a network is trained on in Python, with or without its `memory`. */
  observation(seat: Viewer, how: { memory?: boolean | undefined } = {}): Float32Array {
    const method = flag("memory", options(how, "memory").memory) ? "remembered" : "observation";
    return this.read((calls, match) => calls[method](match, viewer(seat)));
  }

  /**
   * Returns a match to search, whose hidden cards are drawn anew to agree with all that a seat has seen. It starts
   * here, with no moves. A finished match is its own sample.
   *
   * @param how a `seed`, and whether to `infer` from the others' choices too, as `expert` does
   */
  sample(seat: Viewer, how: { seed?: Seed | undefined; infer?: boolean | undefined } = {}): Match<G> {
    const { seed, infer } = options(how, "seed", "infer");
    const drawn = seedText(seed) ?? String(Math.floor(Math.random() * 2 ** 53));
    return this.change((calls, match) => calls.sample(match, viewer(seat), drawn, flag("infer", infer)));
  }

  /** Everything that a seat has seen happen, oldest first. */
  events(seat: Viewer): Event<G>[] {
    return this.read((calls, match) => calls.events(match, viewer(seat))) as Event<G>[];
  }

  /** What a seat saw of the last move, or of the forfeit. */
  lastEvents(seat: Viewer): Event<G>[] {
    return this.read((calls, match) => calls.lastEvents(match, viewer(seat))) as Event<G>[];
  }

  /** What a seat has missed since the update of that number, oldest first. For -1, that is all from the deal on. */
  updatesSince(seat: Viewer, seen: number): Update<G>[] {
    const last = whole("the last update seen", seen);
    return this.read((calls, match) => calls.updatesSince(match, viewer(seat), last)) as Update<G>[];
  }

  /**
   * Asks a machine player for the mover's move. It sees only what the mover may know.
   *
   * @param player a name with any options, such as `strong`, `ladder:level=3` or `expert:positions=50000`
   * @param dice the seed of its own random choices. By default they follow from the match's seed or key and its
   *   position, so the same match always gets the same answer.
   */
  ask(player: string, dice: { seed?: Seed | undefined } = {}): Decision<G> {
    const seed = seedText(options(dice, "seed").seed);
    return this.read((calls, match) => calls.ask(match, text("a player's name", player), seed)) as Decision<G>;
  }

  /**
   * Returns a hint: the coach's decision for the mover, whose candidates score every legal move.
   *
   * @param budget the positions that it may examine. The default suits a desktop's WebAssembly.
   */
  analyse(budget: { positions?: number | undefined } = {}): Decision<G> {
    const { positions } = options(budget, "positions");
    const most = positions === undefined ? 0 : positive("positions", positions);
    return this.read((calls, match) => calls.analyse(match, most)) as Decision<G>;
  }

  /**
   * Grades each move of one seat, or of every seat for null.
   *
   * @param budget the `positions` of a hint, and how many such `hints` the review of all seats may cost: 90 unless
   *   given. With the same `positions` as {@link Match.analyse}, it contradicts a hint only with a proof.
   */
  review(seat: Viewer = null, budget?: { positions: number; hints?: number | undefined }): Review {
    if (budget === undefined) return this.read((calls, match) => calls.review(match, viewer(seat), 0, 0));
    const { positions, hints = 90 } = options(budget, "positions", "hints");
    return this.read((calls, match) =>
      calls.review(match, viewer(seat), positive("positions", positions), positive("hints", hints)),
    );
  }

  /** Whether another match has the same record: its rules, deal, moves, tags and comments. */
  equals(other: unknown): boolean {
    return (other as Partial<Match> | null | undefined)?.record === this.record;
  }

  /** The rules and the number of moves, with no secret. */
  toString(): string {
    return `${this.game.rules} after ${this.length} ${this.length === 1 ? "move" : "moves"}`;
  }
}
