// What covers an online table before the deal, and once its line has ended.
import { $, el } from "./dom.js";
import { capital, levelName, terms } from "./labels.js";
import { notify } from "./notices.js";
import type { Room, Story } from "./room.ts";
import { button } from "./talk.js";

/** Hands a link to the phone's sharing sheet, or else copies it. */
async function share(field: HTMLInputElement, control: HTMLElement): Promise<void> {
  field.select();
  try {
    if (navigator.share) return await navigator.share({ url: field.value });
    await navigator.clipboard.writeText(field.value);
    control.textContent = "Copied";
  } catch (failure) {
    if ((failure as Error).name !== "AbortError") notify("The link is selected. Copy it from there.");
  }
}

function link(id: string, label: string, address: string): HTMLElement {
  const field = el("input", { id, readonly: "", value: address, "aria-label": label }) as HTMLInputElement;
  const control = button(`share-${id}`, "share" in navigator ? "Send" : "Copy", () => share(field, control)) as HTMLElement;
  return el("div", { class: "seat" }, field, control);
}

/** The room's code and links, for the waiting room and for beside the table. */
export function invitation(room: Room): HTMLElement[] {
  const device = room.seat >= 0 && el(
    "details",
    {},
    el("summary", {}, "Go on with another device"),
    el("small", {}, "Whoever opens this link has your seat and sees your cards, so send it only to yourself."),
    link("private-link", "The link to your own seat", room.privateLink),
  );
  return [el("h2", {}, "Room ", el("b", { id: "code" }, room.code)), link("link", "The room's link", room.link), ...(device ? [device] : [])];
}

/** Who has come so far. */
export function guests(room: Room, frame: Story): HTMLElement[] {
  const rows = (room.line.table?.seats ?? []).map((status, seat) => {
    const said = status === "machine" ? levelName(frame.agents[seat]) : status;
    return el("li", {}, status === "empty" ? "A free seat" : `${frame.names[seat]} (${said})`);
  });
  return [el("p", {}, `${capital(frame.view.game)} · ${terms(frame)}`), el("ol", { id: "guests" }, rows)];
}

/** With no parts, it uncovers the table. The invitation is left alone while it stands, as someone may be copying it. */
export function showLobby(parts?: HTMLElement[]): void {
  ($("lobby") as HTMLElement).hidden = !parts;
  $("table")?.classList.toggle("curtained", Boolean(parts));
  $("lobby-news")?.replaceChildren(...(parts ?? []));
}
