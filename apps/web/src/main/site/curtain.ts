// The curtain that covers the table of Whot while the screen goes from one person to the next.
import { el } from "./dom.js";
import type { Frame, Step } from "./frames.ts";
import { breaks } from "./sheet.js";
import { story, whose } from "./words.js";

/** No more moves than these could fit beside the table. */
const MOST_RETOLD = 12;

/** The moves from the start of a seat's last turn on, or all of them if it has had none. */
export function sinceLastTurn(history: Step[], seat: number): Step[] {
  let from = history.map((step) => step.seat).lastIndexOf(seat);
  while (history[from - 1]?.seat === seat) from--;
  return history.slice(Math.max(0, from));
}

/** What has happened since the last turn of the person who looks. Unless `isPaused`, a deal that has ended is left out. */
export function news({ history, view }: Frame & { history: Step[] }, isPaused: boolean): string {
  const recent = sinceLastTurn(history, view.seat).slice(-MOST_RETOLD);
  const from = Math.max(0, recent.map(breaks).lastIndexOf(true));
  const fresh = (step: Step): Step =>
    ({ ...step, laps: 0, events: step.events.slice(step.events.findIndex((event) => event.kind.startsWith("new-"))) });
  return recent.slice(from).map((step) => story(breaks(step) && !isPaused ? fresh(step) : step)).join(" ");
}

/** The cards that a seat has taken in this deal since its last turn began. */
export function justTaken(history: Step[], seat: number): string[] {
  const cards: string[] = [];
  for (const event of sinceLastTurn(history, seat).flatMap((step) => step.events)) {
    if (event.kind === "new-deal") cards.length = 0;
    if ((event.kind === "draw" || event.kind === "pay" || event.kind === "take") && event.seat === seat && "cards" in event) cards.push(...(event.cards ?? []));
  }
  return cards;
}

/** Says whose turn it is, and what everyone has seen happen since their last. With no frame, it opens. */
export function showCurtain(frame?: Frame & { history: Step[] }): void {
  const curtain = document.getElementById("curtain") as HTMLElement;
  curtain.hidden = !frame;
  document.getElementById("table")?.classList.toggle("curtained", Boolean(frame));
  curtain.replaceChildren();
  if (!frame) return;
  const { names, history, view: { turn } } = frame;
  const missed = sinceLastTurn(history, turn).map((step) => el("li", {}, story(step)));
  const list = el("ul", { tabindex: 0, "aria-label": "Since your last turn" }, missed);
  curtain.append(el("h2", {}, `It is ${whose(names[turn])} turn`), el("p", {}, "Everyone else, look away."), list);
  // Of more news than fits, the latest matters most.
  list.scrollTop = list.scrollHeight;
}
