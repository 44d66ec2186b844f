// Draws the Whot table.
import { $, count, el, icon, spaced } from "./dom.js";
import { button, say } from "./talk.js";
import { cardName, ordinal, plural } from "./words.js";

const MOST_BACKS = 8;
const ONE_ROW = 7;
const MOST_ROWS = 5;
const MANY_CARDS = 12;

let promptBefore;

const named = (view, name) => ({ name, shape: "", command: "", ...view.cards[name] });

export function face(tag, card, attributes = {}) {
  const name = cardName(card.name).replace(/^\w+ /, "") + (card.command && `, ${spaced(card.command)}`);
  const mark = card.shape || "wild";
  return el(
    tag,
    { class: `card ${mark}`, "aria-label": name, "data-card": card.name, ...attributes },
    el("span", { class: "corner" }, `${card.number}`, card.shape && icon(mark)),
    icon(mark),
    el("span", { class: "command" }, card.shape ? spaced(card.command) : "Whot"),
  );
}

/** The shapes take the place of the buttons, so that they hide no card. */
function pickShape(moves, play, from) {
  if ($("shapes").hidden) promptBefore = $("status").textContent;
  say("Call a shape.");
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
        { class: shape, "data-move": move, "aria-label": plural(shape), onclick: () => choose(move) },
        icon(shape),
      ),
    ),
    button("cancel", "✕", close, { "aria-label": "Cancel" }),
  );
  $("shapes").hidden = false;
  $("shapes").firstChild.focus();
}

function rival({ view, names }, seat) {
  const { turn } = view;
  const size = view.handSizes[seat];
  const place = view.places[seat];
  const backs = Array.from({ length: Math.min(size, MOST_BACKS) }, () => el("i", { class: "back" }));
  const total = view.mode === "points" ? ` · ${view.totals[seat]} pts` : "";
  return el(
    "div",
    { class: `rival ${seat === turn ? "moving" : ""} ${place ? "placed" : ""}` },
    el("div", { class: "fan" }, place ? [] : backs),
    el("span", {}, el("b", {}, names[seat]), place ? ` out, ${ordinal(place)}` : ` ${count(size, "card")}${total}`),
  );
}

function centre({ view: table, names }, play, laid) {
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
  const top = face("span", named(table, table.top), { role: "img", id: "top" });
  top.ariaLabel = `Top card: ${top.ariaLabel}`;
  top.classList.toggle("laid", laid);
  return el(
    "div",
    { class: "centre" },
    market,
    top,
    el(
      "div",
      { class: "badges" },
      Boolean(called) && el("p", { class: `badge ${called}` }, icon(called), `${plural(called)} called`),
      table.debt > 0 && el("p", { class: "badge debt" }, `${names[turn]} must pick ${table.debt}`),
      table.notices.map(({ text }) => el("p", { class: "badge" }, text)),
      names[table.seat] !== "You" && el("p", {}, `${names[table.seat]} holds:`),
      table.mode === "points" && el("p", {}, `${names[table.seat]}: ${table.totals[table.seat]} points`),
    ),
  );
}

function hand({ view }, play) {
  const cards = view.hand.map((name) => {
    const card = named(view, name);
    const playable = card.moves.length > 0;
    // A Whot that cannot be played is offered with any call, so that the engine says why not.
    const move = card.shape ? card.name : "whot-circle";
    const onclick = () => (card.shape || !playable ? play(move) : pickShape(card.moves, play, button));
    const button = face("button", card, { onclick, "aria-disabled": !playable });
    button.classList.toggle("playable", playable);
    return button;
  });
  const group = el("div", { class: "hand", role: "group", "aria-label": "Your hand" }, cards);
  // The styles choose the number of rows that gives the largest cards.
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    group.style.setProperty(`--in${rows}`, Math.ceil(Math.max(1, cards.length) / (cards.length > ONE_ROW ? rows : 1)));
  }
  return group;
}

export function createTable(root, first, play) {
  let top = first.view.top;

  function draw(frame) {
    const { names, view: { seat: you, legal, hand: cards } } = frame;
    const rivals = names.slice(1).map((_, i) => rival(frame, (you + 1 + i) % names.length));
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

  /** The legal moves that are no card, each with its label. */
  const calls = ({ view }) =>
    [["last-card", view.hand.length > 2 ? "Semi last card" : "Last card"], ["pass", "Pass"]]
      .filter(([move]) => view.legal.includes(move));

  function prompt({ view: table }) {
    if (table.decking) return "Add the same number, or pass.";
    if (table.drew) return "Play a marked card, or pass.";
    if (!table.hand.some((card) => table.cards[card].moves.length > 0)) {
      return table.debt ? `Your turn. Pick ${count(table.debt, "card")}.` : "Your turn. Draw a card.";
    }
    return table.debt ? `Your turn. Defend, or pick ${table.debt}.` : "Your turn. Play a marked card.";
  }

  const moveOfKey = (key) => ({ d: "draw", l: "last-card", p: "pass" })[key];
  return { draw, animate: async () => {}, moveOfKey, prompt, calls };
}
