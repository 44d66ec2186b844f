// What stands beside the table: the story of the game and the best scores.
import { $, el } from "./dom.js";
import { LADDER, LEVELS, levelName, valueName } from "./labels.js";
import { load, save } from "./storage.js";
import { story } from "./words.js";

const MODES = ["", "play-on", "knock-out", "points"];
const MEASURES = {
  whyo: "A win scores your share of all the counters taken.",
  whot: "A win scores how many points fewer you ended with than the others, on average.",
};

export function log(step, names) {
  $("log").prepend(el("li", {}, story(step, names)));
}

export function showLog({ history, names }) {
  $("log").replaceChildren();
  history.forEach((step) => log(step, names));
}

const keyOf = (game, level, mode) => `${game} ${level}${mode && mode !== "single" ? ` ${mode}` : ""}`;

export function showBest(game) {
  const { best } = load();
  const rows = MODES.flatMap((mode) =>
    [...LEVELS, ...LADDER].flatMap((level) => {
      const score = best[keyOf(game, level, mode)];
      const name = levelName(level) + (mode && `, ${valueName("mode", mode).toLowerCase()}`);
      const figure = game === "whyo" ? `${score}%` : `${score} points`;
      return Number.isFinite(score) ? el("div", {}, el("dt", {}, name), el("dd", {}, figure)) : [];
    }),
  );
  $("best").replaceChildren(...rows);
  $("best").hidden = !rows.length;
  $("measure").textContent = `${rows.length ? "" : "None yet. "}${MEASURES[game]} Games with an undo or a hint do not count.`;
}

export const hasWon = (game) => Object.keys(load().best).some((key) => key.startsWith(game));

/** Keeps the score of a win, and says whether it is the best so far. */
export function noteWin({ view: { game, mode }, level, score }) {
  const best = load().best[keyOf(game, level, mode)];
  const isBest = !Number.isFinite(best) || score > best;
  if (isBest) save("best", keyOf(game, level, mode), score);
  showBest(game);
  return isBest;
}
