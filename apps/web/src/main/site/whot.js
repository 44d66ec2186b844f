// Draws the Whot table.
import { $, count, el, icon, spaced } from "./dom.js";

const MOST_BACKS = 8;

const named = (view, name) => ({ name, shape: "", command: "", ...view.cards[name] });

function face(tag, card, attributes = {}) {
  const name = spaced(card.name) + (card.command && `, ${spaced(card.command)}`);
  const mark = card.shape || "wild";
  return el(
    tag,
    { class: `card ${mark}`, "aria-label": name, "data-card": card.name, ...attributes },
    el("span", { class: "corner" }, `${card.number}`, card.shape && icon(mark)),
    icon(mark),
    el("span", { class: "command" }, card.shape ? spaced(card.command) : "Whot"),
  );
}

function pickShape(moves, play) {
  const choose = (move) => {
    $("picker").close();
    play(move);
  };
  $("shapes").replaceChildren(
    ...moves.map(({ move, calls: shape }) =>
      el(
        "button",
        { class: shape, "data-move": move, onclick: () => choose(move) },
        icon(shape),
        shape,
      ),
    ),
  );
  $("picker").showModal();
}

function rival({ view, names }, seat) {
  const { turn } = view;
  const size = view.handSizes[seat];
  const shown = view.shownHands[seat].map((card) => face("span", named(view, card), { role: "img" }));
  const backs = Array.from({ length: Math.min(size, MOST_BACKS) }, () => el("i", { class: "back" }));
  return el(
    "div",
    { class: `rival ${seat === turn ? "moving" : ""}` },
    shown.length ? el("div", { class: "shown" }, shown) : el("div", { class: "fan" }, backs),
    el("span", {}, el("b", {}, (seat === turn ? "▸ " : "") + names[seat]), ` ${count(size, "card")}`),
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
      called && el("p", { class: `badge ${called}` }, icon(called), `Called: ${called}`),
      table.debt > 0 && el("p", { class: "badge debt" }, `${names[turn]} must pick ${table.debt}`),
    ),
  );
}

function hand({ view }, play) {
  const cards = view.hand.map((name) => {
    const card = named(view, name);
    const playable = card.moves.length > 0;
    // A Whot that cannot be played is offered with any call, so that the engine says why not.
    const move = card.shape ? card.name : "whot-circle";
    const onclick = () => (card.shape || !playable ? play(move) : pickShape(card.moves, play));
    const button = face("button", card, { onclick, "aria-disabled": !playable });
    button.classList.toggle("playable", playable);
    return button;
  });
  return el("div", { class: "hand", role: "group", "aria-label": "Your hand" }, cards);
}

export function createTable(root, first, play) {
  let top = first.view.top;

  function draw(frame) {
    const { names, view: { seat: you, legal } } = frame;
    const focused = [...root.querySelectorAll("button")].indexOf(document.activeElement);
    const rivals = names.slice(1).map((_, i) => rival(frame, (you + 1 + i) % names.length));
    const calls = ["last-card", "pass"]
      .filter((move) => legal.includes(move))
      .map((move) => el("button", { "data-move": move, onclick: () => play(move) }, spaced(move)));
    root.replaceChildren(
      el(
        "div",
        { class: `cloth ${legal.length ? "yours" : ""}` },
        el("div", { class: "rivals" }, rivals),
        centre(frame, play, top !== frame.view.top),
        hand(frame, play),
        el("div", { class: "calls" }, calls),
      ),
    );
    top = frame.view.top;
    const buttons = root.querySelectorAll("button");
    buttons[Math.min(focused, buttons.length - 1)]?.focus({ preventScroll: true });
  }

  function prompt({ view: table }) {
    if (table.decking) return "Add a card of the same number, or pass.";
    if (table.drew) return "Play a marked card, or pass.";
    if (!table.hand.some((card) => table.cards[card].moves.length > 0)) {
      return table.debt ? `Your turn. Pick ${table.debt} from the market.` : "Your turn. Draw a card.";
    }
    return table.debt ? `Your turn. Defend, or pick ${table.debt}.` : "Your turn. Play a marked card.";
  }

  const moveOfKey = (key) => ({ d: "draw", l: "last-card", p: "pass" })[key];
  return { draw, animate: async () => {}, moveOfKey, prompt };
}
