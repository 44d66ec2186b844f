// The words and buttons that stand by the table.
import { $, el } from "./dom.js";
import { retire } from "./input.js";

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

/** Advice takes the place of the latest moves. So does a refusal, which stands above any advice. */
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
  if ($("skip")) retire($("skip"));
  $("buttons").replaceChildren(...buttons.flat().filter(Boolean));
  if (focused) $(focused)?.focus({ preventScroll: true });
}

/** Marks a move on the table as advised. A Whot remembers the move, so that its shape is marked in turn. */
export function mark(move) {
  const card = move.startsWith("whot-") ? "whot" : move;
  for (const node of document.querySelectorAll(`.hand [data-card="${card}"], #game [data-move="${move}"]`)) {
    node.classList.add("advised");
    node.dataset.advised = move;
  }
}

export function hush() {
  advise("");
  refuse("");
  $("shapes").hidden = true;
  $("shapes").replaceChildren();
  for (const node of document.querySelectorAll(".advised")) {
    node.classList.remove("advised");
    delete node.dataset.advised;
  }
}
