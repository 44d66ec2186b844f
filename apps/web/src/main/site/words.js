// Puts the engine's words for moves, events and reasons together.
import { count } from "./dom.js";

export const plural = (shape) => (shape === "cross" ? "crosses" : `${shape}s`);
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");
export const listed = (words) => (words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join(""));
/** Whether even seats play against odd ones. */
export const inTeams = (view) => /^[^|]* with=(\S+,)?teams[, ]/.test(view.text);

export const is = (name) => (name === "You" ? "are" : "is");
export const whose = (name) => (name === "You" ? "your" : `${name}'s`);

/** The names in at most so many letters, where that keeps them apart. Long names often begin alike, so the middle goes. */
export function brief(names, most) {
  const cut = names.map((name) => ([...name].length > most ? `${[...name].slice(0, 3).join("")}…${[...name].slice(4 - most).join("")}` : name));
  return cut.map((name, seat) => (cut.indexOf(name) === cut.lastIndexOf(name) ? name : names[seat]));
}

/** A move in words, with its first lap and the number of the others. Told to `everyone`, it has only what a spectator saw. */
export function story({ events: seen, openEvents, laps, standIn = "" }, everyone = false) {
  const events = everyone ? openEvents : seen;
  const first = events.find((event) => event.kind === "lap");
  const isVoid = events.some((event) => event.kind === "void");
  const more = laps > 1 && !isVoid ? ` Then ${count(laps - 1, "more lap")}.` : "";
  const untold = (event) => event.kind === "dealt" || (isVoid && event.kind === "take");
  return (standIn && `${standIn} `) + events
    .filter((event) => (event.kind !== "lap" || event === first) && !untold(event))
    .map((event) => event.sentence + (event === first ? more : ""))
    .join(" ");
}

/** The text of one of the engine's messages, with the labels of moves for their hyphenated names. */
export const plain = ({ text }, labels) => text.replace(/\w+(-\w+)+/g, (word) => labels[word] ?? word);
export const reasons = (messages, labels) => messages.map((message) => plain(message, labels)).join(", ");

/** A move, with the reasons for it if there are any. */
export const choice = (move, why, labels) => labels[move] + (why.length ? ` (${reasons(why, labels)})` : "");
