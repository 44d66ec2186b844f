// The entry point "iroko/connect": a guest that is kept connected to its table.
import { type GameName, Guest, type HostMessage, IrokoError, type Message, type Move } from "iroko";
import Socket from "partysocket/ws";
import { type GuestStorage, Keeper } from "./keeper.js";

export type { GuestStorage };

/** A line that has been quiet for this long is pinged. */
const QUIET = 5000;
/** How long the answer to that ping may take. Together they stay under 15 seconds. */
const PATIENCE = 7000;
const PING = '{"type":"ping"}';

/** The refusals after which the seat is gone. After `replaced` it is not: another tab has it, and the same storage. */
const SEATLESS: readonly string[] = ["bad-token", "seat-taken", "table-full", "no-room", "removed"];

/**
 * The state of the line. It is `connecting` until the guest has first caught up with the table, and `down` from when
 * it breaks until the guest has caught up again. Once it has `ended`, nothing more is tried.
 */
export type Status = "connecting" | "open" | "down" | "ended";

/** Who connects, and how. With neither a token nor a name, the guest watches. */
export interface ConnectOptions<G extends GameName = GameName> {
  /** The secret of a seat. */
  token?: string | undefined;
  /** The name to show. Without a token, the guest takes a free seat, and has the same seat after a reload. */
  name?: string | undefined;
  /** Where a seated guest keeps its secrets. The default is `localStorage`. */
  storage?: GuestStorage | undefined;
  /** The class of sockets, where there is no global one. In Node 20, give that of the package `ws`. */
  WebSocket?: (new (address: string) => unknown) | undefined;
  /** Called after each change to the connection or its guest. Catching up is one change. */
  onChange?: ((connection: Connection<G>) => void) | undefined;
}

/** A guest's line to a table. Each act returns whether it was taken, and none is kept for a later line. */
export interface Connection<G extends GameName = GameName> {
  /** The view, the updates and the verdict. */
  readonly guest: Guest<G>;
  readonly status: Status;
  /** The last `table` message. */
  readonly table: Extract<HostMessage, { type: "table" }> | undefined;
  /** The time from now to the deadline. It is undefined while no clock runs for a human, and unless the line is open. */
  readonly millisLeft: number | undefined;
  /** Why the player's last act was refused, or why the line has ended. */
  readonly refusal: Message | undefined;
  /** The game's record, which a seat gets once the game is over. */
  readonly record: string | undefined;
  /** Whether the table has gone back to an older save since the player's last act. */
  readonly wentBack: boolean;
  /** What the storage threw, until it works again. Play goes on, but a reload may lose the seat or the verdict. */
  readonly storageFailure: Error | undefined;
  /** Whether the line is open, this seat is to move, and no move is on its way. */
  readonly canMove: boolean;
  /** Offers a move, if {@link canMove}. So a second move in the same view is dropped. */
  move(move: Move<G> | (string & {})): boolean;
  /** Takes the seat back from a stand-in, which a mended line does not do by itself. */
  takeBack(): boolean;
  /** Asks to play again, once the game is over. */
  rematch(): boolean;
  /** Gives up the seat. Before the deal that ends the line, and in a game the guest sees the rest. */
  leave(): boolean;
  /** Ends the line, and keeps the seat. */
  close(): void;
}

/**
 * Connects a guest to a table, and keeps it connected. It resolves once the storage has been read, and before
 * `onChange` is first called.
 *
 * @param address a `ws`, `wss`, `http` or `https` address, which in a page may be relative, as `/rooms/ABCDEF` is
 * @throws {IrokoError} if the address or the token is none, or there is no class of sockets
 */
export async function connect<G extends GameName = GameName>(
  address: string | URL,
  options: ConnectOptions<G> = {},
): Promise<Connection<G>> {
  const url = socketAddress(address);
  const { token, name, storage, WebSocket = globalThis.WebSocket } = options;
  if (!WebSocket) throw mistake("there is no global WebSocket here; give a class as the option WebSocket");
  if (storage && typeof storage.setItem !== "function") throw mistake("a storage has getItem, setItem and removeItem");
  if (token === undefined && name === undefined) return new Line(url, new Guest<G>(null), undefined, options);

  const fresh = token === undefined ? Guest.newcomer<G>() : new Guest<G>(token);
  const keeper = new Keeper(storage, `${url}#${token ?? ""}`);
  const guest = (await keeper.load((text) => Guest.fromText<G>(text))) ?? fresh;
  await keeper.store(guest.brief);
  return new Line(url, guest, keeper, options);
}

function mistake(text: string): IrokoError {
  return new IrokoError({ code: "bad-input", arguments: {}, text });
}

function socketAddress(address: string | URL): string {
  let url: string;
  try {
    url = new URL(address, globalThis.location?.href).href.replace(/^http/, "ws");
  } catch {
    url = "";
  }
  if (!/^wss?:[^#]*$/.test(url)) throw mistake("a table's address begins with ws, wss, http or https, and has no #");
  return url;
}

class Line<G extends GameName> implements Connection<G> {
  status: Status = "connecting";
  table: Connection["table"];
  refusal: Message | undefined;
  wentBack = false;
  record: string | undefined;

  private readonly socket: Socket;
  private readonly keeper: Keeper | undefined;
  private readonly options: ConnectOptions<G>;
  /** Whether the table has answered the present socket's join. */
  private greeted = false;
  /** Counts the sockets that have closed, so that what waited for the storage is not sent on a later one. */
  private breaks = 0;
  /** The view in which a move is on its way. */
  private movedIn: string | undefined;
  private deadline: number | undefined;
  private toldOfFailure = false;
  private watch: ReturnType<typeof setTimeout> | undefined;

  constructor(
    url: string,
    readonly guest: Guest<G>,
    keeper: Keeper | undefined,
    options: ConnectOptions<G>,
  ) {
    this.keeper = keeper;
    this.options = options;
    this.socket = new Socket(url, null, {
      WebSocket: options.WebSocket,
      maxEnqueuedMessages: 0,
      connectionTimeout: PATIENCE,
      // Clients that lost a server together do not all come back at the same moment.
      minReconnectionDelay: 500 + 500 * Math.random(),
      maxReconnectionDelay: 4000 + 1000 * Math.random(),
    });
    this.socket.onopen = () => {
      this.listen();
      this.send(guest.join({ name: options.name, takeBack: !this.table }));
    };
    this.socket.onmessage = ({ data }) => this.receive(String(data));
    this.socket.onclose = () => this.broke();
  }

  get millisLeft(): number | undefined {
    if (this.status !== "open" || this.deadline === undefined) return undefined;
    return Math.max(0, this.deadline - performance.now());
  }

  get storageFailure(): Error | undefined {
    return this.keeper?.failure;
  }

  get canMove(): boolean {
    if (this.status !== "open" || this.table?.phase !== "playing" || this.movedIn === this.viewName) return false;
    return (this.guest.view?.legal.length ?? 0) > 0;
  }

  /** Numbers of updates are used again after a rematch, and after the table has gone back. */
  private get viewName(): string {
    return `${this.guest.attempt} ${this.guest.wentBack} ${this.guest.seen}`;
  }

  move(move: string): boolean {
    if (!this.canMove) return false;
    const message = this.guest.move(move);
    this.movedIn = this.viewName;
    return this.act(message);
  }

  takeBack(): boolean {
    return this.act(this.guest.takeBack());
  }

  rematch(): boolean {
    return this.act(this.guest.rematch());
  }

  leave(): boolean {
    return this.act(this.guest.leave());
  }

  close(): void {
    if (this.status !== "ended") this.end(undefined);
  }

  private act(message: string): boolean {
    if (this.status !== "open") return false;
    this.refusal = undefined;
    this.wentBack = false;
    this.send(message);
    this.tell();
    return true;
  }

  /** Stores the guest, and then sends any message. */
  private send(message: string | undefined): void {
    const breaks = this.breaks;
    void Promise.resolve(this.keeper?.store(this.guest.brief)).then(() => {
      if (message !== undefined && breaks === this.breaks && this.status !== "ended") this.socket.send(message);
      if (this.toldOfFailure !== !!this.storageFailure) this.tell();
    });
  }

  private receive(text: string): void {
    this.listen();
    const { wentBack } = this.guest;
    let message: HostMessage;
    try {
      const received = this.guest.receive(text);
      message = received.message;
      this.send(received.answer);
    } catch (error) {
      if (!(error instanceof IrokoError)) throw error;
      return this.end(error.data);
    }
    this.wentBack ||= this.guest.wentBack > wentBack;
    if (message.type === "table" || message.type === "update") {
      this.deadline = message.millisLeft === undefined ? undefined : performance.now() + message.millisLeft;
    }
    switch (message.type) {
      case "refused":
        return this.refused({ code: message.code, arguments: message.arguments, text: message.text });
      case "table":
        this.table = message;
        if (message.phase !== "over") this.record = undefined;
        if (this.keeper && message.seat < 0) {
          // It has left before the deal, and to join again would take another seat.
          void this.keeper.remove();
          return this.end(undefined);
        }
        // All that was missed follows the greeting at once, so it has come by the time that this is answered.
        if (!this.greeted) this.socket.send(PING);
        this.greeted = true;
        break;
      case "end":
        this.record = message.record;
        break;
      case "pong":
        if (!this.greeted || this.status === "open") return;
        this.status = "open";
        break;
      case "ping":
        return;
    }
    if (this.status === "open") this.tell();
  }

  private refused(refusal: Message): void {
    const seatless = SEATLESS.includes(refusal.code);
    if (seatless) void this.keeper?.remove();
    // A join that is refused would be refused again.
    if (seatless || refusal.code === "replaced" || !this.greeted) return this.end(refusal);
    this.refusal = refusal;
    this.movedIn = undefined;
    this.tell();
  }

  /** Starts the wait for silence afresh. The second timer starts with the ping, as a hidden tab's timers run late. */
  private listen(): void {
    clearTimeout(this.watch);
    this.watch = setTimeout(() => {
      this.socket.send(PING);
      this.watch = setTimeout(() => this.socket.reconnect(), PATIENCE);
    }, QUIET);
  }

  private broke(): void {
    clearTimeout(this.watch);
    this.breaks++;
    this.greeted = false;
    this.movedIn = undefined;
    if (this.status === "ended" || this.status === "down") return;
    this.status = "down";
    this.tell();
  }

  private end(refusal: Message | undefined): void {
    clearTimeout(this.watch);
    this.status = "ended";
    this.refusal = refusal;
    this.socket.close();
    this.tell();
  }

  private tell(): void {
    this.toldOfFailure = !!this.storageFailure;
    this.options.onChange?.(this);
  }
}
