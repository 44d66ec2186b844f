// What the hooks of a house rule are given. Each member is Java's of the same name.
import type { Card, Command, Face, Shape } from "./data.js";
import { call } from "./engine.js";
import { text, whole } from "./input.js";

/** Why a move is forbidden. */
export interface Reason {
  /** The word by which a client translates it, such as `suspended`. */
  code: string;
  /** In English, to follow "… is not legal:". */
  text: string;
}

function use<T>(method: string, word = "", one = 0, other = 0, why: Reason = { code: "", text: "" }): T {
  const words = [text(`the name in ${method}`, word), text("a code", why.code), text("a reason", why.text)] as const;
  const numbers = [whole(`a number in ${method}`, one), whole(`a number in ${method}`, other)] as const;
  return call((engine) => engine.RuleCalls.use(method, ...words, ...numbers)) as T;
}

/** A default would hide an argument that was left out. */
const given = <T>(value: T): T => value ?? (null as T);

/** What every seat can see. Use it only while the hook runs. */
export class OpenTable<Note extends string = string> {
  /** The number of seats, which are numbered from 0. */
  get seats(): number {
    return use("seats");
  }

  /** The seat to move. After a move, that is whoever moves next. */
  get turn(): number {
    return use("turn");
  }

  /** The top card. */
  get top(): Card {
    return use("top");
  }

  /** The shape that the Whot on top has called. */
  get calledShape(): Shape | undefined {
    return use<Shape | "">("calledShape") || undefined;
  }

  /** The cards under the top card. */
  get pile(): Card[] {
    return use("pile");
  }

  /** The number of cards in the market. */
  get marketSize(): number {
    return use("marketSize");
  }

  /** The cards that the seat to move owes. */
  get debt(): number {
    return use("debt");
  }

  /** The player after a seat, in the direction of play. */
  next(seat: number): number {
    return use("next", "", given(seat));
  }

  /** Whether a seat still plays, and has not left, gone out under play-on or been knocked out. */
  plays(seat: number): boolean {
    return use("plays", "", given(seat));
  }

  /** The number of cards that a seat holds. */
  handSize(seat: number): number {
    return use("handSize", "", given(seat));
  }

  /** Whether a flag is raised. */
  has(flag: "said-last-card" | "decking" | "drew" | "reversed" | "free"): boolean {
    return use("has", flag);
  }

  /** A card's shape, number, points and command under these rules. */
  face(card: Card): Face {
    return use("face", card);
  }

  /** The value of one of the rule's notes. */
  note(name: Note): number {
    return use("note", name);
  }
}

/** The legal moves of the seat to move. A move goes by its name, and `whot` means all its calls. The later call wins. */
export class Choices<Note extends string = string> extends OpenTable<Note> {
  /** The cards of the seat to move. */
  get hand(): Card[] {
    return use("hand");
  }

  /** Whether any card can be played, once every rule has had its say. */
  get canPlay(): boolean {
    return use("canPlay");
  }

  /** Whether a move is legal so far. */
  isLegal(move: string): boolean {
    return use("isLegal", move);
  }

  /** Makes a move legal. That never plays a card which the seat lacks. */
  allow(move: string): void {
    use("allow", move);
  }

  /** Allows an added move, and has every built-in player but `random` make it. The highest rank goes first. */
  urge(move: string, rank = 0): void {
    use("urge", move, rank);
  }

  /** Makes a move illegal. */
  forbid(move: string, why: Reason): void {
    use("forbid", move, 0, 0, { ...why });
  }

  /** Forbids every card, `draw` and `pass`. Then allow what is left. */
  forbidAll(why: Reason): void {
    use("forbidAll", "", 0, 0, { ...why });
  }
}

/** A move that is being played. A seat that no longer plays, or is going out, takes no card and swaps no hand. */
export class Table<Note extends string = string, Sentence extends string = string> extends OpenTable<Note> {
  /** The seat that makes the move. */
  get mover(): number {
    return use("mover");
  }

  /** The name of the move. */
  get move(): string {
    return use("move");
  }

  /** The cards that the mover owed when the move began. */
  get owed(): number {
    return use("owed");
  }

  /** After a move, whether it laid the mover's last card and wins. Its command has had no effect. */
  get isGoingOut(): boolean {
    return use("isGoingOut");
  }

  /** Whether the move has that name. Unlike a comparison, this refuses a misspelt one. */
  is(move: string): boolean {
    return use("is", move);
  }

  /** Whether the move plays a card, or one with that command. Afterwards the card is the `top`. */
  playsCard(command?: Command): boolean {
    return use("playsCard", command);
  }

  /** Changes one of the rule's notes. */
  setNote(name: Note, value: number): void {
    use("setNote", name, given(value));
  }

  /** Makes a seat take cards from the market. */
  take(seat: number, cards: number): void {
    use("take", "", given(seat), given(cards));
  }

  /** Sets what the seat to move owes. */
  setDebt(cards: number): void {
    use("setDebt", "", given(cards));
  }

  /** After a move, gives a fresh turn to a seat, or to the next that plays. Any debt goes with it. */
  giveTurn(seat: number): void {
    use("giveTurn", "", given(seat));
  }

  /** After a move, makes the seat to move miss its turn. Any debt goes on to the next. */
  skipTurn(): void {
    use("skipTurn");
  }

  /** After a move, makes two seats exchange their hands. Only those two see the cards. */
  swapHands(one: number, other: number): void {
    use("swapHands", "", given(one), given(other));
  }

  /** Before a move, keeps it from winning: a last card takes effect, and then its player takes that many. */
  holdBackWin(cards: number, sentence: Sentence): void {
    use("holdBackWin", sentence, given(cards));
  }

  /** Before a move, spares it the penalty for not having said `last-card`. */
  holdBackPenalty(): void {
    use("holdBackPenalty");
  }

  /** Tells everyone one of the rule's sentences about a seat. */
  announce(seat: number, sentence: Sentence, count = 0): void {
    use("announce", sentence, given(seat), count);
  }
}

/** The table with every hand counted. */
export class Scores<Note extends string = string> extends OpenTable<Note> {
  /** The count of a seat's hand, plus those of its earlier deals. */
  score(seat: number): number {
    return use("score", "", given(seat));
  }

  /** Whether a seat ended the last deal by laying its last card. */
  wentOut(seat: number): boolean {
    return use("wentOut", "", given(seat));
  }
}
