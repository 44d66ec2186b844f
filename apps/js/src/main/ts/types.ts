// The types that depend on the game. They pick among those that the schema gives in data.ts.
import type * as data from "./data.js";

interface Games {
  whot: { view: data.WhotView; event: data.WhotEvent; move: data.WhotMove; cards: Record<data.Card, data.Face> };
  whyo: { view: data.WhyoView; event: data.WhyoEvent; move: data.Hole; cards: Record<string, never> };
}

/** The name of a game. */
export type GameName = keyof Games;

/** Any string. Beside literals in a union, it keeps them among an editor's suggestions. */
export type AnyText = string & Record<never, never>;

/** Rules text, such as `whot classic players=4`. Its first word gives a match its types. */
export type Rules<G extends GameName = GameName> = G | `${G} ${string}` | AnyText;

/** What one seat knows. Where the game is not known, a test of `game` narrows it. */
export type View<G extends GameName = GameName> = Games[G]["view"];

/** One thing that a move did. A `switch` on `kind` narrows it. */
export type Event<G extends GameName = GameName> = Games[G]["event"];

/** The name of a move. */
export type Move<G extends GameName = GameName> = Games[G]["move"];

/** The face of each card by its name. Whyo has none. */
export type Cards<G extends GameName = GameName> = Games[G]["cards"];

/** One step of a match, as one seat may see it. */
export interface Update<G extends GameName = GameName> extends Omit<data.Update, "events" | "view"> {
  /** What happened, in order. */
  events: Event<G>[];
  /** What the seat knows afterwards. */
  view: View<G>;
}

/** A machine player's move and its reasons. It gives away some of that player's cards. */
export interface Decision<G extends GameName = GameName> extends data.Decision {
  /** Its choice. */
  move: Move<G>;
  /** The moves that it scored, in order of action id. */
  candidates: (data.Decision["candidates"][number] & { move: Move<G> })[];
}

/** A seat from 0, or null for a spectator. Data gives the spectator as -1, which will do too. */
export type Viewer = number | null;

/** A whole number of 64 bits. Beyond 2^53, give a bigint or its digits. */
export type Seed = number | bigint | string;
