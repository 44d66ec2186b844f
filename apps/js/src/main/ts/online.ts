// The client's side of an online table. Its rules are Java's Guest and FairDeal.
import type { Message } from "./data.js";
import { call, type Engine, type Handle } from "./engine.js";
import { IrokoError } from "./error.js";
import { guard, held, hold } from "./held.js";
import { options, text, whole } from "./input.js";
import { adopt, type Match } from "./match.js";
import type { AnyText, GameName, Move, Update, View } from "./types.js";

/** Who moves for a seat. A `stand-in` is a machine that keeps a seat until its human returns. */
export type SeatStatus = "empty" | "here" | "away" | "stand-in" | "machine" | "left";

/** What a host sends. A later release may add types, which a client should ignore. */
export type HostMessage =
  | {
      type: "table";
      rules: string;
      /** The reader's own seat, or -1 for a spectator. */
      seat: number;
      phase: "waiting" | "sealed" | "playing" | "over" | "cancelled";
      seats: SeatStatus[];
      /** By seat, as typed, so show them as text. Empty for none. */
      names: string[];
      /** By seat, the level of a machine. Empty for the others. */
      players: string[];
      /** It changes when the table starts afresh: when a deal is called off, and for a rematch. */
      attempt: number;
      /** The seats that have asked for a rematch. */
      rematch: number[];
      /** The table has gone back to an older save, and the updates that follow replace the guest's. */
      wentBack?: true;
      /** The seals of a fair deal, when they are first shown and on each joining. */
      seals?: string;
      /** The time that humans have left. It is missing while no such clock runs. */
      millisLeft?: number;
    }
  | { type: "update"; lean: string; millisLeft?: number; standIn?: true }
  | { type: "ping"; id: string }
  | { type: "pong" }
  | { type: "end"; record: string }
  | ({ type: "refused" } & Message);

/** What came of a host's message. */
export interface Received {
  /** The message as data. */
  message: HostMessage;
  /** What to send back, if anything. Store {@link Guest.brief} first. */
  answer: string | undefined;
}

function parse(json: string): HostMessage {
  try {
    const message: unknown = JSON.parse(json);
    if (typeof message === "object" && message !== null) return message as HostMessage;
  } catch {
    // The parser's own words would quote the text, which may hold cards.
  }
  throw new IrokoError({ code: "malformed-message", arguments: {}, text: "the host's message is not a JSON object" });
}

const finish = guard("a guest holds secrets, and is not JSON; store its brief, or its text");

/** A guest that the engine has made already, on its way into the constructor. */
class Made {
  constructor(readonly handle: Handle<"guest">) {}
}

function adoptGuest<G extends GameName>(make: (calls: Engine["GuestCalls"]) => Handle<"guest">): Guest<G> {
  return new Guest(new Made(call((engine) => make(engine.GuestCalls))) as never);
}

/**
 * A seat at an online table. It turns the host's lean updates back into views, and does its part in a fair deal.
 *
 * Send {@link Guest.join} on each new connection, and give every message that comes to {@link Guest.receive}. Store
 * {@link Guest.brief} before you send anything, so that a reload forgets neither its share nor the seals.
 */
export class Guest<G extends GameName = GameName> {
  

  /** A guest for the seat that a token holds, or a spectator for null. */
  constructor(token: string | null) {
    const made: unknown = token;
    const create = (engine: Engine) => engine.GuestCalls.create(token === null ? null : text("a token", token));
    hold(this, made instanceof Made ? made.handle : call(create));
    finish(this);
  }

  /** A guest with a new token of its own, which takes an empty seat in a room. */
  static newcomer<G extends GameName = GameName>(): Guest<G> {
    return adoptGuest((calls) => calls.newcomer());
  }

  /**
   * The guest whose {@link Guest.brief} or {@link Guest.text} this was.
   *
   * @throws {IrokoError} if the text is damaged
   */
  static fromText<G extends GameName = GameName>(saved: string): Guest<G> {
    return adoptGuest((calls) => calls.fromText(text("a guest's text", saved)));
  }

  private read<T>(work: (calls: Engine["GuestCalls"], guest: Handle<"guest">) => T): T {
    return call((engine) => work(engine.GuestCalls, held(this)));
  }

  /**
   * All that this guest must remember, in a text that does not grow. A guest that is read from it has no updates until
   * it has joined. It holds the token and the share, so keep it private.
   */
  get brief(): string {
    return this.read((calls, guest) => calls.brief(guest));
  }

  /** The brief and every update. That grows with the game, so do not store it after each move. */
  get text(): string {
    return this.read((calls, guest) => calls.toText(guest));
  }

  /**
   * The message that takes the seat, and asks what was missed.
   *
   * @param how a `name` for the seat, and `takeBack: false` to leave a stand-in where it is
   */
  join(how: { name?: string | undefined; takeBack?: boolean | undefined } = {}): string {
    const { name = "", takeBack = true } = options(how, "name", "takeBack");
    return JSON.stringify(this.read((calls, guest) => calls.join(guest, text("a name", name), takeBack)));
  }

  /** The message that takes the seat back from a stand-in. */
  takeBack(): string {
    return JSON.stringify(this.read((calls, guest) => calls.takeBack(guest)));
  }

  /** The message that asks for another game, once this one is over. */
  rematch(): string {
    return JSON.stringify(this.read((calls, guest) => calls.rematch(guest)));
  }

  /** A number that changes whenever the table starts afresh, and its updates with it. */
  get attempt(): number {
    return this.read((calls, guest) => calls.attempt(guest));
  }

  /** How often the table has gone back to an older save in this game, and so taken back what this guest saw. */
  get wentBack(): number {
    return this.read((calls, guest) => calls.wentBack(guest));
  }

  /** Whether the update of that number is a move that a machine made for a human. */
  isStandIn(update: number): boolean {
    return this.read((calls, guest) => calls.isStandIn(guest, whole("an update's number", update)));
  }

  /** The message that offers a move in the last view. */
  move(move: Move<G> | AnyText): string {
    return JSON.stringify(this.read((calls, guest) => calls.move(guest, text("a move", move))));
  }

  /** The message that gives up the seat: for good in a game, and before the deal to whoever comes next. */
  leave(): string {
    return JSON.stringify(this.read((calls, guest) => calls.leave(guest)));
  }

  /**
   * Takes the text of a host's message. Updates may come twice or out of order.
   *
   * @throws {IrokoError} if it is malformed, or the host has changed the seals or the rules
   */
  receive(json: string): Received {
    const message = parse(text("a message", json));
    const values: unknown[] = Object.values(message);
    const types = values.map((value) => typeof value);
    const texts = values.map((value) => (typeof value === "object" ? "" : String(value)));
    const answer = this.read((calls, guest) => calls.receive(guest, Object.keys(message), types, texts));
    return { message, answer: answer === null ? undefined : JSON.stringify(answer) };
  }

  /** The number of the last update, or -1 before the deal. */
  get seen(): number {
    return this.read((calls, guest) => calls.seen(guest));
  }

  /** The updates after that number, oldest first. For -1, that is all of them. */
  updatesSince(seen: number): Update<G>[] {
    return this.read((calls, guest) => calls.updatesSince(guest, whole("the last update seen", seen))) as Update<G>[];
  }

  /** What this seat knows now, or undefined before the deal. */
  get view(): View<G> | undefined {
    return this.seen < 0 ? undefined : this.updatesSince(this.seen - 1)[0]?.view;
  }

  /**
   * A message with the code `verified`, or one that names what does not fit. It is undefined until the game is over
   * and its record has come, and always for a spectator and in a game without chance.
   */
  get verdict(): Message | undefined {
    return this.read((calls, guest) => calls.verdict(guest)) ?? undefined;
  }
}

/**
 * Replays a record that is a fair deal under the seals, and any rules, which were shown before it was dealt.
 *
 * @throws {IrokoError} that names what does not fit: a share, the key, the rules, a position or a move
 */
export function verifyDeal(record: string, shown: { seals: string; rules?: string | undefined }): Match {
  const { seals, rules } = options(shown, "seals", "rules");
  const rulesText = rules === undefined ? null : text("the rules", rules);
  return adopt(
    call((engine) => engine.GuestCalls.verify(text("a record", record), text("the seals", seals), rulesText)),
  );
}
