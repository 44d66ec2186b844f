// A room of an online server, as frames that the page can draw. It holds no secret but its own seat's.
import { Game, type Update, type View, check } from "iroko";
import { type Connection, connect } from "iroko/connect";
import { type Frame, SPECTATOR, type Step, stepFrom, termsOf } from "./frames.ts";
import { HUMAN, LONGEST_NAME } from "./seating.ts";

/** What this browser needs to come back to its place in a room. With only a code, it watches. */
export interface Ticket {
  code: string;
  name?: string;
  /** The secret of a seat that another device took. */
  token?: string;
}

export type Story = Frame & { history: Step[] };

export class Room {
  onChange = (): void => {};
  line!: Connection;
    #game: Game = new Game("whot");

  private constructor(readonly code: string) {}

  static async enter({ code, name, token }: Ticket): Promise<Room> {
    const room = new Room(code);
    room.line = await connect(`rooms/${code}`, { name, token, onChange: () => room.onChange() });
    return room;
  }

  get seat(): number {
    return this.line.table?.seat ?? SPECTATOR;
  }

  /** The address that friends open. */
  get link(): string {
    return new URL(`?room=${this.code}`, location.href).href;
  }

  /** The address that gives this very seat to whoever opens it. */
  get privateLink(): string {
    return `${this.link}#seat=${(JSON.parse(this.line.guest.join()) as { token: string }).token}`;
  }

  /** No two are alike, and only this seat is "You". */
  get names(): string[] {
    const { names = [], seats = [] } = this.line.table ?? {};
        const typed = names.map((name, seat) => [...name].slice(0, LONGEST_NAME).join("") || (seats[seat] === "machine" ? "Machine" : "Player"));
    const isUnclear = (name: string): boolean => name === "You" || typed.indexOf(name) !== typed.lastIndexOf(name);
    return typed.map((name, seat) => (seat === this.seat ? "You" : isUnclear(name) ? `${name} ${seat + 1}` : name));
  }

  /** Frames that were made under another key do not go on. */
  get key(): string {
    const { guest, table } = this.line;
    return JSON.stringify([table?.rules, guest.attempt, guest.wentBack, guest.seen < 0, this.names]);
  }

  /** The table as it stands. Before the deal, its view has only the rules, and its `moves` are -1. */
  whole(): Story {
    const { rules = "whot", seats = [], players = [] } = this.line.table ?? {};
    if (rules !== this.#game.rules) this.#game = new Game(rules);
    const near = Math.max(0, this.seat);
    const [deal, ...updates] = this.line.guest.updatesSince(-1);
        const terms = termsOf(Game, this.#game);
    const { mode, target } = terms.options;
    const frame: Story = {
      ...terms,
      agents: seats.map((status, seat) => (status === "machine" ? (players[seat] ?? "strong") : HUMAN)),
      names: this.names,
      people: [near],
      machines: [],
      hasPerson: true,
      near,
      level: "",
      unscored: "online",
      record: "",
      moves: deal ? 0 : -1,
      view: deal?.view ?? ({ game: this.#game.name, rules, seats: seats.length, mode, target: Number(target) } as View),
      history: [],
    };
    return updates.reduce((before, update) => this.#after(before, update, 1), frame);
  }

  /** The frame one move later, if that move has come. It takes the history over. */
  next(frame: Story): Story | undefined {
    const [update] = this.line.guest.updatesSince(frame.moves);
    return update && this.#after(frame, update);
  }

  #after(frame: Story, { number, events, view }: Update, mostLaps?: number): Story {
    const { names, view: before } = frame;
    const scores = (of: View): readonly number[] => (of.game === "whyo" ? of.scores : []);
    const step = stepFrom(this.#game, before.turn, events, names, () => [scores(before), scores(view)], mostLaps);
    if (this.line.guest.isStandIn(number)) {
            const [missed, again] = frame.history.filter(({ seat }) => seat === before.turn).slice(-2);
      const why = missed?.standIn && again?.standIn ? "A" : "Time ran out, so a";
      step.standIn = `${why} machine moved for ${before.turn === this.seat ? "you" : names[before.turn]}.`;
    }
    frame.history.push(step);
    return { ...frame, moves: number, view };
  }

  /** Why this seat may not make a move. */
  whyNot({ view }: Story, move: string): ReturnType<typeof check> {
    return check(view, move);
  }
}
