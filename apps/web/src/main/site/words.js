// Moves, events and reasons in the player's words, by their kinds and codes.
import { count, spaced } from "./dom.js";
import { capital } from "./labels.js";

export const plural = (shape) => (shape === "cross" ? "crosses" : `${shape}s`);
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");
export const listed = (words) => (words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join(""));
export const is = (name) => (name === "You" ? "are" : "is");
export const whose = (name) => (name === "You" ? "your" : `${name}'s`);

export function cardName(card) {
  const [shape, number] = card.split("-");
  return number ? `the ${number} of ${plural(shape)}` : "a Whot";
}

/** A move as the name of a choice. */
export function moveName(move) {
  if (move.length === 1) return `Hole ${move}`;
  if (move.startsWith("whot-")) return `Whot, calling ${plural(move.slice("whot-".length))}`;
  return /\d/.test(move) ? cardName(move).slice("the ".length) : capital(spaced(move));
}

const cardsOf = ({ cards, count: size }) =>
  cards.length && cards.length < 4 ? listed(cards.map(cardName)) : size === 1 ? "a card" : count(size, "card");

const warning = (cause) => (cause === "semi-last-card" ? "“Semi last card”" : "“Last card”");

const SENTENCES = {
  lap: (who, { count: size, hole }) => `${who} sowed ${size} from hole ${hole}.`,
  void: () => "This sowing would never end, so it is void: every counter goes back, and the turn passes.",
  stuck: (who) => `${who} had nothing left to sow.`,
  "quiet-limit": () => "Nothing was taken for too long, so the round ends.",
  leftovers: (who, event) => `${who} took the ${event.count} left on the board.`,
  "round-end": (who, { stores }) =>
    who ? `${who} won the round, ${Math.max(...stores)} to ${Math.min(...stores)}.` : "The round is a tie.",
  "new-round": (who, event) => `Round ${event.count} begins.${who ? ` ${who} got hole ${event.hole} as an extra hole.` : ""}`,
  play: (who, { cards }) => `${who} played ${cardName(cards[0])}.`,
  call: (who, { shape }) => `${who} called ${plural(shape)}.`,
  draw: (who, event) => `${who} drew ${cardsOf(event)}.`,
  pay: (who, event) => `${who} picked ${cardsOf(event)}.`,
  take: (who, event) => `${who} took ${event.hole ? `the four in hole ${event.hole}` : cardsOf(event)}.`,
  debt: (who, event) => `${who} must pick ${event.count}.`,
  block: (who, event) => `${who} cancelled the pick of ${event.count}.`,
  "hold-on": (who) => `Hold on! ${who} will play again.`,
  suspension: (who) => `${who} will miss a turn.`,
  "general-market": () => "General market!",
  penalty: (who, { cause }) => `${who} ${cause === "cannot-finish" ? "cannot go out on that card" : `did not say ${warning(cause)}`}.`,
  "last-card": (who, { cause }) => `${who} said ${warning(cause)}.`,
  pass: (who) => `${who} passed.`,
  reshuffle: () => "The played cards refilled the market.",
  count: () => "The market ran out, so the hands are counted.",
  forfeit: (who) => `${who} gave up.`,
  leave: (who) => `${who} left the table.`,
  "go-out": (who, { place }) => `${who} went out, in ${ordinal(place)} place.`,
  "deal-end": (who, event) => `Deal ${event.count} is over.`,
  show: (who, event) => `${who} held ${count(event.count, "point")}.`,
  "knock-out": (who) => `${who} got knocked out.`,
  "new-deal": (who, event) => `Deal ${event.count} begins.`,
  reversal: (who) => `${who} turned the direction of play.`,
  dealt: () => "",
  "turn-up": (who, { cards }) => `The opening card is ${cardName(cards[0])}.`,
  end: (who) => (who ? `${who} won.` : "It is a tie."),
};

export const sentence = (event, names) => SENTENCES[event.kind]?.(names[event.seat], event) ?? event.sentence;

/** A move in words, with its first lap and the number of the others. Told to `everyone`, it names no card that was drawn. */
export function story({ events, laps }, names, everyone = false) {
  const told = (event) => (everyone && ["draw", "pay", "take"].includes(event.kind) ? { ...event, cards: [] } : event);
  const first = events.find((event) => event.kind === "lap");
  const isVoid = events.some((event) => event.kind === "void");
  const more = laps > 1 && !isVoid ? ` Then ${count(laps - 1, "more lap")}.` : "";
  const undone = (event) => isVoid && event.kind === "take";
  return events
    .filter((event) => (event.kind !== "lap" || event === first) && !undone(event))
    .map((event) => sentence(told(event), names) + (event === first ? more : ""))
    .filter(Boolean)
    .join(" ");
}

const MOVES = /\b(?:whot-[a-z]+|[a-z]+-\d+|last-card)\b/g;

/** The text of one of the engine's messages, with cards and calls as a player names them. */
export const plain = ({ text }) => text.replace(MOVES, moveName);
export const reasons = (messages) => messages.map(plain).join(", ");

/** A move, with the reasons for it if there are any. */
export const choice = (move, why) => moveName(move) + (why.length ? ` (${reasons(why)})` : "");
