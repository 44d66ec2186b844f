// What the page may ask of the engine. A game goes in and out as its record, so no move depends on the worker's life.
import type * as Iroko from "iroko";
import type { Match } from "iroko";
import { type Frame, SPECTATOR, type Step, UNSCORED, frameOf, historyOf, stepOf, termsOf } from "./frames.ts";
import { HUMAN, seated, seatingOf } from "./seating.ts";
import { Machines, lastChoice } from "./thoughts.ts";

/** How much a build of the engine can work out while a phone's owner waits. */
export interface Effort {
  /** The positions that a hint may examine. One of Whyo costs more. */
  hint: { whyo: number; whot: number };
  /** What the top levels play as, if not as themselves. */
  top?: string;
}

type Answer = Record<string, unknown> | Frame;
export type Questions = Record<string, (...args: never[]) => Answer>;

/** A review of all seats may take as long as this many hints. */
const HINTS_IN_A_REVIEW = 30;
const GAMES_AT_A_TIME = 50;

/** Whether anyone has seen a card since that many moves which they would not know if those moves were taken back. */
function hasRevealed(match: Match, moves: number, people: number[]): boolean {
  const told = (at: Match, seat: number): string => at.lastEvents(seat).map(({ text }) => text).join();
  for (const at of match.walk(moves)) {
    const isPrivate = at.length > moves && people.some((seat) => told(at, seat) !== told(at, SPECTATOR));
    if (isPrivate || !people.includes(at.turn)) return true;
  }
  return false;
}

export function questions(iroko: typeof Iroko, effort: Effort): Questions {
  const machines = new Machines(effort.top);

  /** The match of the last answer, which the next question is nearly always about. */
  let latest: { record: string; match: Match } | undefined;

  const read = (record: string): Match => (record === latest?.record ? latest.match : iroko.Match.fromRecord(record));

  function now(match: Match, holder: number, theirs = false): Frame {
    const frame = frameOf(match, seatingOf(match, theirs), holder);
    latest = { record: frame.record, match };
    return { ...frame, ...termsOf(iroko.Game, match.game) };
  }

  function withHistory(match: Match, holder = SPECTATOR, theirs = false): Frame & { history: Step[] } {
    const frame = now(match, holder, theirs);
    return { ...frame, history: historyOf(match, frame) };
  }

  function withStep(before: Match, after: Match, holder: number): Frame & { step: Step } {
    const frame = now(after, holder);
    return { ...frame, step: stepOf(before, after, frame) };
  }

  const refusable = <Args extends unknown[]>(answer: (...args: Args) => Answer) =>
    (...args: Args): Answer => {
      try {
        return answer(...args);
      } catch (failure) {
        if (failure instanceof iroko.IrokoError) return { error: failure.data };
        throw failure;
      }
    };

  const all: Questions = {
    rules(text: string) {
      const game = new iroko.Game(text);
      return { ...game.options(), seats: game.seats, howTo: game.howToPlay, preset: termsOf(iroko.Game, game).preset, cards: game.cards };
    },

    start: (rules: string, seed: string, agents: string[], names?: string[]) =>
      withHistory(seated(new iroko.Match(rules, { seed }), agents, names)),

    resume: (record: string, holder?: number) => withHistory(read(record), holder),

    /** An online game that is over, as this seat's own. */
    own: (record: string, agents: string[], names: string[], seat: number) =>
      withHistory(seated(read(record), agents.map((agent, at) => (agent === HUMAN && at !== seat ? "guest" : agent)), names)),

    /** Takes a seat in a game that came from a file, after that many of its moves. */
    adopt(record: string, moves: number) {
      const whole = read(record);
      const match = moves < whole.length ? whole.at(moves) : whole;
      const { agents, hasPerson } = seatingOf(match);
      return withHistory((hasPerson ? match : seated(match, agents)).withTag(UNSCORED, "file"));
    },

    /** Plays a move for a seat. At a shared screen, its hand is hidden as soon as its turn or the deal has ended. */
    play(record: string, move: string, seat: number) {
      const match = read(record);
      const after = match.play(move, { seat });
      const goesOn = after.turn === seat && !after.lastEvents(SPECTATOR).some(({ kind }) => kind === "new-deal");
      return withStep(match, after, goesOn ? seat : SPECTATOR);
    },

    think(record: string, holder: number) {
      const match = read(record);
      return withStep(match, match.play(machines.decide(match, seatingOf(match)).move), holder);
    },

    /** Goes back to the last choice that a person made. With none, the engine says why not. */
    undo(record: string) {
      const match = read(record);
      const { people } = seatingOf(match);
      const choice = lastChoice(match, people);
      if (choice >= 0 && people.length > 1 && match.game.name === "whot" && hasRevealed(match, choice, people)) {
        return { error: { code: "revealed", arguments: {}, text: "a card has been seen since, so that move cannot be taken back" } };
      }
      return withHistory((choice < 0 ? match.at(0).undo() : match.at(choice)).withTag(UNSCORED, "undo"));
    },

    unscore: (record: string, why: string, holder: number) => now(read(record).withTag(UNSCORED, why), holder),

    hint(record: string) {
      const match = read(record);
      return { advice: match.analyse({ positions: effort.hint[match.game.name] }) };
    },

    thoughts(record: string, seat: number) {
      const match = read(record);
      const seating = seatingOf(match);
      return { thoughts: machines.since(match, seating, seat === SPECTATOR ? seating.people : [seat]) };
    },

    /** A review for each person, or for each seat if the record names no person. */
    review(record: string) {
      const match = read(record);
      const { agents, people, hasPerson } = seatingOf(match);
      const budget = { positions: effort.hint[match.game.name], hints: HINTS_IN_A_REVIEW };
      return { reviews: (hasPerson ? people : [...agents.keys()]).map((seat) => ({ ...match.review(seat, budget), seat })) };
    },

    /** The table after that many moves, with the hand of the person to move. */
    at(record: string, moves: number, theirs: boolean) {
      const whole = read(record);
      const match = moves < whole.length ? whole.at(moves) : whole;
      const frame = withHistory(match, seatingOf(match).people.includes(match.turn) ? match.turn : SPECTATOR, theirs);
      latest = { record, match: whole };
      return frame;
    },

    /** The games of a file, a few at a time. */
    list(text: string, from: number) {
      const games: Answer[] = [];
      let index = 0;
      for (const record of iroko.readRecords(text)) {
        if (games.length === GAMES_AT_A_TIME) return { games, more: true };
        if (index++ >= from) games.push(refusable(() => now(record.replay(), SPECTATOR, true))());
      }
      return { games, more: false };
    },
  };
  return Object.fromEntries(Object.entries(all).map(([name, answer]) => [name, refusable(answer)]));
}
