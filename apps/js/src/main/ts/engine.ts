// The border with the compiled Java engine. Each group of calls is a class of games.iroko.js.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import type { Message, Options, Outcome, Review } from "./data.js";
import { IrokoError } from "./error.js";


/** A Java object, which can only be handed back. */
export interface Handle<Kind extends string> {
  readonly javaObject: Kind;
}

type Game = Handle<"game">;
type Guest = Handle<"guest">;
type Match = Handle<"match">;
type Reader = Handle<"reader">;
type GameRecord = Handle<"record">;

type Hooks = (hook: string, values: string, seat: number, usual: number) => string;

interface Hashes {
  sha256(message: Int8Array): Int8Array;
  hmac(key: Int8Array, message: Int8Array): Int8Array;
  
}

/** Data whose type depends on the game is `unknown` here. */
export interface Engine {
  useHashes(hashes: Hashes): void;
  refusal(throwAgain: () => void): Message | null;
  GameCalls: {
    parse(rules: string): Game;
    facts(game: Game): unknown;
    moves(game: Game): unknown;
    moveLabels(game: Game): unknown;
    howToPlay(game: Game): string[];
    options(game: Game): Options;
    players(game: Game): string[];
    memoryVersion(game: Game): number;
    cards(game: Game): unknown;
    parseEvent(game: Game, text: string): unknown;
    sentence(game: Game, event: string, names: string[], spoken: boolean): string;
  };
  GuestCalls: {
    create(token: string | null): Guest;
    fromText(text: string): Guest;
    toText(guest: Guest): string;
    join(guest: Guest, name: string, takesBack: boolean): object;
    newcomer(): Guest;
    brief(guest: Guest): string;
    takeBack(guest: Guest): object;
    rematch(guest: Guest): object;
    attempt(guest: Guest): number;
    wentBack(guest: Guest): number;
    isStandIn(guest: Guest, update: number): boolean;
    move(guest: Guest, move: string): object;
    leave(guest: Guest): object;
    receive(guest: Guest, keys: string[], types: string[], values: string[]): object | null;
    seen(guest: Guest): number;
    updatesSince(guest: Guest, seen: number): unknown;
    verdict(guest: Guest): Message | null;
    verify(record: string, seals: string, rules: string | null): Match;
  };
  MatchCalls: {
    start(game: Game, seed: string | null, key: string | null, position: string | null): Match;
    game(match: Match): Game;
    turn(match: Match): number;
    legal(match: Match): unknown;
    actionMask(match: Match): Int8Array;
    moves(match: Match): unknown;
    moveCount(match: Match): number;
    position(match: Match): string;
    record(match: Match): string;
    outcome(match: Match): Outcome | null;
    scores(match: Match): number[];
    seed(match: Match): string | null;
    tags(match: Match): [string, string][];
    tag(match: Match, name: string): string | null;
    withTag(match: Match, name: string, value: string): Match;
    comment(match: Match): string | null;
    withComment(match: Match, text: string): Match;
    moveNamed(match: Match, action: number): string;
    playAction(match: Match, action: number): Match;
    play(match: Match, seat: number, move: string): Match;
    playAfter(match: Match, seat: number, move: string, seen: number): Match;
    leave(match: Match, seat: number): Match;
    forfeit(match: Match, seat: number): Match;
    undo(match: Match): Match;
    at(match: Match, moves: number): Match;
    walk(match: Match, from: number): Handle<"walk">;
    next(walk: Handle<"walk">): Match | null;
    view(match: Match, seat: number): unknown;
    observation(match: Match, seat: number): Float32Array;
    remembered(match: Match, seat: number): Float32Array;
    sample(match: Match, seat: number, seed: string, infers: boolean): Match;
    events(match: Match, seat: number): unknown;
    lastEvents(match: Match, seat: number): unknown;
    updatesSince(match: Match, seat: number, seen: number): unknown;
    ask(match: Match, player: string, seed: string | null): unknown;
    analyse(match: Match, positions: number): unknown;
    review(match: Match, seat: number, positions: number, hints: number): Review;
  };
  RecordCalls: {
    reader(name: string, text: string): Reader;
    next(reader: Reader): GameRecord | null;
    only(reader: Reader): GameRecord;
    place(record: GameRecord): string;
    tag(record: GameRecord, name: string): string | null;
    warnings(record: GameRecord): string[];
    replay(record: GameRecord): Match;
  };
  RuleCalls: {
    create(name: string, sentence: string, written: string[], hooks: Hooks): Handle<"rule">;
    declare(rule: Handle<"rule">, kind: string, name: string, text: string, highest: number): void;
    register(rule: Handle<"rule">): void;
    check(rules: string): void;
    use(method: string, word: string, code: string, reason: string, one: number, other: number): unknown;
  };
  ViewCalls: {
    parse(view: string): unknown;
    check(view: string, move: string): Message | null;
    observation(view: string): Float32Array;
    remembered(view: string, events: string[]): Float32Array;
    ask(view: string, events: string[], player: string, seed: string | null): unknown;
    analyse(view: string, events: string[], positions: number): unknown;
  };
}

let installed: Engine | undefined;

const SHARED = Symbol.for("iroko.rules");

/** Every house rule that was defined. Each entry point has an engine of its own, so the list is global. */
export const sharedRules = ((globalThis as { [SHARED]?: unknown[] })[SHARED] ??= []);

let registered = 0;
let register: (engine: Engine, rule: unknown) => void;

/** Takes the function that gives a house rule to the engine. */
export function registerWith(given: typeof register): void {
  register = given;
}

function catchUp(engine: Engine): void {
  try {
    for (; registered < sharedRules.length; registered++) register(engine, sharedRules[registered]);
  } catch (malformed) {
    sharedRules.splice(registered, 1);
    throw malformed;
  }
}

/** False until the WebAssembly has loaded. */
export const isInstalled = (): boolean => installed !== undefined;

/** The same bytes as Java has them. */
function signed(bytes: Uint8Array): Int8Array {
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Takes the build of the engine that every later call goes to. */
export function install(engine: Engine): void {
  engine.useHashes({
    sha256: (message) => signed(sha256(new Uint8Array(message))),
    hmac: (key, message) => signed(hmac(sha256, new Uint8Array(key), new Uint8Array(message))),
    
  });
  installed = engine;
}

/** Calls the engine, and lets no Java exception out. */
export function call<T>(work: (engine: Engine) => T): T {
  if (!installed) throw new Error('iroko/wasm has no engine yet; "await load()" first');
  try {
    if (registered < sharedRules.length) catchUp(installed);
    return work(installed);
  } catch (thrown) {
    throw thrown instanceof IrokoError ? thrown : translated(installed, thrown);
  }
}

function translated(engine: Engine, thrown: unknown): Error {
  const refusal = engine.refusal(() => {
    throw thrown;
  });
  if (refusal) return new IrokoError(refusal);
  return new Error(`Iroko failed unexpectedly: ${thrown instanceof Error ? thrown.message : "no cause is known"}`);
}
