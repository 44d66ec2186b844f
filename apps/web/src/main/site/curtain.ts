// The curtain that covers the table of Whot while the screen goes from one person to the next.
import { el } from "./dom.js";
import type { Frame, Step } from "./frames.ts";
import { story, whose } from "./words.js";

/** The moves from the start of a seat's last turn on, or all of them if it has had none. */
export function sinceLastTurn(history: Step[], seat: number): Step[] {
  let from = history.map((step) => step.seat).lastIndexOf(seat);
  while (history[from - 1]?.seat === seat) from--;
  return history.slice(Math.max(0, from));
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
  const news = el("ul", { tabindex: 0, "aria-label": "Since your last turn" }, missed);
  curtain.append(el("h2", {}, `It is ${whose(names[turn])} turn`), el("p", {}, "Everyone else, look away."), news);
  // Of more news than fits, the latest matters most.
  news.scrollTop = news.scrollHeight;
}
