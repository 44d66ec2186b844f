// The form for a new game. The engine lists the options and judges them.
import { $, el } from "./dom.js";
import { lastTicket } from "./door.ts";
import { Outage, Refusal, ask } from "./engine.js";
import { TABLE } from "./frames.ts";
import { capital } from "./labels.js";
import { Seats } from "./seats.ts";
import { listed } from "./words.js";

const sentences = (list, howTo) => list.replaceChildren(...howTo.map((line) => el("li", {}, line)));

export const freshSeed = () => `${crypto.getRandomValues(new BigInt64Array(1))[0]}`;

/** An option that takes several words has a switch for each. Those that are on come first, in their order. */
function switches({ name, label, value, choiceLabels, several }) {
  const on = value.split(",").filter((word) => word in several);
  const rows = [...new Set([...on, ...Object.keys(several)])].map((word) => {
    const control = el("input", { name, value: word, type: "checkbox", role: "switch" });
    control.checked = on.includes(word);
    return el("label", {}, el("span", {}, choiceLabels[word]), control, el("small", {}, several[word]));
  });
  return el("fieldset", {}, el("legend", {}, label), rows);
}

function field(option) {
  if (option.several) return switches(option);
  const { name, label, meaning, value, choices = [], choiceLabels = {}, min, max } = option;
  const values = name === "players" ? Array.from({ length: max - min + 1 }, (_, i) => `${min + i}`) : choices;
  const control = values.length
    ? el("select", { name }, values.map((choice) => el("option", { value: choice }, choiceLabels[choice] ?? choice)))
    : el("input", { name, type: "number", min, max, required: "" });
  control.value = value;
  // A meaning gives the choices of rules text in brackets, and the form shows none of those.
  const told = choices.reduce((text, choice) => text.replaceAll(` (${choice})`, ""), meaning).replace("last-card", "“Last card”");
  return el("label", {}, el("span", {}, label), control, el("small", {}, told));
}

const controls = () => [...$("setup").querySelectorAll("[name]")];
const control = (name) => controls().find((each) => each.name === name);

/** The controls as rules text. An empty or impossible number is refused by its own label. */
function words(all) {
  const shown = all.filter((each) => !each.parentNode.hidden && (each.type !== "checkbox" || each.checked));
  for (const each of shown) each.ariaInvalid = !each.validity.valid;
  const wrong = shown.find((each) => !each.validity.valid);
  if (!wrong) return shown.map((each) => `${each.name}=${each.type === "number" ? each.valueAsNumber : each.value}`).join(" ");
  throw new Refusal(`${wrong.previousSibling.textContent}: enter a whole number from ${wrong.min} to ${wrong.max}.`);
}

/** A refusal with the form's own labels in place of rules text. */
const labelled = (text) =>
  text.replace(/([a-z-]+)=([\w-]+)/gi, (words, name, value) => {
    const field = control(name.toLowerCase());
    const choice = [...(field?.options ?? [])].find((option) => option.value === value)?.textContent;
    return field ? `“${field.previousSibling.textContent}: ${choice ?? value}”` : words;
  });

/** Shows a refusal in the form, which stays open. */
async function trying(action) {
  try {
    await action();
    $("setup-error").textContent = "";
  } catch (failure) {
    if (!(failure instanceof Refusal || failure instanceof Outage)) throw failure;
    const isSeed = /seed/i.test(failure.cause?.arguments?.what);
    $("setup-error").textContent = isSeed ? "Game number: enter a whole number of up to 18 digits, or leave it empty." : labelled(failure.message);
  }
}

/** The rules allow a command on a number that a small deck lacks, and it then never happens. */
function unused(options) {
  const highest = Number(options.find(({ name }) => name === "highest")?.value);
  const lost = options.filter(({ choices, value }) => choices?.includes("off") && Number(value) > highest);
  return lost.length ? `This deck ends at ${highest}, so it has no ${listed(lost.map(({ label, value }) => `${label.toLowerCase()} (${value})`)).replace(" and ", " or ")}.` : "";
}

function describe({ preset, presetMeanings, howTo, options }) {
  $("setup-note").textContent = unused(options);
  $("preset").value = preset;
  $("preset-meaning").textContent = preset ? (presetMeanings[preset] ?? "") : "Your own choices, under House rules.";
  sentences($("setup-how"), howTo);
}

function showTarget() {
  if (control("target")) control("target").parentNode.hidden = control("mode").value !== "points";
}

function fill(book) {
  $("options").replaceChildren(...book.options.filter(({ name }) => !TABLE.includes(name)).map(field));
  describe(book);
}

/** `start` may decline the game, and the form then stays open. With `rooms`, it offers online games too. */
export async function showSetup(frame, start, rooms) {
  const { game, rules } = frame.view;
  const book = await ask("rules", rules);
  const chosen = () => ask("rules", `${game} ${words(controls())}`);
  const presets = Object.keys(book.presets).map((preset) => el("option", { value: preset }, capital(preset)));
  const seats = new Seats(frame);
  $("preset").replaceChildren(el("option", { value: "", hidden: "" }, "House rules"), ...presets);
  $("seed").value = "";
  $("setup-error").textContent = "";
  $("setup-title").textContent = `New game of ${capital(game)}`;
  $("table-size").replaceChildren(...book.options.filter(({ name }) => TABLE.includes(name)).map(field));
  showTarget();
  fill(book);
  $("where-to").hidden = !rooms;
  $("where").value = rooms?.where ?? "here";
  $("room-code").value = lastTicket()?.code ?? "";

  const isOnline = () => $("where").value !== "here";
  const showWhere = () => {
    $("setup-form").dataset.where = $("where").value;
    $("start").textContent = { here: "Start", online: "Open a room", join: "Join" }[$("where").value];
    if (isOnline()) seats.invite();
  };
  showWhere();

  let changed = Promise.resolve();
  $("setup-form").onchange = ({ target }) => {
    const { value } = target;
    if (target === $("where")) showWhere();
    if (target.name === "players") seats.resize(Number(value));
    showTarget();
    changed = changed.then(() => trying(async () => {
      if (target === $("preset")) fill(await ask("rules", `${game} ${value}`));
      // Until the rules are accepted they are no preset, so that any preset can be chosen.
      if (target.name) $("preset").value = "";
      describe(await chosen());
    }));
  };
  $("setup-form").onsubmit = async (event) => {
    event.preventDefault();
    await changed;
    trying(async () => {
      if ($("where").value === "join") return rooms.join($("room-code").value);
      const { rules: text } = await chosen();
      if (isOnline()) return rooms.open(text, seats.agents());
      await start(await ask("start", text, $("seed").value.trim() || freshSeed(), ...seats.chosen()));
    });
  };
  $("setup").showModal();
}
