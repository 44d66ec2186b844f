// The words and buttons that stand by the table.
import { $, el } from "./dom.js";

export function say(text) {
  $("status").textContent = text;
}

/** Tells the latest moves, in as many whole sentences as fit. The log keeps the rest. */
export function recount(text) {
  const sentences = text.match(/.+?(?:[.!](?= )|$)/g) ?? [];
  const words = el("span", {}, text);
  $("last").replaceChildren(words);
  while (sentences.length > 1 && words.offsetHeight > $("last").clientHeight + 1) {
    sentences.shift();
    words.textContent = sentences.join("").trim();
  }
}

/** Advice takes the place of the latest moves, and a refusal the place of both. */
export function advise(text) {
  $("advice").textContent = text;
}

export function refuse(text) {
  $("refusal").textContent = text;
}

export const button = (id, label, onclick, attributes = {}) => el("button", { id, onclick, ...attributes }, label);

export const primary = (id, label, onclick) => button(id, label, onclick, { class: "primary" });

/** Replaces the buttons. One that comes back keeps the focus. */
export function offer(...buttons) {
  const focused = $("buttons").contains(document.activeElement) && document.activeElement.id;
  $("buttons").replaceChildren(...buttons.flat().filter(Boolean));
  if (focused) $(focused)?.focus({ preventScroll: true });
}

/** Marks a move on the table, as advised or as played. */
export function mark(move, kind) {
  const card = move.startsWith("whot-") ? "whot" : move;
  document.querySelector(`.hand [data-card="${card}"], #game [data-move="${move}"]`)?.classList.add(kind);
}

export function hush() {
  advise("");
  refuse("");
  $("shapes").hidden = true;
  $("shapes").replaceChildren();
  for (const node of document.querySelectorAll(".advised")) node.classList.remove("advised");
}
