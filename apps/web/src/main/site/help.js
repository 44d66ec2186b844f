// "How to play": the engine's sentences for the chosen rules, and a picture.
import { $, el } from "./dom.js";
import { ask } from "./engine.js";
import { face } from "./whot.js";
import { hollow } from "./whyo.js";

const KEYS = {
  whyo: "type a hole's letter",
  whot: "D draws, L says last card, P passes",
};

function holes(counters, active) {
  const row = counters.map((number, i) => {
    const hole = hollow("span", { class: `hole ${i === active ? "active" : ""}` });
    hole.fill(number, i);
    return hole.node;
  });
  return el("div", { class: "strip" }, row);
}

const card = (shape, number) => face("span", { name: `${shape}-${number}`, shape, number, command: "" }, { role: "img" });

const PICTURES = {
  whyo: () => [
    el("div", { class: "picture wood", role: "img", "aria-label": "Holes of 3, 0, 1 and 3 become 0, 1, 2 and 4." },
      holes([3, 0, 1, 3], 0), el("b", {}, "↓"), holes([0, 1, 2, 4], 3)),
    el("figcaption", {}, "One lap: three counters are sown to the right. The last makes four, which you take."),
  ],
  whot: () => [
    el("div", { class: "picture felt" }, card("circle", 4), el("b", {}, "→"), card("circle", 7), el("b", {}, "←"), card("star", 7)),
    el("figcaption", {}, "On the 7 of circles, play any circle or any 7."),
  ],
};

export async function showHowTo({ game, rules }) {
  const [aim, ...rest] = (await ask("rules", rules)).howTo;
  $("aim").textContent = aim;
  $("picture").replaceChildren(...PICTURES[game]());
  $("how-list").replaceChildren(...rest.map((line) => el("li", {}, line)));
  $("keys").textContent = `Keys: arrows and Enter choose a move, or ${KEYS[game]}. U undoes, ? gives a hint and S skips.`;
  $("how").showModal();
}
