// Draws the Whot table.
import { justTaken } from "./curtain.ts";
import { $, count, el, icon, spaced } from "./dom.js";
import { SPECTATOR } from "./frames.ts";
import { capital } from "./labels.js";
import { button, refuse, say } from "./talk.js";
import { brief, inTeams, is, ordinal, plural, whose } from "./words.js";

const MOST_BACKS = 8;
const ONE_ROW = 7;
const MOST_ROWS = 5;
const MANY_CARDS = 12;
const BADGE_LETTERS = 9;

/** What a card too small for its command's name says instead. A pick says how many cards it adds. */
const SHORT = { "hold-on": "Hold", suspension: "Miss", "general-market": "All+1", reverse: "Turn" };
/** The others sit from left to right in the order of forward play, which is therefore clockwise. */
const DIRECTIONS = { "not-reversed": "↻ Clockwise", reversed: "↺ Anti\u00adclockwise" };

let promptBefore;

function named({ view, options }, name) {
  const card = { name, shape: "", command: "", ...view.cards[name] };
  const adds = options[`${card.command}-cards`];
  const isUsual = !adds || adds === { "pick-two": "2", "pick-three": "3" }[card.command];
  return { ...card, command: isUsual ? card.command : `pick ${adds}`, short: adds ? `+${adds}` : SHORT[card.command] };
}

export function face(tag, card, attributes = {}) {
  const name = card.label + (card.command && `, ${spaced(card.command)}`);
  const mark = card.shape || "wild";
  return el(
    tag,
    { class: `card ${mark}`, "aria-label": name, "data-card": card.name, ...attributes },
    el("span", { class: "corner" }, `${card.number}`, card.shape && icon(mark)),
    icon(mark),
    el("span", { class: "command" }, card.shape ? spaced(card.command) : "Whot"),
    el("span", { class: "command short" }, card.shape ? (card.short ?? "") : "Whot"),
  );
}

/** The shapes take the place of the buttons, so that they hide no card. */
function pickShape(moves, play, from) {
  if ($("shapes").hidden) promptBefore = $("status").textContent;
  const { advised } = from.dataset;
  say("Call a shape.");
  refuse("");
  const close = () => {
    say(promptBefore);
    $("shapes").replaceChildren();
    $("shapes").hidden = true;
    from.focus();
  };
  const choose = (move) => {
    close();
    play(move);
  };
  $("shapes").replaceChildren(
    ...moves.map(({ move, calls: shape }) =>
      el(
        "button",
        { class: `${shape} ${move === advised ? "advised" : ""}`, "data-move": move, "aria-label": plural(shape), onclick: () => choose(move) },
        icon(shape),
      ),
    ),
    button("cancel", "✕", close, { "aria-label": "Cancel" }),
  );
  $("shapes").hidden = false;
  ($("shapes").querySelector(".advised") ?? $("shapes").firstChild).focus();
}

function rival({ view, names, near }, seat) {
  const partner = inTeams(view) && seat % 2 === near % 2 && el("span", { class: "points" }, "partner");
  const { turn } = view;
  const size = view.handSizes[seat];
  const place = view.places[seat];
  const backs = Array.from({ length: Math.min(size, MOST_BACKS) }, () => el("i", { class: "back" }));
  const total = view.mode === "points" && el("span", { class: "points" }, `${view.totals[seat]} pts`);
  return el(
    "div",
    { class: `rival ${seat === turn ? "moving" : ""} ${place ? "placed" : ""}` },
    el("div", { class: "fan" }, place ? [] : backs),
    el("span", {}, el("b", {}, brief(names, names.length > 4 ? 10 : 39 / (names.length - 1) | 0)[seat]), place ? ` out, ${ordinal(place)}` : [` ${count(size, "card")} `, total, partner]),
  );
}

/** What stands left of the market: the deal, whose hand shows or their total, and which way play goes. */
function standing({ view, names: whole, near }) {
  const names = brief(whole, BADGE_LETTERS);
  const direction = view.notices.find(({ code }) => code in DIRECTIONS);
  return el(
    "div",
    { class: "badges standing" },
    ["knock-out", "points"].includes(view.mode) && el("p", {}, `Deal ${view.deal}`),
    view.mode === "points" && el("p", {}, `${names[near]}: ${view.totals[near]} of ${view.target} pts`),
    view.mode !== "points" && view.hand.length > 0 && names[near] !== "You" && el("p", {}, `${whose(names[near])} hand`),
    Boolean(direction) && view.seats > 2 && el("p", { class: "badge", id: "direction" }, DIRECTIONS[direction.code]),
  );
}

function centre(frame, play, laid) {
  const { view: table, names } = frame;
  const { legal, turn, calledShape: called, marketSize } = table;
  const draw = table.debt && legal.length ? `Pick ${table.debt}` : "Draw";
  const market = el(
    "button",
    {
      class: `card back ${legal.includes("draw") ? "playable" : ""}`,
      "data-move": "draw",
      "aria-label": `${draw} from the market, which has ${count(marketSize, "card")}`,
      "aria-disabled": !legal.includes("draw"),
      onclick: () => play("draw"),
    },
    el("span", {}, el("b", {}, draw), el("small", {}, `${marketSize} left`)),
  );
  const top = face("span", named(frame, table.top), { role: "img", id: "top" });
  top.ariaLabel = `Top card: ${top.ariaLabel}`;
  top.classList.toggle("laid", laid);
  return el(
    "div",
    { class: "centre" },
    standing(frame),
    market,
    top,
    el(
      "div",
      { class: "badges" },
      Boolean(called) && el("p", { class: `badge ${called}` }, icon(called), `${plural(called)} called`),
      table.debt > 0 && el("p", { class: "badge debt" }, `${brief(names, BADGE_LETTERS)[turn]} must pick ${table.debt}`),
      table.notices.filter(({ code }) => !(code in DIRECTIONS)).map(({ text }) => el("p", { class: "badge" }, text)),
    ),
  );
}

/** What stands in the place of a hand that is hidden, or gone. */
function noHand({ view, names, near }) {
  const name = names[near];
  const place = view.places[near];
  const words = place ? `${name} ${is(name)} out, in ${ordinal(place)} place.` : `${name}: ${count(view.handSizes[near], "card")}`;
  return el("div", { class: "hand" }, el("p", { class: "badge" }, words));
}

function hand(frame, play) {
  const { view, names } = frame;
  if (view.seat === SPECTATOR || view.places[view.seat]) return noHand(frame);
  const taken = justTaken(frame.history ?? [], view.seat);
  const cards = view.hand.map((name) => {
    const card = named(frame, name);
    const playable = card.moves.length > 0;
    // A Whot that cannot be played is offered with any call, so that the engine says why not.
    const move = card.shape ? card.name : "whot-circle";
    const onclick = () => (card.shape || !playable ? play(move) : pickShape(card.moves, play, button));
    const button = face("button", card, { onclick, "aria-disabled": !playable });
    button.classList.toggle("playable", playable);
    if (taken.includes(name)) {
      taken.splice(taken.indexOf(name), 1);
      button.append(el("span", { class: "fresh" }, "New"));
      button.ariaLabel += ", just picked";
    }
    return button;
  });
  const group = el("div", { class: "hand", role: "group", "aria-label": `${capital(whose(names[view.seat]))} hand` }, cards);
  // The styles choose the number of rows that gives the largest cards.
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    group.style.setProperty(`--in${rows}`, Math.ceil(Math.max(1, cards.length) / (cards.length > ONE_ROW ? rows : 1)));
  }
  return group;
}

export function createTable(root, first, play) {
  let top = first.view.top;

  function draw(frame) {
    const { names, near, view: { legal, hand: cards } } = frame;
    const rivals = names.slice(1).map((_, i) => rival(frame, (near + 1 + i) % names.length));
    root.replaceChildren(
      el(
        "div",
        { class: `cloth ${legal.length ? "yours" : ""} ${names.length > 4 ? "crowded" : ""} ${cards.length > MANY_CARDS ? "many" : ""}` },
        el("div", { class: "rivals" }, rivals),
        centre(frame, play, top !== frame.view.top),
        hand(frame, play),
      ),
    );
    top = frame.view.top;
  }

  /** The legal moves that need a button, each with its label. The market is the button of a draw. */
  const calls = ({ view }) => view.actions.filter(({ move }) => move !== "draw");

  function prompt({ view: table, names }) {
    const turn = `${capital(whose(names[table.seat]))} turn.`;
    const added = table.actions.find(({ move }) => !["draw", "last-card", "pass"].includes(move));
    if (added) return `${turn} You may say "${added.label}".`;
    if (table.decking) return "Add the same number, or pass.";
    if (table.drew) return "Play a marked card, or pass.";
    if (!table.hand.some((card) => table.cards[card].moves.length > 0)) {
      return table.debt ? `${turn} Pick ${count(table.debt, "card")}.` : `${turn} Draw a card.`;
    }
    return table.debt ? `${turn} Defend, or pick ${table.debt}.` : `${turn} Play a marked card.`;
  }

  const moveOfKey = (key) => ({ d: "draw", l: "last-card", p: "pass" })[key];
  return { draw, animate: async () => {}, moveOfKey, prompt, calls };
}
