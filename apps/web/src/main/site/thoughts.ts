// What the machines play, and the decisions behind it.
import type { Decision, Match } from "iroko";
import { LADDER, type Seating } from "./seating.ts";

/** A person who is out makes no more moves, so the decisions since their last have no other end. */
const MOST_THOUGHTS = 24;

export interface Thought {
  seat: number;
  move: string;
  /** Missing if today's machine would play another move, as in a game from a file or an earlier release. */
  decision?: Decision;
}

/** The machines of one build of the engine. */
export class Machines {
  /** What the top levels play as. */
  readonly #top?: string;
  /** The latest decisions, so that showing one does not search again. */
  readonly #made = new Map<string, Decision>();

  constructor(top?: string) {
    this.#top = top;
  }

  /** What the machine to move plays, which comes out the same each time. */
  decide(match: Match, { agents }: Seating): Decision {
    const level = agents[match.turn] ?? "";
    const player = ["expert", LADDER.at(-1)].includes(level) ? (this.#top ?? level) : level;
    const key = `${player} ${match.record}`;
    const decision = this.#made.get(key) ?? match.ask(player, { seed: match.seed });
    this.#made.set(key, decision);
    const [oldest = ""] = this.#made.keys();
    if (this.#made.size > MOST_THOUGHTS) this.#made.delete(oldest);
    return decision;
  }

  /** Each move that a machine has made since the last choice of any of these seats. */
  since(match: Match, seating: Seating, seats: number[]): Thought[] {
    const { moves } = match;
    const thoughts: Thought[] = [];
    for (const at of match.walk(Math.max(lastChoice(match, seats) + 1, moves.length - MOST_THOUGHTS))) {
      const move = moves[at.length];
      if (!move || move.startsWith("leave-") || !seating.machines.includes(at.turn)) continue;
      const decision = this.decide(at, seating);
      thoughts.push({ seat: at.turn, move, decision: decision.move === move ? decision : undefined });
    }
    return thoughts;
  }
}

/** The number of moves before the last by any of these seats, or -1. A forced pass is the page's, and no choice. */
export function lastChoice(match: Match, seats: number[]): number {
  let choice = -1;
  for (const at of match.walk()) {
    if (at.length < match.length && seats.includes(at.turn) && at.legal.join() !== "pass") choice = at.length;
  }
  return choice;
}
