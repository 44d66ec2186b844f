// The bar above an online table: whose turn it is, how long is left, who is away, and whether the line is down.
import { $ } from "./dom.js";
import { capital } from "./labels.js";
import type { Room } from "./room.ts";
import { listed, whose } from "./words.js";

const HURRY = 10_000;

function set(id: string, text: string): void {
  const node = $(id) as HTMLElement;
  if (node.textContent !== text) node.textContent = text;
}

function company(room: Room): string {
  const { names, line: { table, wentBack, storageFailure } } = room;
  const { seats = [], rematch = [], phase = "" } = table ?? {};
  const who = (status: string): string[] => names.filter((_, seat) => seats[seat] === status && seat !== room.seat);
  const said = (all: string[], one: string, several: string): string => (all.length ? `${listed(all)} ${all.length > 1 ? several : one}.` : "");
  const helped = who("stand-in");
  if (phase === "playing" && seats[room.seat] === "stand-in") return "A machine is playing for you.";
  return [
    said(who("away"), "is away", "are away"),
    phase === "playing" && helped.length ? `A machine plays for ${listed(helped)}.` : "",
    said(who("left"), "has left", "have left"),
    said(names.filter((_, seat) => rematch.includes(seat) && seat !== room.seat), "wants to play again", "want to play again"),
    wentBack ? "The server lost the last moves." : "",
    storageFailure ? "Your seat is not saved, so do not reload." : "",
  ].filter(Boolean).join(" ") || (room.seat < 0 ? "You are watching." : "");
}

export function showPresence(room: Room): void {
  const { status, table, millisLeft, guest } = room.line;
  const isLive = status === "open" && table?.phase === "playing";
    const isHelped = isLive && table.seats[room.seat] === "stand-in";
const turn = isLive ? (guest.view?.turn ?? -1) : -1;
  const line = { connecting: "Connecting…", down: "Your connection is down.", ended: "", open: `Room ${room.code}` }[status];
    set("turn", turn < 0 ? line : `${capital(whose(isHelped && turn === room.seat ? "the machine" : room.names[turn]))} turn`);
  set("clock", turn < 0 || millisLeft === undefined ? "" : `${Math.ceil(millisLeft / 1000)} s`);
  set("company", status === "open" ? company(room) : status === "down" ? "Trying again. Your seat is kept." : "");
  $("presence")?.classList.toggle("alarm", status === "down" || (turn === room.seat && (millisLeft ?? HURRY) < HURRY));
  ($("take-back") as HTMLElement).hidden = !isHelped;
}
