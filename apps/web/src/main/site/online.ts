// One online game on the page: shows each move as it comes, and offers this seat's.
import { news } from "./curtain.ts";
import { $, el } from "./dom.js";
import { keepTicket } from "./door.ts";
import { offerFocus } from "./input.js";
import { capital } from "./labels.js";
import { guests, invitation, showLobby } from "./lobby.ts";
import { notify } from "./notices.js";
import { Pace } from "./pace.js";
import { showPresence } from "./presence.ts";
import { refusal } from "./refusals.js";
import type { Room, Story } from "./room.ts";
import { breaks, ending, headline, showSheet } from "./sheet.js";
import { log, showLog } from "./side.js";
import { advise, button, hush, offer, primary, recount, refuse, say } from "./talk.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";
import { whose } from "./words.js";

export { Room } from "./room.ts";

/** Further behind than this, as after a sleep, the table goes straight to where it stands. */
const MOST_BEHIND = 8;
/** Once the player's own clock runs, a sowing or a score sheet may take only so much of it. */
const GRACE = 3000;
const SHEET_MILLIS = 8000;
const TICK = 250;

const ENDINGS: Record<string, string> = {
  replaced: "Another tab or device has taken this one's place.",
  "table-full": "Every seat in this room is taken.",
  "no-room": "There is no room with this code. It may have expired, or the code may have a slip.",
  "bad-token": "This link no longer holds a seat in this room.",
};

/** What an online game may ask of the page. */
interface App {
  showGame(game: string): void;
  leaveRoom(): void;
  enterRoom(code: string): void;
  reviewOnline(record: string, frame: Story): void;
}

const node = (id: string): HTMLElement => $(id) as HTMLElement;

export class Online {
  frame: Story;
  readonly #room: Room;
  readonly #app: App;
  readonly #clock = setInterval(() => this.#tick(), TICK);
  #table: ReturnType<typeof createTable> | ReturnType<typeof createBoard> | undefined;
  #key = "";
  #pace = new Pace();
    #heldUp = 0;
#busy = false;
  #closed = false;
  #closeSheet: (() => void) | undefined;

  constructor(room: Room, app: App) {
    this.#room = room;
    this.#app = app;
    this.frame = room.whole();
    room.onChange = () => void this.#catchUp();
    node("take-back").onclick = () => room.line.takeBack();
    document.body.classList.add("online");
    void this.#catchUp();
  }

  /** The line stays open, as for a review. */
  close(): void {
    this.#closed = true;
    this.#skip();
    clearInterval(this.#clock);
    showLobby();
    document.body.classList.remove("online");
  }

  /** There is no thinking to show online. */
  explain(): void {}

  press(key: string): boolean {
    const move = this.#table?.moveOfKey(key);
    const control = $({ s: "skip", escape: "cancel" }[key]);
    if (move) this.#play(move);
    else control?.click();
    return Boolean(move ?? control);
  }

  #play(move: string): void {
    const { line, seat } = this.#room;
    const broken = seat >= 0 && !this.#busy && this.#room.whyNot(this.frame, move);
    if (seat < 0) refuse("You are watching this game.");
    else if (line.status !== "open") refuse("Wait until your connection is back.");
    else if (this.#busy) refuse("Wait until the last move has been shown, or tap Skip.");
    else if (broken) refuse(broken.code === "out-of-turn" ? "Wait until it is your turn." : refusal(broken as never));
    else if (line.move(move)) hush();
  }

  #skip(): void {
    this.#pace.skip();
    this.#closeSheet?.();
  }

  #tick(): void {
        this.#heldUp = this.#busy && this.#room.line.canMove ? this.#heldUp + TICK : 0;
    if (this.#heldUp >= GRACE) this.#skip();
    showPresence(this.#room);
  }

  async #catchUp(): Promise<void> {
    if (this.#closed) return;
    showPresence(this.#room);
    if (this.#busy) return;
    this.#setBusy(true);
    for (let next = this.#next(); next; next = this.#next()) await this.#show(next);
    if (this.#closed) return;
    this.#settle();
    this.#setBusy(false);
  }

  #setBusy(busy: boolean): void {
    this.#busy = busy;
    node("table").dataset.busy = `${busy}`;
  }

  /** The next move to show. What cannot be shown move by move is drawn at once. */
  #next(): Story | undefined {
    const room = this.#room;
    if (this.#closed) return undefined;
    if (room.key === this.#key && room.line.guest.seen - this.frame.moves <= MOST_BEHIND) return room.next(this.frame);
    this.#key = room.key;
    this.frame = room.whole();
    const { view, moves } = this.frame;
    this.#app.showGame(room.line.table ? view.game : "");
    const create = view.game === "whyo" ? createBoard : createTable;
    this.#table = moves < 0 ? undefined : create(node("table"), this.frame, (move: string) => this.#play(move));
    this.#invite();
    showLog(this.frame);
    this.#draw();
    return undefined;
  }

  /** The invitation stands in the waiting room, and afterwards beside the table. */
  #invite(): void {
    const key = `${this.#room.code} ${this.#room.seat}`;
    const box = node("invitation");
    if (box.dataset.key !== key) box.replaceChildren(...invitation(this.#room));
    box.dataset.key = key;
    const home = node(this.#table ? "room-box" : "lobby");
    if (box.parentNode !== home) home.prepend(box);
  }

  #draw(): void {
    hush();
    showSheet();
    this.#table?.draw(this.frame);
    recount(this.#table ? news(this.frame, false) : "");
  }

  async #show(next: Story): Promise<void> {
    const step = next.history.at(-1);
    if (!step || !this.#table) return;
    this.frame = next;
    this.#pace = new Pace();
    log(step, next);
    if (step.laps > 0 && this.#pace.shows) {
      hush();
      say(`${capital(whose(next.names[step.seat]))} sowing…`);
      offer(button("skip", "Skip", () => this.#skip()));
      await this.#table.animate(step.events, this.#pace, (text: string) => (node("last").textContent = text));
    }
    if (breaks(step) && !this.#closed) await this.#showBreak();
    if (!this.#closed) this.#draw();
  }

  /** The others may have gone on, so a sheet between deals does not wait for ever. */
  async #showBreak(): Promise<void> {
    hush();
    say(headline(this.frame));
    advise(ending(this.frame));
    offer(primary("go-on", this.frame.view.game === "whyo" ? "Next round" : "Next deal", () => this.#skip()));
    showSheet(this.frame);
    await new Promise<void>((close) => setTimeout((this.#closeSheet = close), SHEET_MILLIS));
  }

  #settle(): void {
    const { line, seat } = this.#room;
    const { view, names, history } = this.frame;
    const leave = button("quit", "Leave", this.#app.leaveRoom);
    node("invitation").hidden = line.status === "ended" || !line.table;
    if (line.status === "ended" || line.table?.phase === "cancelled") return this.#end(leave);
    showLobby(this.#table ? undefined : line.table ? guests(this.#room, this.frame) : []);
    if (!this.#table) {
      say(!line.table ? "Connecting to the room…" : line.table.seats.includes("empty") ? "Send your friends the link or the code." : "Dealing…");
      return offer(leave);
    }
    if (view.outcome) return this.#conclude(leave);
    if (line.refusal) refuse(refusal(line.refusal as never));
    if (!node("shapes").hidden) return;
        const isHelped = line.table?.seats[seat] === "stand-in";
    const hasMove = view.legal.length > 0 && !isHelped;
    say(isHelped ? "Take your seat back to play on." : hasMove ? this.#table.prompt(this.frame) : `Waiting for ${names[view.turn]}…`);
    const missed = history.filter((step) => step.seat === seat).at(-1)?.standIn;
    advise(missed ? `${missed} ${news(this.frame, false).split(missed).at(-1)?.trim()}` : "");
    const calls = this.#table.calls(this.frame) as { move: string; label: string }[];
    offer(calls.map(({ move, label }) => button(move, label, () => this.#play(move), { class: "primary", "data-move": move })), leave);
    if (hasMove) offerFocus(".hand .playable", "#table .playable");
  }

  #conclude(leave: HTMLElement): void {
    const { line, seat } = this.#room;
    const { record, guest: { verdict } } = line;
    const frame = (this.frame = { ...this.frame, record: record ?? "" });
    const hasAsked = line.table?.rematch.includes(seat);
        if (node("result").hidden) notify("");
say(headline(frame));
    advise([ending(frame), verdict && refusal(verdict as never), hasAsked && "Waiting for the others to play again."].filter(Boolean).join(" "));
    offer(
      seat >= 0 && button("again", "Play again", () => line.rematch(), { class: "primary", "aria-disabled": Boolean(hasAsked) }),
      record && button("review", "Review", () => this.#app.reviewOnline(record, frame)),
      leave,
    );
    if (node("result").hidden) showSheet(frame);
  }

  #end(leave: HTMLElement): void {
    const { code, line } = this.#room;
    const cause = line.refusal?.code ?? "";
    const why = ENDINGS[cause] ?? (line.refusal ? refusal(line.refusal as never) : "This room is closed.");
    if (cause !== "replaced") keepTicket({ code });
    hush();
    showSheet();
    recount("");
    showLobby([el("h2", {}, why)]);
    say(cause === "replaced" ? "You are playing somewhere else." : "You have no seat here.");
        if (cause === "no-room") return offer(primary("enter", "Type the code again", () => node("new").click()), leave);
    offer(primary("enter", cause === "replaced" ? "Play here" : "Watch or try again", () => this.#app.enterRoom(code)), leave);
  }
}
