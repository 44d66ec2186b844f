// The way into a room: opening one, and asking a newcomer's name.
import { $ } from "./dom.js";
import { Outage, Refusal } from "./engine.js";
import { refusal } from "./refusals.js";
import type { Ticket } from "./room.ts";
import { HUMAN } from "./seating.ts";
import { load, save } from "./storage.js";

const PATIENCE = 10_000;

/** Opens a room in which each person's seat is free, and gives its code. */
export async function openRoom(rules: string, agents: string[]): Promise<string> {
  const machines = [...agents.keys()].filter((seat) => agents[seat] !== HUMAN);
  const body = JSON.stringify({ rules, machines, players: Object.fromEntries(machines.map((seat) => [seat, agents[seat]])) });
  const { ok, answer } = await fetch("rooms", { method: "POST", body, signal: AbortSignal.timeout?.(PATIENCE) })
    .then(async (response) => ({ ok: response.ok, answer: (await response.json()) as { code: string; text: string; arguments: { moveNumber: 0 } } }))
    .catch((cause: unknown) => {
      throw new Outage("The server did not answer. Check your connection, and try again.", { cause });
    });
  if (!ok) throw new Refusal(refusal(answer));
  return answer.code;
}

/** The code in what a player typed or pasted, which may be a whole link. */
export function codeIn(text: string): string {
  const code = (/room=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[\s.-]/g, "").toUpperCase();
  if (!/^[A-Z0-9]{6}$/.test(code)) throw new Refusal("A room's code has six letters. Check it, and try again.");
  return code;
}

/** The last room that this browser was in. */
export const lastTicket = (): Ticket | undefined => (load().settings as { room?: Ticket }).room;

export const keepTicket = (ticket: Ticket): void => save("settings", "room", ticket);

/** Asks for a name, unless this browser has a seat in that room or its link brings one. Gives nothing on Cancel. */
export async function ticketFor(code: string): Promise<Ticket | undefined> {
  const token = /^#seat=([\w-]+)/.exec(location.hash)?.[1];
  const last = lastTicket();
  if (token) return { code, token };
  if (last?.code === code && (last.name || last.token)) return last;
  const dialog = $("door") as HTMLDialogElement;
  const name = $("own-name") as HTMLInputElement;
  ($("door-title") as HTMLElement).textContent = `Room ${code}`;
  name.value = `${(load().settings as { name?: string }).name ?? ""}`;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => (dialog.onclose = closed));
  if (dialog.returnValue !== "sit") return dialog.returnValue ? { code } : undefined;
  save("settings", "name", name.value.trim());
  return { code, name: name.value.trim() };
}
