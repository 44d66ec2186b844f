// Many online tables. Their rules are Java's Rooms.
import type { Handle } from "./engine.js";
import { host, type HostCalls, type Outside, time, timeOrNone } from "./host-calls.js";
import { mistake, options, positive, text, whole, wrong } from "./input.js";
import { type OnlineTable, tableOf, type Terms } from "./table.js";

/** What rooms need of the world. None of these may call the rooms back before it returns. */
export interface Server {
  /** Sends a text without waiting for it to arrive. */
  send(connection: string, text: string): void;
  /** Closes a connection. No call of `drop` need follow. */
  close(connection: string): void;
  /** Stores a table before it returns. If it throws, nothing is sent, and the caller gets the error. */
  save(code: string, text: string): void;
  /** Deletes what was stored for a room that has expired. */
  delete(code: string): void;
  /** Runs a machine's search, now or later. By default it runs at once. */
  think?(run: () => void): void;
}

/** Limits on rooms, and the terms of their tables. */
export interface Limits {
  /** The most rooms: 10,000 unless given. */
  most?: number | undefined;
  /** A room expires once it has not changed for so many milliseconds, or a sixth of them if its game is over: an hour. */
  keep?: number | undefined;
  /** The terms of each new table. */
  terms?: Terms | undefined;
}

/**
 * Many tables under short codes: all of a server but its sockets and files. It carries out the tables' orders, drops
 * connections that are silent, do not read or flood, and lets rooms expire. Anyone who knows a room's code can take an
 * empty seat there, or watch.
 */
export class Rooms {
  private readonly use: <T>(work: (calls: HostCalls, rooms: Handle<"rooms">) => T) => T;

  constructor(server: Server, limits: Limits = {}) {
    const { most = 10_000, keep = 3_600_000, terms = {} } = options(limits, "most", "keep", "terms");
    for (const method of ["send", "close", "save", "delete"] as const) {
      if (typeof server[method] !== "function") throw wrong(`the server's ${method}`, "a function", server[method]);
    }
    // The engine would word the server's own error as a fault of Iroko's.
    let failure: { thrown: unknown } | undefined;
    const outside: Outside = {
      tell(method, name, message) {
        try {
          server[method](name, message);
        } catch (thrown) {
          failure = { thrown };
          throw thrown;
        }
      },
      think(search) {
        const run = () => host((calls) => calls.run(search));
        if (server.think) server.think(run);
        else run();
      },
    };
    const rooms = host((calls) => calls.rooms(outside, JSON.stringify(terms), positive("most", most), time(keep)));
    this.use = (work) => {
      failure = undefined;
      try {
        return host((calls) => work(calls, rooms));
      } catch (thrown) {
        throw (failure as { thrown: unknown } | undefined)?.thrown ?? thrown;
      }
    };
  }

  /** A random code of six letters. */
  static newCode(): string {
    return host((calls) => calls.code(null));
  }

  /** A code as someone typed it, in upper case and without spaces. Empty if it cannot be one. */
  static code(typed: string): string {
    return host((calls) => calls.code(text("a code", typed)));
  }

  /**
   * Opens a room for a client, and returns its code.
   *
   * @param request JSON with `rules`, and any `machines` and their `players` by seat
   * @throws {IrokoError} that is safe to show the client, with the code `too-many-rooms` at the limit
   */
  open(request: string, now: number): string;
  /** The same under a code from {@link Rooms.newCode}. */
  open(code: string, request: string, now: number): string;
  open(...given: [string, number] | [string, string, number]): string {
    const [code, request, now] = given.length !== 3 ? [null, ...given] : given;
    return this.use((calls, rooms) => calls.openRoom(rooms, code, text("a request", request), time(now)));
  }

  private tell(method: string, first: string, second: string, now: number): void {
    const texts = [text(`the first argument of ${method}`, first), text(`the second argument of ${method}`, second)] as const;
    this.use((calls, rooms) => calls.tellRooms(rooms, method, ...texts, time(now)));
  }

  /** Takes a saved room back after a restart. */
  restore(code: string, saved: string, now: number): void {
    this.tell("restore", code, saved, now);
  }

  /** Takes a saved room back with its connections and clocks, as after hibernation. */
  resume(code: string, saved: string, now: number): void {
    this.tell("resume", code, saved, now);
  }

  /** Notes a connection, by a name of its own, to the room with that code. If there is none, it is told so and closed. */
  connect(code: string, connection: string, now: number): void {
    this.tell("connect", code, connection, now);
  }

  /** Takes a client's message. */
  receive(connection: string, message: string, now: number): void {
    this.tell("receive", connection, message, now);
  }

  /** Sets when a connection was last heard, for a transport that answers its pings by itself. */
  heard(connection: string, when: number): void {
    this.tell("heard", connection, "", when);
  }

  /** Notes that a connection has closed. */
  drop(connection: string, now: number): void {
    this.tell("drop", connection, "", now);
  }

  /** Does whatever is due in any room, and returns when more will be. Call it after each other call, or every 50 ms. */
  wake(now: number): number | undefined {
    return timeOrNone(this.use((calls, rooms) => calls.wake(rooms, time(now))));
  }

  /** Sends a seat's human away. False if there is no such room. */
  remove(code: string, seat: number, now: number): boolean {
    return this.use((calls, rooms) => calls.act(rooms, text("a code", code), "remove", whole("a seat", seat), time(now)));
  }

  /** Closes a room's table for good. False if there is no such room. */
  cancel(code: string, now: number): boolean {
    return this.use((calls, rooms) => calls.act(rooms, text("a code", code), "cancel", 0, time(now)));
  }

  /** A room's table, to read. */
  table(code: string): Pick<OnlineTable, "phase" | "seats" | "turn" | "over" | "result"> | undefined {
    const table = this.use((calls, rooms) => calls.table(rooms, text("a code", code)));
    return table === null ? undefined : tableOf(table);
  }

  /** Throws, since rooms hold secrets. */
  toJSON(): never {
    throw mistake("rooms are not JSON; their server is given the text of each to save");
  }

  /** The number of rooms. */
  get size(): number {
    return this.use((calls, rooms) => calls.size(rooms));
  }
}
