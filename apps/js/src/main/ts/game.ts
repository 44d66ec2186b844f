import type { Options } from "./data.js";
import { call } from "./engine.js";
import { held, hideHandle, hold } from "./held.js";
import { text, textOf, wrong } from "./input.js";
import type { Cards, Event, GameName, Move, Rules } from "./types.js";

type Facts<G extends GameName> = Pick<Game<G>, "name" | "rules" | "seats" | "observationSize" | "observationVersion">;



/** A game under one set of rules. Immutable. */
export class Game<G extends GameName = GameName> {
  

  /** `whot` or `whyo`. */
  readonly name: G;

  /** The rules text in its shortest form. */
  readonly rules: string;

  /** The number of seats, which are numbered from 0. */
  readonly seats: number;

  /** The length of an observation. */
  readonly observationSize: number;

  /** The version of an observation's layout. A trained network fits only its own. */
  readonly observationVersion: number;

  

  /**
   * Reads rules text, such as `whot classic players=4`.
   *
   * @throws {IrokoError} if the game, a preset, an option or a value is unknown
   */
  constructor(rules: Rules<G>) {
    hold(
      this,
      call((engine) => engine.GameCalls.parse(text("the rules", rules))),
    );
    hideHandle(this);
    const facts = call((engine) => engine.GameCalls.facts(held(this))) as Facts<G>;
    this.name = facts.name;
    this.rules = facts.rules;
    this.seats = facts.seats;
    this.observationSize = facts.observationSize;
    this.observationVersion = facts.observationVersion;
    Object.freeze(this);
  }

  /** The version of the layout of a memory, which can follow an observation. It is 0 in a game with no secrets. */
  get memoryVersion(): number {
    return call((engine) => engine.GameCalls.memoryVersion(held(this)));
  }

  /** Every move of the game, by action id. */
  get moves(): Move<G>[] {
    return call((engine) => engine.GameCalls.moves(held(this))) as Move<G>[];
  }

  /** Each move in English, by its name: `circle-7` is "7 of circles". */
  get moveLabels(): Record<string, string> {
    return call((engine) => engine.GameCalls.moveLabels(held(this))) as Record<string, string>;
  }

  /** The rules in force as a few English sentences for a new player, the aim first. */
  get howToPlay(): string[] {
    return call((engine) => engine.GameCalls.howToPlay(held(this)));
  }

  /** What each Whot card bears under these rules, whether or not a small deck has it. */
  get cards(): Cards<G> {
    return call((engine) => engine.GameCalls.cards(held(this))) as Cards<G>;
  }

  /** Each option's value, range, labels and meaning, and the presets: all that a settings screen needs. */
  options(): Options {
    return call((engine) => engine.GameCalls.options(held(this)));
  }

  /** The names of the machine players. */
  players(): string[] {
    return call((engine) => engine.GameCalls.players(held(this)));
  }

  /** Reads the `text` of an event. The text has no `turn`, so the result has none. */
  parseEvent(event: string): Event<G> {
    return call((engine) => engine.GameCalls.parseEvent(held(this), text("an event", event))) as Event<G>;
  }

  /** An event's sentence with a name for each seat. "You" fits as well as "Ada". */
  sentence(event: Event<G> | string, names: readonly string[]): string {
    return this.tell(event, names, false);
  }

  /** The sentence for a player who never types a move: "the 7 of circles" stands for `circle-7`. */
  spoken(event: Event<G> | string, names: readonly string[]): string {
    return this.tell(event, names, true);
  }

  private tell(event: Event<G> | string, names: readonly string[], spoken: boolean): string {
    if (!Array.isArray(names)) throw wrong("the names", "an array", names);
    const checked = Array.from(names, (name: string) => text("a name", name));
    return call((engine) => engine.GameCalls.sentence(held(this), textOf("an event", event), checked, spoken));
  }

  /** The rules text. */
  toString(): string {
    return this.rules;
  }
}
