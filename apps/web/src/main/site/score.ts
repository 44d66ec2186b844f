// How big a win is. Each kind of game has its own measure, which side.js puts into words.
import type { Match, View } from "iroko";

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);

/** How many points the other hands hold beyond the winner's, on average. */
function lead({ scores }: Match, seat: number): number {
  const own = scores[seat] ?? 0;
  return (sum(scores) - own) / (scores.length - 1) - own;
}

/** The match as the first player went out, or at its end if the market ran out before that. */
function decided(match: Match): Match {
  for (const at of match.walk()) if (at.lastEvents(null).some(({ kind }) => kind === "go-out")) return at;
  return match;
}

/** How far the winner's hand was below the one that went out, on average over the deals. */
function clearance(match: Match, seat: number): number {
  const deals: Map<number, number>[] = [];
  for (const event of match.events(seat)) {
    if (event.kind === "deal-end") deals.push(new Map());
    if (event.kind === "show") deals.at(-1)?.set(event.seat, event.count);
  }
  return sum(deals.map((counts) => Math.max(...counts.values()) - (counts.get(seat) ?? 0))) / Math.max(1, deals.length);
}

function measure(match: Match, view: View, seat: number): number {
  const own = match.scores[seat] ?? 0;
  if (view.game === "whyo") return (100 * own) / Math.max(1, sum(match.scores));
  if (view.mode === "points") return (100 * (view.target - own)) / view.target;
  if (view.mode === "knock-out") return clearance(match, seat);
  return lead(view.mode === "play-on" ? decided(match) : match, seat);
}

/** The score of the seat that has won this match. */
export const scoreOf = (match: Match, seat: number): number => Math.max(0, Math.round(measure(match, match.view(seat), seat)));
