// What stands beside the table: the story of the game and the best scores.
import { $, count, el } from "./dom.js";
import { levelName } from "./labels.js";
import { LADDER, LEVELS } from "./seating.ts";
import { load, save, storedBest } from "./storage.js";
import { story } from "./words.js";

const points = (score) => count(score, "point");
const rivals = (seats) => (seats > 2 ? "the others, on average" : "the machine");

/** By kind of game, what score.ts measures: the end of its key in storage, its figure, and its words. */
const MEASURES = {
  whyo: {
    key: "",
    figure: (score) => `${score}%`,
    rule: "your share of all the counters taken",
    size: (score) => `You took ${score}% of the counters`,
  },
  single: {
    key: "",
    figure: points,
    rule: "how many points fewer you ended with than the others, on average",
    size: (score, seats) => `You ended with ${points(score)} fewer than ${rivals(seats)}`,
  },
  "play-on": {
    key: " play-on lead",
    figure: points,
    rule: "how many points fewer you held than the others, on average, as you took first place",
    size: (score, seats) => `You took first place with ${points(score)} fewer than ${rivals(seats)}`,
  },
  "knock-out": {
    key: " knock-out clear",
    figure: (score) => `${points(score)} clear`,
    rule: "how many points you stayed below the hand that was knocked out, in an average deal",
    size: (score) => `You stayed ${points(score)} clear of a knock-out in an average deal`,
  },
  points: {
    key: " points spare",
    figure: (score) => `${score}% to spare`,
    rule: "how much of the points limit you had to spare",
    size: (score) => `You had ${score}% of the limit to spare`,
  },
};

const UNSCORED = {
  undo: "this game used undo",
  hint: "this game used a hint",
  thinking: "the machine's cards were on show",
  mixed: "the machines were of different levels",
};

const measureOf = ({ game, mode }) => MEASURES[mode ?? game];

/** Everyone at a shared screen can read the log, so it names no card that was drawn. */
export function log(step, { people }, verdict) {
  const grade = verdict ? el("b", {}, `${verdict.number}, ${verdict.grade}: `) : "";
  $("log").prepend(el("li", {}, grade, story(step, people.length > 1)));
}

export function showLog(frame, verdicts) {
  $("log").replaceChildren();
  frame.history.forEach((step, i) => log(step, frame, verdicts?.get(i + 1)));
}

/** Each list of a game's scores: the end of its keys, what it adds to a level's name, and its figure. */
function lists(game, modes) {
  if (game === "whyo") return [["", "", MEASURES.whyo.figure]];
  const ofMode = (mode) => {
    const { key, figure } = MEASURES[mode];
    const name = `, ${modes[mode].toLowerCase()}`;
    // Release 0.2.0 scored every mode as a single deal, so its scores stand apart.
    return [[key, name, figure], [` ${mode}`, `${name} (by final points)`, points]];
  };
  return [["", "", points], ...["play-on", "knock-out", "points"].flatMap(ofMode)];
}

export function showBest({ view, modes }) {
  const best = storedBest();
  const rows = lists(view.game, modes).flatMap(([key, name, figure]) =>
    [...LEVELS, ...LADDER].flatMap((level) => {
      const score = best[`${view.game} ${level}${key}`];
      return Number.isFinite(score) ? el("div", {}, el("dt", {}, levelName(level) + name), el("dd", {}, figure(score))) : [];
    }),
  );
  const help = view.game === "whot" ? "an undo, a hint or the machine's thinking" : "an undo or a hint";
  $("best").replaceChildren(...rows);
  $("best").hidden = !rows.length;
  $("measure").textContent = `${rows.length ? "" : "None yet. "}A win like this scores ${measureOf(view).rule}. ` +
    `It counts if you play alone against one level, without ${help}.`;
}

export const hasWon = (game) => Object.keys(load().best).some((key) => key.startsWith(game));

/** Keeps the score of a win, and says whether storage now holds it as the best so far. */
export function noteWin({ view, modes, level, score }) {
  const key = `${view.game} ${level}${measureOf(view).key}`;
  const best = load().best[key];
  const isHigher = !Number.isFinite(best) || score > best;
  if (isHigher) save("best", key, score);
  showBest({ view, modes });
  return isHigher && storedBest()[key] === score;
}

/** What a win is worth, or why it counts for nothing. */
export function worth({ view, score, unscored }, isBest) {
  if (!score) return "";
  const size = measureOf(view).size(score, view.seats);
  if (unscored) return `${size}. It sets no best score, as ${UNSCORED[unscored] ?? "this game came from a file"}.`;
  return `${size}${isBest ? ": your best yet!" : "."}`;
}
