// The panel that shows the machines' decisions since the player's last move, each by that machine's own scores.
import { $, el } from "./dom.js";
import { ask } from "./engine.js";
import { levelName } from "./labels.js";
import { guarded } from "./notices.js";
import { plain, reasons } from "./words.js";

let latest;

/** Whether the panel would give away cards that a machine has held in this game. */
export const showsCards = ({ view, history, machines }) =>
  !$("panel").hidden && view.game === "whot" && history.some((step) => machines.includes(step.seat));

function scores({ move, candidates, label }, labels) {
  const rows = [...candidates].sort((a, b) => a.rank - b.rank).map((candidate) =>
    el(
      "tr",
      { class: candidate.move === move ? "chosen" : "" },
      el("th", { scope: "row" }, el("span", {}, labels[candidate.move]), el("small", {}, reasons(candidate.reasons, labels))),
      el("td", {}, candidate.figure.text),
    ),
  );
  return el("table", {}, el("caption", {}, plain(label, labels)), el("tbody", {}, rows));
}

function thought({ seat, move, decision }, { names, labels, agents, hasPerson }) {
  const who = hasPerson ? `${names[seat]} (${levelName(agents[seat])})` : names[seat];
  const why = decision ? plain(decision.why, labels) : "This machine would choose otherwise now, so its scores for that move are not known.";
  return el(
    "div",
    { class: "thought" },
    el("p", {}, `${who} chose: `, el("b", {}, labels[move]), `. ${why}`),
    decision ? [scores(decision, labels), el("p", { class: "effort" }, plain(decision.effort, labels))] : [],
  );
}

/** Works the reasons out only while the panel is open. */
export const explain = guarded(async (frame) => {
  latest = frame;
  $("reasons").replaceChildren();
  if ($("panel").hidden) return;
  $("secret").hidden = frame.view.game === "whyo";
  $("reasons").ariaBusy = true;
  const { thoughts } = await ask("thoughts", frame.record, frame.view.seat);
  if (frame !== latest) return;
  const none = el("p", {}, "Nothing to show until a machine moves.");
  $("reasons").replaceChildren(...(thoughts.length ? thoughts.map((each) => thought(each, frame)) : [none]));
  $("reasons").ariaBusy = false;
});
