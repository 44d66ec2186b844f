// Wires the page's controls, and decides which game is on the table.
import { backupText, isBackup, restore } from "./backup.ts";
import { $, count } from "./dom.js";
import { codeIn, keepTicket, openRoom, ticketFor } from "./door.ts";
import { Outage, Refusal, ask } from "./engine.js";
import { chooseGame, download, textOf } from "./files.js";
import { showHowTo } from "./help.js";
import { hasActed, leaveList, listen, wantFocus } from "./input.js";
import { showKeeping } from "./install.ts";
import { capital } from "./labels.js";
import { lesson } from "./lessons.js";
import { confirmLoss, guarded, notify } from "./notices.js";
import { SPEEDS } from "./pace.js";
import { freshSeed, showSetup } from "./setup.js";
import { showBest } from "./side.js";
import { Sitting } from "./sitting.js";
import { flush, load, save, setAside } from "./storage.js";
import { Viewer } from "./viewer.js";

const GAMES = ["whyo", "whot"];

/** Only the build that an online server serves has this part. */
const loadOnline = import.meta.env.MODE === "online" && (() => import("./online.ts"));

/** What is on the table: a Sitting, a Viewer or an Online. */
let sitting;
/** The online room that this tab is in, if any, and what puts it on the table. */
let room;
let showRoom;
/** Counts the turns to a game, so that only the latest takes the table. */
let turns = 0;

const current = () => sitting.frame.view.game;
const isPlaying = () => sitting instanceof Sitting && !sitting.lesson;

/** What a game on the table may ask of the page. */
const app = {
  back: guarded(() => {
    notify("");
    wantFocus();
    return room ? showRoom() : turnTo(current());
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
  adopt: guarded(async ({ record }, moves = Infinity) => replaceWith(await ask("adopt", record, moves))),
  showGame(shown) {
    for (const game of GAMES) $(game).ariaPressed = game === shown;
  },
  enterRoom: guarded(enterRoom),
  leaveRoom: guarded(async () => {
    const game = current();
    if (await mayLeaveRoom(true)) await turnTo(game);
  }),
  reviewOnline: guarded(async (record, { agents, names, near }) => view(await ask("own", record, agents, names, near))),
};

async function enterRoom(code) {
  if (room?.code === code && room.line.status !== "ended") return $("setup").close();
  const ticket = await ticketFor(code);
  if (!ticket) return;
  const { Online, Room } = await loadOnline().catch((cause) => {
    throw new Outage("The game could not be downloaded. Check your connection.", { cause });
  });
  if (!(await mayLeaveRoom(false))) return;
  room = await Room.enter(ticket).catch((cause) => {
    throw new Refusal("This link is damaged or cut short. Ask for it again.", { cause });
  });
  keepTicket(ticket);
  history.replaceState(null, "", `?room=${code}`);
  $("setup").close();
  notify("");
  showRoom = () => place({ view: {} }, () => new Online(room, app));
  showRoom();
}

/** Ends the line to any room, but asks first if its game is on. Only `forGood` gives the seat of such a game up. */
async function mayLeaveRoom(forGood) {
  if (!room) return true;
  const { line, seat } = room;
  const isOn = seat >= 0 && line.status !== "ended" && line.table.phase === "playing" && line.table.seats[seat] !== "left";
  const question = forGood
    ? ["You lose it, and cannot come back.", ["Give up this online game?", "Stay", "Give up"]]
    : [`A machine plays for you until you come back: choose New, and then “I have a code”.`, ["Step away from this online game?", "Stay", "Step away"]];
  if (isOn && !(await confirmLoss(...question))) return false;
  // A seat in the waiting room is freed for whoever comes next.
  const givesUp = seat >= 0 && (isOn ? forGood : line.table.phase !== "over") && line.leave();
  if (givesUp) keepTicket({ code: room.code });
  room.onChange = () => {};
  setTimeout(() => line.close(), givesUp ? 3000 : 0);
  room = undefined;
  history.replaceState(null, "", location.pathname);
  return true;
}

function place(frame, create) {
  turns++;
  sitting?.close();
  app.showGame(frame.view.game);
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
  if (moves && !old.view.outcome && old.record !== frame.record && !(await confirmLoss(question))) return;
  if (!(await mayLeaveRoom(false))) return;
  $("setup").close();
  notify("");
  wantFocus();
  sit(frame);
}

async function openFile(file) {
  $("file").value = ""; // So that the same file can be chosen again.
  const text = await textOf(file);
  if (isBackup(text)) return loadAll(file.name, text);
  const game = await chooseGame(file, text);
  if (!game || !(await mayLeaveRoom(false))) return;
  notify("");
  if (game.hasPerson && !game.view.outcome) await app.adopt(game);
  else view(game, file.name);
}

async function loadAll(name, text) {
  let { games, damaged } = restore(name, text);
  for (const record of games) {
    const frame = await ask("resume", `${record}`).catch((failure) => {
      if (!(failure instanceof Refusal)) throw failure;
      damaged++;
    });
    if (frame?.moves) await replaceWith(frame);
  }
  refreshBest();
  notify(`${name} is loaded${damaged ? `, but for ${count(damaged, "damaged part")}` : ""}. Of two scores, the higher is kept.`);
}

const refreshBest = () => sitting && showBest(sitting.frame);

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
  $(game).onclick = guarded(async () => {
    if ((isPlaying() || room) && current() === game) return turns++;
    if (!(await mayLeaveRoom(false))) return;
    notify("");
    return turnTo(game);
  });
}
$("new").onclick = guarded(async () => {
  if (sitting?.lesson) await turnTo(current());
  const rooms = loadOnline && {
    where: !room ? "here" : room.line.table ? "online" : "join",
    open: async (rules, agents) => enterRoom(await openRoom(rules, agents)),
    join: (text) => enterRoom(codeIn(text)),
  };
  if (sitting) await showSetup(sitting.frame, replaceWith, rooms);
});
$("help").onclick = guarded(() => sitting && showHowTo(sitting.frame));
$("guide").onclick = () => {
  $("how").close();
  app.learn();
};
$("download").onclick = guarded(() => sitting && download(`${current()}.txt`, sitting.frame.record));
$("backup").onclick = () => download("iroko.json", backupText());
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
addEventListener("storage", refreshBest);
showKeeping();

if (location.protocol === "file:") notify("Browsers run this page only from a web server: try ./iroko web");
else {
  guarded(async () => {
    const code = loadOnline && new URLSearchParams(location.search).get("room");
    if (code) await app.enterRoom(code.toUpperCase().replace(/\W/g, ""));
    if (!room) await turnTo(GAMES.includes(settings.game) ? settings.game : GAMES[0]);
    keepOffline().catch(() => {}); // Without it, as on a host with no HTTPS, the page needs a connection.
  })();
}
