// Makes one tap or one key press one move, and moves the focus.
import { $ } from "./dom.js";

const DOUBLE_TAP = { millis: 450, pixels: 36 };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

let lastTap;
let focusWanted = false;
let hasActed = false;

/** The second half of a double tap would land on whatever the first put under the finger. */
function dropSecondTap(event) {
  const button = event.target.closest?.("button");
  if (!event.detail || !button || "repeats" in button.dataset) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const near = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  if (near && time - lastTap.time < DOUBLE_TAP.millis) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { time, x, y };
  }
}

/** Arrows go along the hand, the shapes, or the player's own holes as they lie on the screen. */
function moveAlong(event) {
  const group = event.target.closest("#shapes") ?? $("table");
  const row = [...group.querySelectorAll(group === $("table") ? ".hand button, .hole.own" : "button")];
  if (group === $("table") && row[0]?.matches(".hole")) row.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
  const at = row.indexOf(event.target);
  if (at < 0 && !event.key.startsWith("Arrow")) return;
  row[at < 0 ? 0 : Math.max(0, Math.min(row.length - 1, at + ARROWS[event.key]))]?.focus();
  event.preventDefault();
}

/** `press` gets each key in lower case, and says whether it had a use for it. */
export function listen(press) {
  for (const type of ["click", "keydown"]) addEventListener(type, () => (hasActed = true), true);
  addEventListener("click", dropSecondTap, true);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    const isArrow = event.key in ARROWS;
    if (isArrow && event.target.closest?.("aside")) return;
    // A held letter is no move, and must not choose a speed either.
    if (event.repeat && /^[a-z]$/i.test(event.key)) event.preventDefault();
    else if (press(event.key.toLowerCase())) event.preventDefault();
    else if (isArrow) moveAlong(event);
  });
}

/** Has the next `offerFocus` take the focus from wherever it is. */
export function wantFocus() {
  focusWanted = true;
}

const isLost = (node) => [document.body, $("status")].includes(node) || node.offsetParent === null || node.disabled;

/** Focuses the first thing that matches a selector, unless the player has the focus somewhere useful. */
export function offerFocus(...selectors) {
  const active = document.activeElement;
  const isSpent = active.matches("#table [aria-disabled=true]");
  if (document.querySelector("dialog[open]") || !(focusWanted || isLost(active) || isSpent)) return;
  if (!hasActed) return;
  focusWanted = false;
  const shown = selectors.flatMap((each) => [...document.querySelectorAll(each)]).find((node) => node.offsetParent);
  (shown ?? $("status")).focus({ preventScroll: true });
}
