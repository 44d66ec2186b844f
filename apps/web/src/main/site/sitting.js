// One game on the page: takes the human's moves, asks for the machine's, and shows each.
import { $ } from "./dom.js";
import { Outage, Refusal, ask } from "./engine.js";
import { offerFocus, wantFocus } from "./input.js";
import { levelName, terms } from "./labels.js";
import { notify } from "./notices.js";
import { Pace } from "./pace.js";
import { breaks, ending, headline, showSheet, worth } from "./sheet.js";
import { hasWon, log, noteWin, showBest, showLog } from "./side.js";
import { load, save } from "./storage.js";
import { advise, button, hush, mark, offer, primary, recount, refuse, say } from "./talk.js";
import { explain } from "./thinking.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";
import { figure, moveName, reasons, story } from "./words.js";

export class Sitting {
  #closed = false;
  #busy = false;
  #pace = new Pace();
  #table;
  #app;
  /** The record as storage had it when this tab last looked. */
  #saved;
  /** Whether a score sheet waits to be read. */
  #paused;

  /** A guided game has a `lesson`, and is never saved. */
  constructor(frame, app, { saved, lesson }) {
    this.frame = frame;
    this.lesson = lesson;
    this.#app = app;
    this.#saved = saved;
    const create = frame.view.game === "whyo" ? createBoard : createTable;
    this.#table = create($("table"), frame, (move) => this.play(move));
    this.#paused = breaks(frame.history.at(-1));
    showBest(frame.view.game);
    this.#redraw();
    this.#run(async () => {});
  }

  /** Lets another game take the page. */
  close() {
    this.#closed = true;
    this.#pace.skip();
  }

  /** Whether another tab has saved this game since. */
  get isBehind() {
    const stored = load().games[this.frame.view.game];
    return !this.lesson && typeof stored === "string" && stored !== this.#saved;
  }

  press(key) {
    const move = this.#table.moveOfKey(key);
    const control = $({ u: "undo", "?": "hint", s: "skip", escape: "cancel" }[key]);
    if (move) this.play(move);
    else control?.click();
    return Boolean(move || control);
  }

  play(move) {
    const wanted = this.lesson?.moves[this.frame.moves];
    if (this.#busy) refuse("Wait until it is your turn.");
    else if (this.#paused || this.frame.view.outcome) return;
    else if (wanted && move !== wanted && this.frame.view.legal.includes(move)) {
      advise(`That is allowed, but follow the guide for now. ${moveName(wanted)} is marked.`);
    } else this.#run(async () => this.#show(await ask("play", this.frame.record, move)));
  }

  /** Does one thing, and then plays the machines until it is the human's turn. */
  async #run(first) {
    if (this.#busy) return;
    this.#setBusy(true);
    this.#pace = new Pace();
    hush();
    let after;
    try {
      after = await first();
      while (!this.#closed && !this.#paused && !this.frame.view.outcome && !this.#hasChoice()) {
        await this.#show(await this.#moveOn());
      }
      if (!this.#closed) refuse("");
    } catch (failure) {
      if (this.#closed) return;
      if (failure instanceof Refusal) refuse(failure.message);
      else if (failure instanceof Outage) notify(failure.message, () => this.#closed || this.#run(async () => {}));
      else throw failure;
    }
    if (this.#closed) return;
    this.#settle();
    after?.();
    this.#setBusy(false);
  }

  #hasChoice() {
    return !["", "pass"].includes(this.frame.view.legal.join());
  }

  /** A machine's move, or a pass that the human has no choice but to make. */
  async #moveOn() {
    const { record, moves, names, view } = this.frame;
    if (view.turn === view.seat) return ask("play", record, "pass");
    say(`${names[view.turn]} is thinking…`);
    this.#offerSkip();
    const next = this.lesson ? ask("follow", record, this.lesson.moves[moves]) : ask("think", record);
    return (await Promise.all([next, this.#pace.wait(800)]))[0];
  }

  #offerSkip() {
    const wasThere = $("game").contains(document.activeElement);
    if (!$("skip")) offer(this.#pace.shows && button("skip", "Skip", () => this.#pace.skip()), this.#aids(false, false));
    if (wasThere && !$("table").contains(document.activeElement)) offerFocus("#skip");
  }

  #setBusy(busy) {
    this.#busy = busy;
    $("table").dataset.busy = busy;
  }

  /** Saves the frame and takes it as the game, unless another tab has gone on. */
  #keep(frame) {
    if (this.#closed) return false;
    if (this.isBehind) {
      this.close();
      this.#app.catchUp();
      return false;
    }
    this.frame = frame;
    if (!this.lesson) save("games", frame.view.game, (this.#saved = frame.record));
    return true;
  }

  /** The move is saved before it is shown, so that a reload in between loses nothing. */
  async #show(next) {
    const { step, names, view } = next;
    if (!this.#keep({ ...next, history: [...this.frame.history, step] })) return;
    this.isBest = view.outcome?.winner === view.seat && !next.unscored && !this.lesson && noteWin(next);
    this.#paused = breaks(step);
    log(step, names);
    say(step.laps ? `${names[step.seat]} ${step.seat === view.seat ? "are" : "is"} sowing…` : "…");
    this.#offerSkip();
    await this.#table.animate(step.events, this.#pace, (text) => ($("last").textContent = text));
    if (this.#closed) return;
    this.#retell();
    if (!this.#paused) this.#table.draw(this.frame);
    if (this.#paused || view.outcome) await this.#pace.wait(900);
    if (view.game === "whyo") this.#pace = new Pace(); // Skip is for one sowing.
  }

  /** Tells what has happened since the human's last move. */
  #retell() {
    const { history, names, view } = this.frame;
    const recent = history.slice(-8);
    const own = recent.map((step) => step.seat).lastIndexOf(view.seat);
    const from = Math.max(0, own, recent.map(breaks).lastIndexOf(true));
    const fresh = (step) => ({ ...step, laps: 0, events: step.events.slice(step.events.findIndex((event) => event.kind.startsWith("new-"))) });
    const told = recent.slice(from).map((step) => story(breaks(step) && !this.#paused ? fresh(step) : step, names));
    recount(told.join(" "));
  }

  #redraw() {
    showSheet();
    showLog(this.frame);
    this.#retell();
    this.#table.draw(this.frame);
  }

  /** Shows what the human can do now. */
  #settle() {
    const { frame, lesson } = this;
    const against = `${frame.unscored ? "Unscored · " : ""}${levelName(frame.level)} · ${terms(frame)}`;
    $("terms").textContent = lesson ? "Guided game" : against;
    explain(frame);
    if (frame.view.outcome || this.#paused) return this.#conclude();
    say(frame.view.legal.length ? this.#table.prompt(frame) : "The game is paused.");
    const calls = this.#table.calls(frame).map(([move, label]) =>
      button(move, label, () => this.play(move), { class: "primary", "data-move": move }),
    );
    if (lesson) {
      offer(this.#aids());
      advise(lesson.advice[frame.moves]);
      mark(lesson.moves[frame.moves], "advised");
    } else {
      const hasMoved = frame.history.some((step) => step.seat === frame.view.seat);
      const learn = !hasMoved && !hasWon(frame.view.game) && !calls.length && primary("learn", "Learn to play", this.#app.learn);
      offer(calls, learn, this.#aids(hasMoved, true));
    }
    offerFocus("#table .advised", ".hand .playable", "#table .playable", "#buttons button");
  }

  /** Undo and Hint keep their places, so that a late tap on Skip cannot cost the score. */
  #aids(canUndo, canHint) {
    if (this.lesson) return [button("quit", "Leave the guide", this.#app.back)];
    return [
      button("undo", "Undo", () => this.#undo(), { "aria-disabled": !canUndo }),
      button("hint", "Hint", () => this.#hint(), { "aria-disabled": !canHint }),
    ];
  }

  #undo() {
    this.#run(async () => {
      if (this.#keep(await ask("undo", this.frame.record))) this.#redraw();
      return () => advise("Your move is taken back. This game will set no best score.");
    });
  }

  #hint() {
    this.#run(async () => {
      say("Looking for a good move…");
      const { advice, record } = await ask("hint", this.frame.record);
      this.#keep({ ...this.frame, record, unscored: "hint" });
      const best = advice.candidates.find((each) => each.move === advice.move);
      const outlook = advice.unit === "chance" ? "Your chance to win" : "Your likely lead at the round's end";
      return () => {
        advise(`Hint: ${moveName(best.move)} (${reasons(best.reasons)}). ${outlook}: ${figure(best, advice.unit)}.`);
        mark(best.move, "advised");
      };
    });
  }

  #goOn() {
    if (this.#busy) return;
    this.#paused = false;
    this.#redraw();
    wantFocus();
    this.#run(async () => {});
  }

  #conclude() {
    const { frame, lesson } = this;
    const { outcome, seat: you, game } = frame.view;
    say(headline(frame));
    showSheet(frame);
    advise(lesson?.closing ?? (outcome?.winner === you ? worth(frame, this.isBest) : ending(frame)));
    if (!outcome) offer(primary("go-on", game === "whyo" ? "Next round" : "Next deal", () => this.#goOn()));
    else if (lesson) offer(primary("leave", "Play a real game", this.#app.back));
    else offer(primary("again", "Play again", () => $("new").click()), button("review", "Review", this.#app.review));
    scrollTo(0, 0);
    wantFocus();
    offerFocus("#buttons .primary");
  }
}
