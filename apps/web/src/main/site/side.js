// What stands beside the table: the story of the game, the machine's reasons and the best scores.
import { $, count, el } from "./dom.js";
import { load, save } from "./storage.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const MOVES_LISTED = 40;

/** A move in words, with its first lap and the number of the others. */
export function story(events) {
  const laps = events.filter((event) => event.kind === "lap");
  const more = laps.length > 1 ? ` Then ${count(laps.length - 1, "more lap")}.` : "";
  return events
    .filter((event) => event.kind !== "lap" || event === laps[0])
    .map((event) => event.sentence + (event === laps[0] ? more : ""))
    .join(" ");
}

export function log(events) {
  $("log").prepend(el("li", {}, story(events)));
  $("log").children[MOVES_LISTED]?.remove();
}

function candidateRow({ move, score, upperBound: bound }, chosen) {
  const figure = Number.isInteger(score) ? score.toLocaleString("en") : score.toFixed(3);
  return el(
    "tr",
    { class: move === chosen ? "chosen" : "" },
    el("th", { scope: "row" }, move),
    el("td", {}, (bound ? "at most " : "") + figure),
  );
}

export function explain(decision) {
  if (!decision) return $("reasons").replaceChildren(el("p", {}, "Nothing to show until it moves."));
  const { name, move, random, candidates, positionsExamined: positions, depth, line } = decision;
  const heading = el("tr", {}, el("th", {}, "Move"), el("td", {}, "Score"));
  const rows = candidates.map((candidate) => candidateRow(candidate, move));
  const examined = positions.toLocaleString("en") + (depth ? `, to depth ${depth}` : "");
  $("reasons").replaceChildren(
    el(
      "div",
      {},
      el("p", {}, `${name} played `, el("b", {}, move), random ? ", chosen at random." : "."),
      rows.length > 0 && el("table", {}, el("thead", {}, heading), el("tbody", {}, rows)),
      el("p", {}, `Positions examined: ${examined}.`),
      line.length > 1 && el("p", {}, `Expected line: ${line.join(" ")}`),
    ),
  );
}

function best(game, level) {
  const score = load().best[`${game} ${level}`];
  return Number.isFinite(score) ? score : undefined;
}

export function showBest(game) {
  $("best").replaceChildren(
    ...LEVELS.map((level) =>
      el("div", {}, el("dt", {}, level), el("dd", {}, `${best(game, level) ?? "–"}`)),
    ),
  );
}

/** Keeps the score of a win, and says whether it is the best so far. */
export function noteWin({ view: { game }, level, score }) {
  const isBest = score > (best(game, level) ?? -Infinity);
  if (isBest) save("best", `${game} ${level}`, score);
  showBest(game);
  return isBest;
}
