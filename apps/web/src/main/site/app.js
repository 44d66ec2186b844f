// Wires the page's controls, and decides which game is on the table.
import { $, count } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { chooseGame, download } from "./files.js";
import { showHowTo } from "./help.js";
import { hasActed, leaveList, listen, wantFocus } from "./input.js";
import { capital } from "./labels.js";
import { lesson } from "./lessons.js";
import { confirmLoss, guarded, notify } from "./notices.js";
import { SPEEDS } from "./pace.js";
import { freshSeed, showSetup } from "./setup.js";
import { Sitting } from "./sitting.js";
import { flush, load, save, setAside } from "./storage.js";
import { Viewer } from "./viewer.js";

const GAMES = ["whyo", "whot"];

/** What is on the table: a Sitting or a Viewer. */
let sitting;
/** Counts the turns to a game, so that only the latest takes the table. */
let turns = 0;

const current = () => sitting.frame.view.game;
const isPlaying = () => sitting instanceof Sitting && !sitting.lesson;

/** What a game on the table may ask of the page. */
const app = {
  back: guarded(() => {
    notify("");
    wantFocus();
    return turnTo(current());
  }),
  catchUp: guarded(async () => {
    await turnTo(current());
    notify("This game went on in another tab. Here is where it stands now.");
  }),
  learn: guarded(async () => {
    const script = lesson(current());
    const frame = await ask("resume", script.record);
    notify("");
    wantFocus();
    place(frame, () => new Sitting(frame, app, { lesson: script }));
  }),
  review: () => view(sitting.frame),
  adopt: guarded(async ({ record }) => replaceWith(await ask("adopt", record))),
};

function place(frame, create) {
  turns++;
  sitting?.close();
  for (const game of GAMES) $(game).ariaPressed = game === frame.view.game;
  scrollTo(0, 0);
  sitting = create();
}

function sit(frame, saved) {
  if (saved === undefined) {
    save("games", frame.view.game, frame.record);
    save("settings", `read-${frame.view.game}`, 0);
  }
  save("settings", "game", frame.view.game);
  place(frame, () => new Sitting(frame, app, { saved: saved ?? frame.record }));
}

function view(frame, file) {
  notify("");
  wantFocus();
  place(frame, () => new Viewer(frame, app, file));
}

/** The saved game's frame, if there is one that can be read. */
async function resume(game, record) {
  try {
    if (record !== undefined) return await ask("resume", `${record}`);
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    setAside(game, typeof record === "string" ? record : JSON.stringify(record));
    notify(`A new game was started, as the saved one could not be read. ${failure.message}`);
  }
}

async function turnTo(game) {
  const turn = ++turns;
  const record = load().games[game];
  const saved = await resume(game, record);
  const frame = saved ?? (await ask("start", game, freshSeed(), ["human", "medium"]));
  if (turn !== turns) return;
  // A move may have been saved in the meantime.
  if (JSON.stringify(load().games[game]) !== JSON.stringify(record)) return turnTo(game);
  sit(frame, saved && record);
}

/** Puts a game in the saved one's place, but asks first if that is unfinished. */
async function replaceWith(frame) {
  const { game } = frame.view;
  const old = await resume(game, load().games[game]);
  const moves = old?.history.filter((step) => old.people.includes(step.seat)).length;
  const question = `You have made ${count(moves, "move")} in an unfinished game of ${capital(game)}. It will be lost.`;
  if (moves && !old.view.outcome && !(await confirmLoss(question))) return;
  $("setup").close();
  notify("");
  wantFocus();
  sit(frame);
}

async function openFile(file) {
  $("file").value = ""; // So that the same file can be chosen again.
  const game = await chooseGame(file);
  if (!game) return;
  notify("");
  if (game.hasPerson && !game.view.outcome) await app.adopt(game);
  else view(game, file.name);
}

function showThinking(on) {
  $("thinking").checked = on;
  $("panel").hidden = !on;
  sitting?.explain();
}

function catchUpIfBehind() {
  flush();
  if (!document.hidden && sitting?.isBehind) app.catchUp();
}

/** A new version takes over at once if the player has done nothing yet, and otherwise at the next visit. */
async function keepOffline() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => hasActed() || location.reload();
  await serviceWorker.register("offline.js", { updateViaCache: "none" });
}

/** The styles size the board and the cards by the room that the table has. */
new ResizeObserver(([{ contentRect: { width, height } }]) => {
  $("table").style.setProperty("--w", `${width}px`);
  $("table").style.setProperty("--h", `${height}px`);
  $("table").classList.toggle("wide", width > 1.15 * height);
}).observe($("stage"));

flush();
const { settings } = load();
const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
$("speed").value = SPEEDS.includes(settings.speed) ? settings.speed : still ? "instant" : "normal";
showThinking(settings.thinking === true);

for (const game of GAMES) {
  $(game).onclick = guarded(() => {
    if (isPlaying() && current() === game) return turns++;
    notify("");
    return turnTo(game);
  });
}
$("new").onclick = guarded(async () => {
  if (sitting?.lesson) await turnTo(current());
  if (sitting) await showSetup(sitting.frame, replaceWith);
});
$("help").onclick = guarded(() => sitting && showHowTo(sitting.frame));
$("guide").onclick = () => {
  $("how").close();
  app.learn();
};
$("download").onclick = () => sitting && download(sitting.frame);
$("open").onclick = () => $("file").click();
$("file").onchange = () => $("file").files[0] && guarded(openFile)($("file").files[0]);
$("dismiss").onclick = () => notify("");
$("speed").onchange = () => {
  save("settings", "speed", $("speed").value);
  leaveList();
};
$("thinking").onchange = () => {
  showThinking($("thinking").checked);
  save("settings", "thinking", $("thinking").checked);
};
for (const button of document.querySelectorAll("[data-close]")) {
  button.onclick = () => button.closest("dialog").close();
}
listen((key) => sitting?.press(key));
document.addEventListener("visibilitychange", catchUpIfBehind);

if (location.protocol === "file:") notify("Browsers run this page only from a web server: try ./iroko web");
else {
  guarded(async () => {
    await turnTo(GAMES.includes(settings.game) ? settings.game : GAMES[0]);
    keepOffline().catch(() => {}); // Without it, as on a host with no HTTPS, the page needs a connection.
  })();
}
