// The panel that shows the machine's decisions since the player's last move.
import { $, el } from "./dom.js";
import { ask } from "./engine.js";
import { guarded } from "./notices.js";
import { figure, moveName, reason, reasons } from "./words.js";

const WORTH_A_WORD = { chance: 0.03, counters: 2 };

let latest;

function remark({ move, analysis, decision }) {
  if (analysis.candidates.length === 1) return reason({ code: "forced" });
  if (decision?.note) return reason(decision.note);
  if (decision?.random) return reason({ code: "random" });
  const scoreOf = (name) => analysis.candidates.find((each) => each.move === name).score;
  return scoreOf(analysis.move) - scoreOf(move) >= WORTH_A_WORD[analysis.unit] ? "A longer look prefers another move." : "";
}

function thought(each, { names, view }) {
  const { unit, candidates } = each.analysis;
  const chance = ["knock-out", "play-on"].includes(view.mode) ? "Chance" : "Chance to win";
  const heading = [el("th", {}, "Move"), el("th", {}, unit === "chance" ? chance : "Lead at round's end")];
  const rows = candidates.map((candidate) =>
    el(
      "tr",
      { class: candidate.move === each.move ? "chosen" : "" },
      el("th", { scope: "row" }, el("span", {}, moveName(candidate.move)), el("small", {}, reasons(candidate.reasons))),
      el("td", {}, figure(candidate, unit)),
    ),
  );
  return el(
    "div",
    { class: "thought" },
    el("p", {}, `${names[each.seat]} chose: `, el("b", {}, moveName(each.move)), `. ${remark(each)}`),
    el("table", {}, el("thead", {}, el("tr", {}, heading)), el("tbody", {}, rows)),
  );
}

/** Works the reasons out only while the panel is open. With no frame, it shows the last one's. */
export const explain = guarded(async (frame = latest) => {
  latest = frame;
  if ($("panel").hidden || !frame) return;
  $("secret").hidden = frame.view.game === "whyo";
  $("reasons").ariaBusy = true;
  const { thoughts } = await ask("thoughts", frame.record);
  if (frame !== latest) return;
  const none = el("p", {}, "Nothing to show until it moves.");
  $("reasons").replaceChildren(...(thoughts.length ? thoughts.map((each) => thought(each, frame)) : [none]));
  $("reasons").ariaBusy = false;
});
