// Makes one tap or one key press one move, and moves the focus.
import { $ } from "./dom.js";

const DOUBLE_TAP = { millis: 450, pixels: 36 };
const DOUBLE_PRESS_MILLIS = 300;
/** How long after Skip has gone a tap or a key press may still be meant for it. */
const LATE_MILLIS = 600;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

let lastTap;
let lastPress;
/** When Skip went, where it was, and whether it had the focus. */
let gone;
let focusWanted = false;
/** The type of the player's last input, if there has been any. */
let lastInput;

export const hasActed = () => Boolean(lastInput);

/** Notes that a button is about to go by itself, so that a late tap does not hit what takes its place. */
export function retire(button) {
  gone = { time: performance.now(), box: button.getBoundingClientRect(), hadFocus: button === document.activeElement };
}

const isLate = ({ timeStamp }) => gone && timeStamp - gone.time < LATE_MILLIS;
const isWithin = ({ left, right, top, bottom }, x, y) => x >= left && x <= right && y >= top && y <= bottom;

/** The second half of a double tap would land on whatever the first put under the finger. */
function dropSecondTap(event) {
  const button = event.target.closest?.("button");
  if (!event.detail || !button || "repeats" in button.dataset) return;
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const near = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  if ((near && time - lastTap.time < DOUBLE_TAP.millis) || (isLate(event) && isWithin(gone.box, x, y))) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!button.matches("#table [aria-disabled=true]")) {
    lastTap = { time, x, y }; // A refused tap changes nothing, so the next may follow at once.
  }
}

/** Whether a key is held or bounced, or was meant for a Skip that has just gone. */
function isStray(event) {
  const { key, repeat, timeStamp: time, target } = event;
  if (target.matches?.("[data-repeats]")) return false;
  const isDouble = key === lastPress?.key && time - lastPress.time < DOUBLE_PRESS_MILLIS;
  if (repeat || isDouble || (isLate(event) && gone.hadFocus && ["Enter", " "].includes(key))) return true;
  lastPress = { key, time };
  return false;
}

/** After a choice by touch or mouse, letters go to the game again. One who chose by keys is still in the list. */
export function leaveList() {
  if (lastInput !== "keydown") document.activeElement.blur();
}

/** Arrows go along the hand, the shapes, or the player's own holes as they lie on the screen. At a curtain, they go to its button. */
function moveAlong(event) {
  const group = event.target.closest("#shapes") ?? $("table");
  const row = [...group.querySelectorAll(group === $("table") ? ".hand button, .hole.own" : "button"), ...document.querySelectorAll("#reveal")];
  if (group === $("table") && row[0]?.matches(".hole")) row.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
  const at = row.indexOf(event.target);
  if (at < 0 && !event.key.startsWith("Arrow")) return;
  row[at < 0 ? 0 : Math.max(0, Math.min(row.length - 1, at + ARROWS[event.key]))]?.focus();
  event.preventDefault();
}

/** `press` gets each key in lower case, and says whether it had a use for it. */
export function listen(press) {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (lastInput = type), true);
  addEventListener("click", () => (lastInput ??= "click"), true);
  addEventListener("click", dropSecondTap, true);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, target } = event;
    const isTyping = target.matches?.("select, input:not([type=checkbox])");
    const acts = key === "Enter" || (!isTyping && (key === " " ? target.matches?.("button") : key.length === 1));
    if (acts && isStray(event)) return event.preventDefault();
    if (key in ARROWS || key === "Tab") lastPress = undefined; // The next Enter is for another control.
    if (isTyping || document.querySelector("dialog[open]")) return;
    const isArrow = key in ARROWS;
    if (isArrow && target.closest?.("aside")) return;
    if (press(key.toLowerCase())) event.preventDefault();
    else if (isArrow) moveAlong(event);
  });
}

/** Has the next `offerFocus` take the focus from wherever it is. */
export function wantFocus() {
  focusWanted = true;
}

const isShown = (node) => node.offsetParent !== null && getComputedStyle(node).visibility === "visible";
const isLost = (node) => [document.body, $("status")].includes(node) || !isShown(node) || node.disabled;

/** Focuses the first thing that matches a selector, unless the player has the focus somewhere useful. */
export function offerFocus(...selectors) {
  const active = document.activeElement;
  const isSpent = active.matches("#table [aria-disabled=true]");
  if (document.querySelector("dialog[open]") || !(focusWanted || isLost(active) || isSpent)) return;
  if (!hasActed()) return;
  focusWanted = false;
  const shown = selectors.flatMap((each) => [...document.querySelectorAll(each)]).find(isShown);
  (shown ?? $("status")).focus({ preventScroll: true });
}
