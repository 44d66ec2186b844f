// One game on the page: takes the people's moves, asks for the machines', and shows each.
import { news, showCurtain } from "./curtain.ts";
import { $ } from "./dom.js";
import { Outage, Refusal, ask } from "./engine.js";
import { SPECTATOR } from "./frames.ts";
import { offerFocus, wantFocus } from "./input.js";
import { askToKeep, keepingAdvice } from "./install.ts";
import { company, terms } from "./labels.js";
import { guarded, notify } from "./notices.js";
import { Pace } from "./pace.js";
import { breaks, ending, headline, showSheet } from "./sheet.js";
import { hasWon, log, noteWin, showBest, showLog, worth } from "./side.js";
import { load, save } from "./storage.js";
import { advise, button, hush, mark, offer, primary, recount, refuse, say } from "./talk.js";
import { explain, showsCards } from "./thinking.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";
import { choice, is, plain } from "./words.js";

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
  /** Whether a machine's move is being chosen or shown. */
  #machineMoves = false;

  /** A guided game has a `lesson`, and is never saved. */
  constructor(frame, app, { saved, lesson }) {
    this.frame = frame;
    this.lesson = lesson;
    this.#app = app;
    this.#saved = saved;
    const create = frame.view.game === "whyo" ? createBoard : createTable;
    this.#table = create($("table"), frame, (move) => this.play(move));
    this.#paused = breaks(frame.history.at(-1)) && load().settings[`read-${frame.view.game}`] !== frame.moves;
    showBest(frame);
    this.#redraw();
    this.#run();
  }

  /** Lets another game take the page. */
  close() {
    this.#closed = true;
    this.#pace.skip();
    showCurtain();
  }

  /** Whether another tab has saved this game since. */
  get isBehind() {
    const stored = load().games[this.frame.view.game];
    return !this.lesson && typeof stored === "string" && stored !== this.#saved;
  }

  /** Whether a person is to move, and has yet to take the screen. */
  get #isCurtained() {
    const { people, view } = this.frame;
    return !this.#paused && people.includes(view.turn) && view.seat !== view.turn;
  }

  /** Whether a guided game has had its last move. */
  get #isTaught() {
    return this.frame.moves === this.lesson?.moves.length;
  }

  press(key) {
    const move = this.#table.moveOfKey(key);
    const control = $({ u: "undo", "?": "hint", s: "skip", escape: "cancel" }[key]);
    if (move) this.play(move);
    else control?.click();
    return Boolean(move || control);
  }

  play(move) {
    const { record, moves, view } = this.frame;
    const wanted = this.lesson?.moves[moves];
    if (this.#busy && this.#machineMoves) refuse(view.places?.[view.seat] ? "" : "Wait until it is your turn.");
    else if (this.#busy) refuse(view.game === "whyo" && $("skip") ? "Wait until the sowing ends, or tap Skip." : "");
    else if (this.#paused || this.#isCurtained || view.outcome || this.#isTaught) return;
    else if (!view.legal.includes(move)) this.#sayWhyNot(move);
    else if (wanted && move !== wanted) refuse("That is allowed, but follow the guide for now.");
    else {
      notify("");
      if (!this.lesson) askToKeep();
      this.#run(async () => this.#show(await ask("play", record, move, view.seat)));
    }
  }

  /** The table stays open meanwhile, so that a legal move straight after is not lost. */
  #sayWhyNot = guarded(async (move) => {
    const { frame } = this;
    await ask("play", frame.record, move, frame.view.seat).catch((failure) => {
      if (!(failure instanceof Refusal)) throw failure;
      if (!this.#closed && !this.#busy && frame === this.frame) refuse(failure.message);
    });
  });

  /** Brings the machine's thinking up to date, as when its panel has been opened. */
  explain() {
    this.#run();
  }

  /** Does one thing, and then plays on until a person has a choice. The thing may return a last word. */
  async #run(first = async () => {}) {
    if (this.#busy) return;
    this.#setBusy(true);
    this.#pace = new Pace();
    refuse("");
    let after;
    try {
      after = await first();
      await this.#playOn();
      if (!this.#closed) refuse("");
    } catch (failure) {
      if (this.#closed) return;
      if (failure instanceof Refusal) refuse(failure.message);
      else if (failure instanceof Outage) notify(failure.message, () => this.#closed || this.#run());
      else throw failure;
    }
    if (this.#closed) return;
    this.#machineMoves = false;
    this.#settle();
    after?.();
    this.#setBusy(false);
  }

  async #playOn() {
    while (!this.#closed && !this.frame.view.outcome) {
      const { record, people, unscored, view: { seat, turn, legal } } = this.frame;
      if (!unscored && !this.lesson && showsCards(this.frame)) await this.#unscore("thinking");
      else if (this.#paused || this.#isTaught) return;
      else if (people.length > 1 && seat !== turn && seat !== SPECTATOR) await this.#handTo(SPECTATOR);
      else if (!people.includes(turn)) await this.#show(await this.#think());
      else if (legal.join() === "pass") await this.#show(await ask("play", record, "pass", seat));
      else return;
    }
  }

  async #think() {
    const { record, moves, names, view: { seat, turn } } = this.frame;
    this.#machineMoves = true;
    say(`${names[turn]} ${is(names[turn])} thinking…`);
    this.#offerSkip();
    const next = this.lesson ? ask("play", record, this.lesson.moves[moves], turn) : ask("think", record, seat);
    return (await Promise.all([next, this.#pace.wait(800)]))[0];
  }

  /** Shows the table as one of several people sees it, or as all of them may. */
  async #handTo(seat) {
    if (this.#keep(await ask("resume", this.frame.record, seat))) this.#redraw();
  }

  async #unscore(why) {
    const { record, history, view } = this.frame;
    this.#keep({ ...(await ask("unscore", record, why, view.seat)), history });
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
    const { step, names, machines, view } = next;
    if (!this.#keep({ ...next, history: [...this.frame.history, step] })) return;
    this.isBest ||= next.score > 0 && !next.unscored && !this.lesson && noteWin(next);
    this.#paused = breaks(step);
    hush();
    log(step, next);
    say(step.laps ? `${names[step.seat]} ${is(names[step.seat])} sowing…` : "…");
    this.#offerSkip();
    if (view.game === "whyo" && machines.includes(step.seat) && !this.lesson) explain(this.frame);
    await this.#table.animate(step.events, this.#pace, (text) => ($("last").textContent = text));
    if (this.#closed) return;
    this.#retell();
    if (!this.#paused || view.seat === SPECTATOR) this.#table.draw(this.frame);
    if (this.#paused || view.outcome) await this.#pace.wait(900);
    if (view.game === "whyo") this.#pace = new Pace(); // Skip is for one sowing.
  }

  /** Tells what has happened since the last turn of the person who looks. */
  #retell() {
    recount(this.#isCurtained ? "" : news(this.frame, this.#paused));
  }

  #redraw() {
    hush();
    showSheet();
    showCurtain(this.#isCurtained ? this.frame : undefined);
    showLog(this.frame);
    this.#retell();
    this.#table.draw(this.frame);
  }

  /** Shows what a person can do now. */
  #settle() {
    const { frame, lesson } = this;
    const { names, people, history, view } = frame;
    const hasMoved = history.some((step) => people.includes(step.seat));
    $("terms").textContent = lesson ? "Guided game" : `${company(frame)} · ${terms(frame)}`;
    // After an outage, the record may not yet say that the machine's cards were seen.
    if (frame.unscored || lesson || view.outcome || !showsCards(frame)) explain(frame);
    if (view.outcome || this.#paused) return this.#conclude();
    if (this.#isCurtained) return this.#awaitPerson(hasMoved);
    say(view.legal.length ? this.#table.prompt(frame) : "The game is paused.");
    const calls = this.#table.calls(frame).map(({ move, label }) =>
      button(move, label, () => this.play(move), { class: "primary", "data-move": move }),
    );
    if (this.#isTaught) {
      say("The second round");
      offer(primary("leave", "Play a real game", this.#app.back));
      advise(lesson.advice[frame.moves]);
    } else if (lesson) {
      offer(this.#aids());
      advise(lesson.advice[frame.moves]);
      mark(lesson.moves[frame.moves]);
    } else {
      const isNew = !hasMoved && names[view.seat] === "You" && !hasWon(view.game);
      offer(calls, isNew && !calls.length && primary("learn", "Learn to play", this.#app.learn), this.#aids(hasMoved, true));
    }
    offerFocus("#table .advised", ".hand .playable", "#table .playable", "#buttons button");
  }

  #awaitPerson(canUndo) {
    const { names, view: { turn } } = this.frame;
    showCurtain(this.frame);
    recount("");
    say(`Pass the screen to ${names[turn]}.`);
    offer(primary("reveal", "Show my cards", () => this.#run(() => this.#handTo(turn))), this.#aids(canUndo, false));
    offerFocus("#reveal");
  }

  /** Undo and Hint keep their places, so that a late tap on Skip cannot cost the score. */
  #aids(canUndo, canHint) {
    if (this.lesson) return [button("quit", "Leave the guide", this.#app.back)];
    return [
      button("undo", "Undo", () => this.#undo(), { "aria-disabled": !canUndo }),
      button("hint", "Hint", () => canHint && this.#hint(), { "aria-disabled": !canHint }),
    ];
  }

  /** Notes that any score sheet at this point has been read, so that a reload does not bring it back. */
  #noteRead() {
    save("settings", `read-${this.frame.view.game}`, this.frame.moves);
  }

  #undo() {
    this.#run(async () => {
      if (!this.#keep(await ask("undo", this.frame.record))) return undefined;
      this.isBest = false;
      this.#noteRead();
      this.#redraw();
      const isShared = this.frame.people.length > 1;
      return () => advise(isShared ? "The last move is taken back." : "Your move is taken back. This game will set no best score.");
    });
  }

  #hint() {
    this.#run(async () => {
      say("Looking for a good move…");
      const { advice } = await ask("hint", this.frame.record);
      await this.#unscore("hint");
      const { labels } = this.frame;
      const best = advice.candidates.find((each) => each.move === advice.move);
      const outlook = advice.label.text.replace(/^The (.*)\.$/, "Your $1");
      return () => {
        const isForced = best.move === "draw" && advice.candidates.length === 1;
        advise(`Hint: ${isForced ? "No card fits, so draw" : choice(best.move, best.reasons, labels)}. ${best.figure.text ? `${outlook}: ${best.figure.text}.` : plain(advice.why, labels)}`);
        mark(best.move);
      };
    });
  }

  #goOn() {
    if (this.#busy) return;
    this.#noteRead();
    wantFocus();
    // Anyone may hold the screen by now, so the next hand starts hidden.
    this.#run(async () => {
      if (!this.#keep(await ask("resume", this.frame.record))) return;
      this.#paused = false;
      this.#redraw();
    });
  }

  #conclude() {
    const { frame, lesson } = this;
    const { outcome, game } = frame.view;
    if (!$("result").hidden) return;
    say(headline(frame));
    advise(lesson?.closing ?? `${ending(frame)} ${worth(frame, this.isBest)}${this.isBest ? keepingAdvice() : ""}`.trim());
    if (!outcome) offer(primary("go-on", game === "whyo" ? "Next round" : "Next deal", () => this.#goOn()));
    else if (lesson) offer(primary("leave", "Play a real game", this.#app.back));
    else offer(primary("again", "Play again", () => $("new").click()), button("review", "Review", this.#app.review));
    showSheet(frame);
    scrollTo(0, 0);
    wantFocus();
    offerFocus("#buttons .primary");
  }
}
