// A match as the page draws it, from one seat.
import type { Event, Match, View } from "iroko";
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
}

export interface Frame extends Seating {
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

export function frameOf(match: Match, seating: Seating, holder: number): Frame {
  const { agents, people, hasPerson } = seating;
  const [first = 0] = people;
  const view = match.view(viewer(match, seating, holder));
  const [level = "", ...otherLevels] = new Set(agents.filter((agent) => agent !== HUMAN));
  const bySeating = people.length > 1 ? "shared" : otherLevels.length ? "mixed" : "";
  return {
    ...seating,
    record: match.record,
    moves: match.length,
    view,
    near: view.game === "whot" && view.seat !== SPECTATOR ? view.seat : first,
    level: otherLevels.length ? "" : level,
    unscored: bySeating || (match.tag(UNSCORED) ?? (hasPerson ? "" : "file")),
    score: people.length === 1 && view.outcome?.winner === first ? scoreOf(match, first) : undefined,
  };
}

/** An event, with what a score sheet needs of it. */
function detailed(event: Event, before: Match, after: Match): Event & { stores?: number[]; faces?: object[] } {
  if (event.kind === "round-end") return { ...event, stores: after.scores.map((score, seat) => score - (before.scores[seat] ?? 0)) };
  if (event.kind === "show") return { ...event, faces: event.cards.map((name) => ({ ...after.game.cards[name] })) };
  return event;
}

/** The move between two matches as a frame's seat saw it, with at most so many of its laps. */
export function stepOf(before: Match, after: Match, { view, names, people }: Frame, mostLaps = Infinity): Step {
  const told = (event: Event): Event => ({ ...detailed(event, before, after), sentence: after.game.spoken(event, names) });
  const all = after.lastEvents(view.seat);
  const voidAt = all.findIndex(({ kind }) => kind === "void");
  let laps = 0;
  const events = all.filter(({ kind }, at) => {
    if (kind === "lap" && ++laps > mostLaps) return false;
    return at >= voidAt || laps <= VOID_LAPS;
  }).map(told);
  const hasSecrets = people.length > 1 && view.game === "whot" && view.seat !== SPECTATOR;
  return { seat: before.turn, events, openEvents: hasSecrets ? after.lastEvents(SPECTATOR).map(told) : events, laps };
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
