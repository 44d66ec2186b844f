// The score sheet, which covers the table after a round, a deal or the game.
import { $, count, el, icon } from "./dom.js";
import { cardName, listed, ordinal, sentence } from "./words.js";

const DEALS_SHOWN = 4;
const CARDS_SHOWN = 9;
const ENDINGS = ["stuck", "quiet-limit", "leftovers", "count", "forfeit"];

const ofKind = (steps, ...kinds) => steps.flatMap((step) => step.events).filter((event) => kinds.includes(event.kind));
const cells = (tag, texts) => texts.map((text) => el(tag, {}, `${text}`));
const row = (name, figures, kind = "") => el("tr", { class: kind }, el("th", { scope: "row" }, name), cells("td", figures));

/** Whether a step ended a round or a deal, and another follows. */
export const breaks = (step) => ofKind(step ? [step] : [], "new-round", "new-deal").length > 0;

/** Who won the game, or what the round or deal just ended has decided. */
export function headline({ view, names, history }) {
  const last = history.slice(-1);
  if (view.outcome) {
    const first = names.filter((_, seat) => view.outcome.ranks[seat] === 1);
    if (first.length === 1) return `${first[0]} won${first[0] === "You" ? "!" : "."}`;
    return view.seats === 2 ? "It is a draw." : `${listed(first)} tied for the win.`;
  }
  if (view.game === "whyo") return sentence(ofKind(last, "round-end")[0], names);
  const out = ofKind(last, "knock-out").map((event) => names[event.seat]);
  return out.length ? `${listed(out)} got knocked out.` : `Deal ${view.deal - 1} is over.`;
}

function rounds({ view, names, history }) {
  const seats = [view.seat, 1 - view.seat];
  const ended = ofKind(history, "round-end");
  const isWhole = view.outcome && view.outcome.reason !== "forfeit";
  const first = view.round - ended.length + (isWhole ? 1 : 0);
  const bySeat = (figures) => seats.map((seat) => figures[seat]);
  return [
    el("thead", {}, el("tr", {}, cells("th", ["Counters", ...bySeat(names)]))),
    el("tbody", {}, ended.map((event, i) => row(`Round ${first + i}`, bySeat(event.stores)))),
    el("tfoot", {}, row("Total", bySeat(view.scores), "total"), row("Rounds won", bySeat(view.roundsWon), "total")),
  ];
}

const chip = ({ name, shape, number }) =>
  el("span", { class: `chip ${shape ?? "wild"}`, role: "img", "aria-label": cardName(name) }, `${number}`, icon(shape ?? "wild"));

function deals({ view, names, history }) {
  const all = history.filter((step) => ofKind([step], "deal-end").length > 0).slice(-DEALS_SHOWN);
  const shown = (step, seat) => step?.events.find((event) => event.kind === "show" && event.seat === seat);
  const places = view.outcome?.ranks ?? view.places;
  const totals = view.outcome?.scores ?? view.totals;
  const seats = names.map((_, seat) => seat).sort((a, b) => places[a] - places[b] || totals[a] - totals[b]);
  const numbers = all.map((step) => `Deal ${ofKind([step], "deal-end")[0].count}`);
  const bodies = seats.map((seat) => {
    const inHand = view.outcome ? view.shownHands[seat].map((name) => ({ name, ...view.cards[name] })) : [];
    const faces = inHand.length ? inHand : (shown(history.at(-1), seat)?.faces ?? []);
    const place = view.outcome ? `${ordinal(places[seat])} ` : "";
    const name = `${place}${names[seat]}${!view.outcome && places[seat] ? " (out)" : ""}`;
    const figures = [...all.map((step) => shown(step, seat)?.count ?? "–"), totals[seat]];
    const chips = [...faces.slice(0, CARDS_SHOWN).map(chip), faces.length > CARDS_SHOWN && ` +${faces.length - CARDS_SHOWN} more`];
    const hand = faces.length > 0 && el("tr", {}, el("td", { class: "chips", colspan: figures.length + 1 }, chips));
    return el("tbody", {}, row(name, figures, seat === view.seat ? "total" : ""), hand);
  });
  return [el("thead", {}, el("tr", {}, cells("th", ["Player", ...numbers, all.length ? "Total" : "Points in hand"]))), ...bodies];
}

/** Why the round, the deal or the game ended. */
export function ending({ names, history }) {
  const out = ofKind(history.slice(-1), "play", "call");
  const why = ofKind(history.slice(-1), ...ENDINGS);
  return [...out, ...why].map((event) => sentence(event, names)).join(" ");
}

/** What a win is worth, or why it counts for nothing. */
export function worth({ view, score, unscored }, isBest) {
  const by = score < 0 ? `${count(-score, "point")} more` : `${count(score, "point")} fewer`;
  const size =
    view.game === "whyo"
      ? `You took ${score}% of the counters`
      : `You ended with ${by} than ${view.seats > 2 ? "the others, on average" : "the machine"}`;
  const why = { undo: "used undo", hint: "used a hint" }[unscored] ?? "came from a file";
  return unscored ? `${size}. It sets no best score, as this game ${why}.` : `${size}${isBest ? ": your best yet!" : "."}`;
}

export function showSheet(frame) {
  $("result").hidden = !frame;
  $("table").classList.toggle("covered", Boolean(frame));
  if (!frame) return $("result").replaceChildren();
  const isWhyo = frame.view.game === "whyo";
  const isKnockOut = ofKind(frame.history, "knock-out").length > 0;
  const points = isKnockOut ? "The most points in a deal knock a player out." : "Fewer points are better.";
  const rule = isWhyo ? "More rounds win, then more counters." : points;
  $("result").replaceChildren(el("table", {}, el("caption", {}, rule), (isWhyo ? rounds : deals)(frame)));
}
