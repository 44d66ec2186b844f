// The form for a new game, and "how to play". The engine lists the options and judges them.
import { $, el, spaced } from "./dom.js";
import { Refusal, ask } from "./engine.js";

/** A human and three machines. */
const MOST_SEATS = 4;

const sentences = (list, howTo) => list.replaceChildren(...howTo.map((line) => el("li", {}, line)));

export const freshSeed = () => `${crypto.getRandomValues(new BigInt64Array(1))[0]}`;

export async function showHowTo(rules) {
  sentences($("how-list"), (await ask("rules", rules)).howTo);
  $("how").showModal();
}

function field({ name, meaning, value, choices = [], min, max }) {
  const seats = Array.from({ length: MOST_SEATS - 1 }, (_, i) => `${i + 2}`);
  const values = name === "players" ? seats : choices;
  const control = values.length
    ? el("select", { name }, values.map((choice) => el("option", {}, choice)))
    : el("input", { name, type: "number", min, max, required: "" });
  control.value = values.length && !values.includes(value) ? values.at(-1) : value;
  return el("label", {}, el("span", {}, spaced(name)), control, el("small", {}, meaning));
}

const controls = () => [...$("setup").querySelectorAll("[name]")];

/** Shows a refusal in the form, which stays open. */
async function trying(action) {
  try {
    await action();
    $("setup-error").textContent = "";
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    $("setup-error").textContent = failure.message;
  }
}

function fill({ options, howTo }) {
  const isTable = (option) => option.name === "players";
  $("table-size").replaceChildren(...options.filter(isTable).map(field));
  $("options").replaceChildren(...options.filter((option) => !isTable(option)).map(field));
  sentences($("setup-how"), howTo);
}

export async function showSetup({ view: { game, rules, seat: you }, level }, start) {
  const book = await ask("rules", rules);
  const words = (all) => [game, ...all.map((each) => `${each.name}=${each.value}`)].join(" ");
  const chosen = () => ask("rules", words(controls()));
  const presets = Object.keys(book.presets).map((preset) => el("option", {}, preset));
  $("preset").replaceChildren(el("option", { value: "", hidden: "" }, "house rules"), ...presets);
  $("preset").value = rules === game ? "standard" : "";
  $("level").value = level;
  $("first").value = you === 0 ? "you" : "machine";
  $("seed").value = "";
  $("setup-error").textContent = "";
  fill(book);

  $("setup-form").onchange = ({ target }) =>
    trying(async () => {
      if (target === $("preset")) {
        const table = controls().filter((control) => $("table-size").contains(control));
        fill(await ask("rules", `${words(table)} ${target.value}`));
      } else if (target.name) {
        if ($("options").contains(target)) $("preset").value = "";
        sentences($("setup-how"), (await chosen()).howTo);
      }
    });
  $("setup-form").onsubmit = (event) => {
    event.preventDefault();
    trying(async () => {
      const { rules: text, seats } = await chosen();
      const agents = Array(seats).fill($("level").value);
      agents[$("first").value === "you" ? 0 : seats - 1] = "human";
      const frame = await ask("start", text, agents.join(","), $("seed").value || freshSeed());
      $("setup").close();
      start(frame);
    });
  };
  $("setup").showModal();
}
