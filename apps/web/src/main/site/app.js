// Wires the page's controls, and decides which game is on the table.
import { $, el } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { SPEEDS } from "./pace.js";
import { freshSeed, showHowTo, showSetup } from "./setup.js";
import { Sitting } from "./sitting.js";
import { load, onTrouble, save, setAside } from "./storage.js";

const GAMES = ["whyo", "whot"];
const LARGEST_FILE = 2_000_000;

let sitting;

function notify(text) {
  $("notice-text").textContent = text;
  $("notice").hidden = !text;
}

/** An action whose refusal is shown to the player. */
const guarded =
  (action) =>
  async (...args) => {
    try {
      await action(...args);
    } catch (failure) {
      notify(failure.message);
      if (!(failure instanceof Refusal)) throw failure;
    }
  };

function sit(frame) {
  sitting?.close();
  save("settings", "game", frame.view.game);
  for (const game of GAMES) $(game).ariaPressed = game === frame.view.game;
  $("terms").textContent = `Against ${frame.level} · ${frame.view.rules}`;
  sitting = new Sitting(frame);
}

async function turnTo(game) {
  await ask("rules", game); // If the engine cannot run, no save is at fault.
  const record = load().games[game];
  try {
    if (record !== undefined) return sit(await ask("resume", `${record}`));
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    setAside(game, record);
    notify(`A new game was started, as the saved one could not be read: ${failure.message}`);
  }
  sit(await ask("start", game, "human,medium", freshSeed()));
}

async function openFile() {
  const [file] = $("file").files;
  if (!file) return;
  $("file").value = ""; // So that the same file can be chosen again.
  if (file.size > LARGEST_FILE) throw new Refusal(`${file.name} is over 2 MB: too large for one game.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const frame = await ask("open", file.name, Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
  notify("");
  sit(frame);
}

function download() {
  const { record, view: { game } } = sitting.frame;
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  el("a", { href, download: `${game}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showThinking(on) {
  $("thinking").checked = on;
  $("panel").hidden = !on;
}

onTrouble(notify);
const { settings } = load();
const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
$("speed").value = SPEEDS.includes(settings.speed) ? settings.speed : still ? "instant" : "normal";
showThinking(settings.thinking === true);

for (const game of GAMES) $(game).onclick = guarded(() => turnTo(game));
$("new").onclick = guarded(() => sitting && showSetup(sitting.frame, sit));
$("help").onclick = guarded(() => sitting && showHowTo(sitting.frame.view.rules));
$("download").onclick = () => sitting && download();
$("open").onclick = () => $("file").click();
$("file").onchange = guarded(openFile);
$("dismiss").onclick = () => notify("");
$("speed").onchange = () => save("settings", "speed", $("speed").value);
$("thinking").onchange = () => {
  showThinking($("thinking").checked);
  save("settings", "thinking", $("thinking").checked);
};
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => button.closest("dialog").close();
}
addEventListener("keydown", (event) => {
  const elsewhere = event.target.closest?.("dialog, select");
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (!elsewhere && !chord && !event.repeat) sitting?.press(event.key.toLowerCase());
});

if (location.protocol === "file:") notify("Browsers run this page only from a web server: try ./iroko web");
else guarded(turnTo)(GAMES.includes(settings.game) ? settings.game : GAMES[0]);
