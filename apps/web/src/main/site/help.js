// "How to play": the engine's sentences for the chosen rules, and a picture.
import { $, el } from "./dom.js";
import { ask } from "./engine.js";
import { face } from "./whot.js";
import { hollow } from "./whyo.js";
import { plural } from "./words.js";

/** The keys that have a use under these rules. */
function keys(game, options) {
  if (game === "whyo") return "type a hole's letter";
  const warnings = [options["semi-last-card"] === "on" && "“Semi last card”", options["last-card"] === "on" && "“Last card”"].filter(Boolean);
  const passes = options["double-decking"] === "on" || options["after-draw"] === "play";
  return ["D draws", warnings.length && `L says ${warnings.join(" or ")}`, passes && "P passes"].filter(Boolean).join(", ");
}

function holes(counters, active) {
  const row = counters.map((number, i) => {
    const hole = hollow("span", { class: `hole ${i === active ? "active" : ""}` });
    hole.fill(number, i);
    return hole.node;
  });
  return el("div", { class: "strip" }, row);
}

/** A plain top card between two that fit it, as far as this deck has such cards. */
function fits(faces, options) {
  const all = Object.entries(faces).map(([name, card]) => ({ name, ...card })).filter((card) => card.shape);
  const shapes = [...new Set(all.map((card) => card.shape))].slice(0, Number(options.shapes));
  const cards = all.filter((card) => shapes.includes(card.shape) && card.number <= Number(options.highest) && !card.command);
  const top = cards.find((card) => card.number === 7) ?? cards[0];
  const others = cards.filter((card) => card !== top);
  const [byShape, byNumber] = ["shape", "number"].map((side) => others.find((card) => card[side] === top[side]));
  if (!byShape && !byNumber) return [];
  const shown = (card) => face("span", { ...card, command: "" }, { role: "img" });
  return [
    el("div", { class: "picture felt" },
      byShape ? [shown(byShape), el("b", {}, "→")] : [], shown(top), byNumber ? [el("b", {}, "←"), shown(byNumber)] : []),
    el("figcaption", {}, `On the ${top.number} of ${plural(top.shape)}, play any ${top.shape} or any ${top.number}.`),
  ];
}

const PICTURES = {
  whyo: () => [
    el("div", { class: "picture wood", role: "img", "aria-label": "Holes of 3, 0, 1 and 3 become 0, 1, 2 and 4." },
      holes([3, 0, 1, 3], 0), el("b", {}, "↓"), holes([0, 1, 2, 4], 3)),
    el("figcaption", {}, "One lap: three counters are sown to the right. The last makes four, which you take."),
  ],
  whot: fits,
};

export async function showHowTo({ view: { game, rules }, options }) {
  const { howTo: [aim, ...rest], cards } = await ask("rules", rules);
  $("aim").textContent = aim;
  $("picture").replaceChildren(...PICTURES[game](cards, options));
  $("how-list").replaceChildren(...rest.map((line) => el("li", {}, line)));
  $("keys").textContent = `Keys: arrows and Enter choose a move, or ${keys(game, options)}. U undoes, ? gives a hint and S skips.`;
  $("how").showModal();
}
