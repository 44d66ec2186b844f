// One online table. Its rules are Java's OnlineTable.
import type { Outcome } from "./data.js";
import type { Handle } from "./engine.js";
import { host, time, timeOrNone } from "./host-calls.js";
import { mistake, text, whole, wrong } from "./input.js";
import type { SeatStatus } from "./online.js";

/** How a table is run. Times are in milliseconds. */
export interface Terms {
  /** The seats that machines have from the start. */
  machines?: readonly number[] | undefined;
  /** The player that machines and stand-ins play as: `strong` unless given. */
  player?: string | undefined;
  /** The same for single seats, such as `{ 2: "easy" }`. */
  players?: Readonly<Record<number, string>> | undefined;
  /** Names for single seats. The others' humans give their own. */
  names?: Readonly<Record<number, string>> | undefined;
  /** Machines fill the seats that are still empty this long after the first human sat down. By default, never. */
  fillAfter?: number | undefined;
  /** The least time that a machine takes over a move: 1,000 unless given. */
  pause?: number | undefined;
  /** The time that a human has for a move or a share: 30,000 unless given. */
  turnTime?: number | undefined;
  /** After this many missed turns in a row, a machine keeps the seat until its human returns: 2 unless given. */
  standInAfter?: number | undefined;
  /** After this many, the seat leaves for good instead. */
  leaveAfter?: number | undefined;
  /** When time runs out, the first of these that is legal is made, such as `["draw", "pass"]`. */
  timeoutMoves?: readonly string[] | undefined;
  /** With false, the host deals from a secret key of its own, and clients get no proof. */
  fairDeal?: boolean | undefined;
  /** With true, a guest with a token of its own may take an empty seat. */
  openSeats?: boolean | undefined;
}

/** What a server must do after a call on a table, in this order. */
export interface Orders {
  /** Whether to store the table's `text`. Do so before you send anything. */
  mustSave: boolean;
  /** What to send, in order. */
  letters: { connection: string; text: string }[];
  /** A machine's thinking. Run it, and then call `wake`. */
  search: { run(): void } | undefined;
  /** When to call `wake`, in place of any earlier time. */
  wakeAt: number | undefined;
}

/** Who has a seat. Its name is as typed, so show it as text. */
export interface Occupant {
  status: SeatStatus;
  name: string;
  /** The level of a machine, or else empty. */
  player: string;
}

interface Standing {
  phase: "waiting" | "sealed" | "playing" | "over" | "cancelled";
  seats: Occupant[];
  turn: number;
  over: boolean;
}

/** @internal */
export const tableOf = (handle: Handle<"table">): OnlineTable =>
  new (OnlineTable as unknown as new (handle: () => Handle<"table">) => OnlineTable)(() => handle);

/**
 * One game, played online. Tell it what happens, and carry out the {@link Orders} that it returns. It opens no socket
 * and reads no clock: give it the time, as `Date.now()` does.
 */
export class OnlineTable {
  private constructor(private readonly handle: () => Handle<"table">) {
    if (typeof handle !== "function") throw mistake("a table comes from OnlineTable.open, fromText or resume");
  }

  /** A new table under some rules text. Save it before you hand out its tokens. */
  static open(terms: Terms & { rules: string }): OnlineTable {
    if (typeof terms !== "object" || terms === null) throw wrong("the terms", "an object { rules }", terms);
    const { rules, ...others } = terms;
    return tableOf(host((calls) => calls.open(text("the rules", rules), JSON.stringify(others))));
  }

  /** After a restart, the table whose `text` this was. Connections are gone, and the turn starts afresh at the next call. */
  static fromText(saved: string): OnlineTable {
    return tableOf(host((calls) => calls.load(text("a table's text", saved), false)));
  }

  /** Between requests, the table whose `text` this was. Its connections and clocks go on. */
  static resume(saved: string): OnlineTable {
    return tableOf(host((calls) => calls.load(text("a table's text", saved), true)));
  }

  private tell(method: string, now: number, connection = "", message = "", seat = 0): Orders {
    return host((calls) => {
      const orders = calls.tell(this.handle(), method, connection, message, seat, time(now));
      const { mustSave, letters, wakeAt } = calls.read(orders) as Orders & { wakeAt: number };
      const found = calls.search(orders);
      const search = found === null ? undefined : { run: () => host((later) => later.run(found)) };
      return { mustSave, letters, search, wakeAt: timeOrNone(wakeAt) };
    });
  }

  /** The secret that holds a seat. Give it to that seat's player alone. */
  token(seat: number): string {
    return host((calls) => calls.token(this.handle(), whole("a seat", seat)));
  }

  /** Takes a client's message. Whatever is wrong with it, the sender gets a refusal, and nothing changes. */
  receive(connection: string, message: string, now: number): Orders {
    return this.tell("receive", now, text("a connection", connection), text("a message", message));
  }

  /** Notes that a connection has closed. Its seat is kept, and the clock runs on. */
  drop(connection: string, now: number): Orders {
    return this.tell("drop", now, text("a connection", connection));
  }

  /** Does whatever is due. It does no harm to call this early or twice. */
  wake(now: number): Orders {
    return this.tell("wake", now);
  }

  /** Sends a seat's human away. Before the deal the seat is empty again, with a new token. In a game, it leaves. */
  remove(seat: number, now: number): Orders {
    return this.tell("remove", now, "", "", whole("a seat", seat));
  }

  /** Closes the table for good. */
  cancel(now: number): Orders {
    return this.tell("cancel", now);
  }

  private get standing(): Standing {
    return host((calls) => calls.standing(this.handle())) as Standing;
  }

  /** How far the table has come. */
  get phase(): Standing["phase"] {
    return this.standing.phase;
  }

  /** Who has each seat. */
  get seats(): Occupant[] {
    return this.standing.seats;
  }

  /** The seat to move, or -1 while no game is on. */
  get turn(): number {
    return this.standing.turn;
  }

  /** Whether the game has ended, or the table was cancelled. */
  get over(): boolean {
    return this.standing.over;
  }

  /** The finished game, until a rematch begins. */
  get result(): { record: string; outcome: Outcome } | undefined {
    return (host((calls) => calls.result(this.handle())) as OnlineTable["result"] | null) ?? undefined;
  }

  /** The whole table, which Java reads too. It holds the tokens and the key, so show it to no player. */
  get text(): string {
    return host((calls) => calls.text(this.handle()));
  }

  /** Throws, since a table holds secrets. */
  toJSON(): never {
    throw mistake("a table is not JSON; store its text, and send only its letters");
  }
}
