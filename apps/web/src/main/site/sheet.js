// The score sheet, which covers the table after a round, a deal or the game.
import { $, count, el, icon } from "./dom.js";
import { brief, inTeams, is, listed, ordinal } from "./words.js";

const ofKind = (steps, ...kinds) => steps.flatMap((step) => step.events).filter((event) => kinds.includes(event.kind));
const cells = (tag, texts) => texts.map((text) => el(tag, {}, `${text}`));
const row = (name, figures, kind = "") => el("tr", { class: kind }, el("th", { scope: "row" }, name), cells("td", figures));
const hasDeals = (view) => ["knock-out", "points"].includes(view.mode);

const wonTogether = (history) => Boolean(ofKind(history.slice(-1), "end")[0]?.seats);

/** Whether a step ended a round or a deal, and another follows. */
export const breaks = (step) => ofKind(step ? [step] : [], "new-round", "new-deal").length > 0;

/** The seats that won the deal which a step ended: the one that went out, or those with the fewest points. */
function dealWinners(step) {
  const shows = ofKind([step], "show");
  const fewest = Math.min(...shows.map((show) => show.count));
  return shows.filter((show) => show.count === fewest).map((show) => show.seat);
}

/** Who won the game, or the round or deal just ended. */
export function headline({ view, names, history }) {
  const you = names.indexOf("You");
  if (view.outcome) {
    const { ranks } = view.outcome;
    const first = names.filter((_, seat) => ranks[seat] === 1);
    const yours = view.seats > 2 && ranks[you] > 1 ? ` You came ${ordinal(ranks[you])}.` : "";
    if (first.length === 1) return `${first[0]} won${first[0] === "You" ? "!" : "."}${yours}`;
    if (wonTogether(history)) return `${listed(first)} won together${ranks[you] === 1 ? "!" : "."}`;
    return view.seats === 2 ? "It is a draw." : `${listed(first)} tied for the win.${yours}`;
  }
  if (view.game === "whyo") {
    const [{ seat, stores, sentence }] = ofKind(history.slice(-1), "round-end");
    return seat < 0 ? sentence : `${names[seat]} won the round, ${stores[seat]} to ${stores[1 - seat]}.`;
  }
  const winners = dealWinners(history.at(-1)).map((seat) => names[seat]);
  return `${listed(winners)} ${winners.length > 1 ? "shared" : "won"} deal ${view.deal - 1}.${view.places[you] ? " You are out." : ""}`;
}

function whyoEnding({ view: { outcome, rounds: played, roundsWon, scores }, names, history }) {
  const why = ofKind(history.slice(-1), "stuck", "quiet-limit", "leftovers", "forfeit").map((event) => event.sentence);
  if (!outcome || outcome.reason === "forfeit" || played === 1) return why;
  const margin = (figures) => `${Math.max(...figures)} to ${Math.min(...figures)}`;
  if (roundsWon[0] !== roundsWon[1]) return [...why, `${names[outcome.winner]} won more rounds, ${margin(roundsWon)}.`];
  const level = roundsWon[0] ? `Each side won ${count(roundsWon[0], "round")}` : "Nobody won a round";
  return [...why, `${level}, ${outcome.winner < 0 ? "and the counters are level too" : `so the counters decide: ${margin(scores)}`}.`];
}

function whotEnding({ view, names, history }) {
  const last = history.slice(-1);
  const gaveUp = ofKind(last, "forfeit", "leave");
  if (gaveUp.length) return gaveUp.map((event) => event.sentence);
  const [played] = ofKind(last, "play");
  const isCounted = ofKind(last, "count").length > 0;
  const firstOut = ofKind(history.slice(0, -1), "go-out").find((event) => event.place === 1);
  const sides = [0, 1].map((side) => view.outcome?.scores.reduce((sum, score, seat) => sum + (seat % 2 === side ? score : 0), 0));
  const counted = inTeams(view)
    ? `The market ran out, so each side's hands are added up: ${Math.min(...sides)} to ${Math.max(...sides)}.`
    : `The market ran out, so the ${firstOut ? "other " : ""}hands are counted, and the fewest points is best.`;
  const knockedOut = ofKind(last, "knock-out").map(({ seat }) => {
    const show = ofKind(last, "show").find((event) => event.seat === seat);
    const why = view.mode === "points" ? `a total of ${show.total}` : `the most points, ${show.count}`;
    return `${names[seat]} ${is(names[seat])} out, with ${why}.`;
  });
  return [
    firstOut && `${names[firstOut.seat]} went out first.`,
    isCounted ? counted : played?.sentence,
    ...knockedOut,
  ];
}

/** Why the round, the deal or the game ended as it did. */
export const ending = (frame) => (frame.view.game === "whyo" ? whyoEnding : whotEnding)(frame).filter(Boolean).join(" ");

function rounds({ view, names, history, near }) {
  const seats = [near, 1 - near];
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

const chip = ({ label, shape, number }) =>
  el("span", { class: `chip ${shape ?? "wild"}`, role: "img", "aria-label": label }, `${number}`, icon(shape ?? "wild"));

/** The cards that a seat was left with. */
function chips({ view, history }, seat) {
  const inHand = view.outcome ? view.shownHands[seat].map((name) => view.cards[name]) : [];
  const faces = inHand.length ? inHand : (ofKind(history.slice(-1), "show").find((show) => show.seat === seat)?.faces ?? []);
  return faces.map(chip);
}

/** A game of one deal: a row for each player, by place. */
function places(frame) {
  const { names, view: { outcome: { ranks, scores } } } = frame;
  const bodies = [...names.keys()].sort((a, b) => ranks[a] - ranks[b]).map((seat) => {
    const cards = chips(frame, seat);
    const hand = cards.length > 0 && el("tr", {}, el("td", { class: "chips", colspan: 2 }, cards));
    return el("tbody", {}, row(`${ordinal(ranks[seat])} ${names[seat]}`, [scores[seat]], names[seat] === "You" ? "total" : ""), hand);
  });
  return [el("thead", {}, el("tr", {}, cells("th", ["Player", "Points in hand"]))), ...bodies];
}

/** A game of several deals: a row for each, so that every column adds up to its total. */
function deals({ view, names, history }) {
  const totals = view.outcome?.scores ?? view.totals;
  const standing = view.outcome?.ranks ?? view.places;
  const rest = [...totals];
  const rows = history.filter((step) => ofKind([step], "deal-end").length > 0).map((step) => {
    const winners = dealWinners(step);
    const figures = names.map(() => "–");
    for (const { seat, count: points } of ofKind([step], "show")) {
      figures[seat] = winners.includes(seat) ? `✓ ${points}` : points;
      rest[seat] -= points;
    }
    return row(`Deal ${ofKind([step], "deal-end")[0].count}`, figures);
  });
  const placed = standing.map((place) => (view.outcome ? ordinal(place) : place ? "out" : "in"));
  return [
    el("thead", {}, el("tr", {}, cells("th", ["Points", ...brief(names, names.length > 4 ? 12 : 28 / names.length | 0)]))),
    // A game from a file can start with totals, or be given up with cards in hand.
    el("tbody", {}, rest.some(Boolean) && row("Other", rest), rows),
    el("tfoot", {}, row("Total", totals, view.mode === "points" ? "total" : ""), standing.some(Boolean) && row("Place", placed, "total")),
  ];
}

function hands(frame) {
  const held = frame.names.map((name, seat) => [name, chips(frame, seat)]).filter(([, cards]) => cards.length);
  return held.map(([name, cards]) => el("p", { class: "chips" }, `${name} held `, cards));
}

function rule({ game, rounds: played, mode, target }) {
  if (game === "whyo") return played > 1 ? "Whoever wins more rounds wins. If they are level, the counters decide." : "More counters win.";
  if (mode === "knock-out") return "✓ marks a deal's winner. The most points in a deal put a player out; totals do not count.";
  if (mode === "points") return `✓ marks a deal's winner. A total of ${target} puts a player out.`;
  return mode === "play-on" ? "Places go in the order of going out, then by fewer points." : "Fewer points are better.";
}

export function showSheet(frame) {
  $("result").hidden = !frame;
  $("table").classList.toggle("covered", Boolean(frame));
  if (!frame) return $("result").replaceChildren();
  const { view } = frame;
  const parts = (view.game === "whyo" ? rounds : hasDeals(view) ? deals : places)(frame);
  const kind = hasDeals(view) ? `deals ${view.seats > 4 ? "crowded" : ""}` : "";
  const table = el("table", { class: kind }, el("caption", {}, wonTogether(frame.history) ? "Partners share their place." : rule(view)), parts);
  $("result").replaceChildren(el("div", {}, table, hasDeals(view) && hands(frame)));
  if ($("result").querySelector(".chip.star")) $("result").firstChild.append(el("p", { class: "chips" }, "Stars count double."));
  // A long sheet opens at its latest deal.
  if (hasDeals(view)) $("result").scrollTop = table.offsetHeight - $("result").clientHeight / 2;
}
