// A match as the page draws it, from one seat.
import type { Event, Game, Match, View } from "iroko";
import { scoreOf } from "./score.ts";
import { HUMAN, type Seating } from "./seating.ts";

export const SPECTATOR = -1;

/** The tag that says why a game sets no best score: `undo`, `hint`, `thinking` or `file`. */
export const UNSCORED = "Unscored";

/** Of a void sowing, the page shows only so many. */
const VOID_LAPS = 3;

/** One move: who made it, its events, and how many laps it had, shown or not. */
export interface Step {
  seat: number;
  /** Their sentences have the players' names. */
  events: Event[];
  /** The events as a spectator saw them, if several people share the screen. */
  openEvents: Event[];
  laps: number;
  /** The sentence that a machine made this move for a person, if one did. */
  standIn?: string;
}

/** The options that go with any preset. */
export const TABLE = ["players", "mode", "target"];

const terms = new Map<string, Terms>();

/** What a frame says of its rules. */
export interface Terms {
  /** The preset that the game is played by, or empty for house rules. */
  preset: string;
  options: Record<string, string>;
  modes: Record<string, string>;
  labels: Record<string, string>;
}

/** `Maker` is the class of games in the build of the engine that made this one. */
export function termsOf(Maker: typeof Game, game: Game): Terms {
  const values = (of: Game): string => of.options().options.map(({ name, value }) => TABLE.includes(name) || value).join();
  const known = terms.get(game.rules) ?? {
    preset: Object.keys(game.options().presets).find((name) => values(new Maker(`${game.name} ${name}`)) === values(game)) ?? "",
    options: Object.fromEntries(game.options().options.map(({ name, value }) => [name, value])),
    modes: game.options().options.find(({ name }) => name === "mode")?.choiceLabels ?? {},
    labels: game.moveLabels,
  };
  terms.set(game.rules, known);
  return known;
}

export interface Frame extends Seating, Terms {
  record: string;
  moves: number;
  view: View;
  /** The seat at the bottom of the screen. */
  near: number;
  /** The level of every machine, or empty if they differ or there is none. */
  level: string;
  /** Why a win would set no best score, or empty. */
  unscored: string;
  /** The size of the win, if a person who plays alone has won. */
  score?: number;
}

/**
 * The seat whose view is shown. People who share a game of Whot see the hand of the `holder` of
 * the screen, or none. Whyo has no secrets, so its view follows the turn.
 */
function viewer({ game, turn }: Match, { people: [first = 0, ...others] }: Seating, holder: number): number {
  if (!others.length) return first;
  if (game.name === "whot") return holder;
  return others.includes(turn) ? turn : first;
}

export function frameOf(match: Match, seating: Seating, holder: number): Omit<Frame, keyof Terms> {
  const { agents, people, hasPerson } = seating;
  const [first = 0] = people;
  const view = match.view(viewer(match, seating, holder));
  const [level = "", ...otherLevels] = new Set(agents.filter((agent) => agent !== HUMAN));
  const bySeating = people.length > 1 ? "shared" : otherLevels.length ? "mixed" : "";
  // Under play for places, the machines play on after first place is taken.
  const hasWon = view.outcome?.winner === first || (view.game === "whot" && view.places[first] === 1);
  return {
    ...seating,
    record: match.record,
    moves: match.length,
    view,
    near: view.game === "whot" && view.seat !== SPECTATOR ? view.seat : first,
    level: otherLevels.length ? "" : level,
    unscored: bySeating || (match.tag(UNSCORED) ?? (hasPerson ? "" : "file")),
    score: people.length === 1 && hasWon ? scoreOf(match, first) : undefined,
  };
}

/** The scores before a move and after it. */
type Scores = () => [readonly number[], readonly number[]];

/** An event, with what a score sheet needs of it. */
function detailed(game: Game, event: Event, scores: Scores): Event & { stores?: number[]; faces?: object[] } {
  if (event.kind === "show") return { ...event, faces: event.cards.map((name) => ({ ...game.cards[name] })) };
  if (event.kind !== "round-end") return event;
  const [before, after] = scores();
  return { ...event, stores: after.map((score, seat) => score - (before[seat] ?? 0)) };
}

/** A seat's move from its events, with at most so many of its laps. */
export function stepFrom(game: Game, seat: number, all: readonly Event[], names: string[], scores: Scores, mostLaps = Infinity): Step {
  const voidAt = all.findIndex(({ kind }) => kind === "void");
  let laps = 0;
  const events = all.filter(({ kind }, at) => {
    if (kind === "lap" && ++laps > mostLaps) return false;
    return at >= voidAt || laps <= VOID_LAPS;
  }).map((event): Event => ({ ...detailed(game, event, scores), sentence: game.spoken(event, names) }));
  return { seat, events, openEvents: events, laps };
}

/** The move between two matches as a frame's seat saw it. */
export function stepOf(before: Match, after: Match, { view, names, people }: Frame, mostLaps?: number): Step {
  const seenBy = (seat: number): Step =>
    stepFrom(after.game, before.turn, after.lastEvents(seat), names, () => [before.scores, after.scores], mostLaps);
  const step = seenBy(view.seat);
  const hasSecrets = people.length > 1 && view.game === "whot" && view.seat !== SPECTATOR;
  return hasSecrets ? { ...step, openEvents: seenBy(SPECTATOR).events } : step;
}

/** Every move so far, each with its first lap alone. */
export function historyOf(match: Match, frame: Frame): Step[] {
  const history: Step[] = [];
  let before: Match | undefined;
  for (const after of match.walk()) {
    if (before) history.push(stepOf(before, after, frame, 1));
    before = after;
  }
  return history;
}
