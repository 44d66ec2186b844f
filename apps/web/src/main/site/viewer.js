// Steps through a game without playing it: a review of the player's own, or a record from a file.
import { $, el } from "./dom.js";
import { ask } from "./engine.js";
import { offerFocus } from "./input.js";
import { terms } from "./labels.js";
import { guarded } from "./notices.js";
import { ending, headline, showSheet } from "./sheet.js";
import { showBest, showLog } from "./side.js";
import { advise, button, hush, mark, offer, primary, recount, say } from "./talk.js";
import { explain } from "./thinking.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";
import { choice, plain, story } from "./words.js";

/** The step after the last move, which shows a finished game's result. */
const END = 2 ** 31 - 1;

export class Viewer {
  #closed = false;
  #table;
  #app;
  #file;
  /** Once reviewed: each move's verdict by its number, and the numbers of the key moves. */
  #review;
  #at;
  #shown;
  #asked;

  /** A record from a `file` may be someone else's. Otherwise the game is reviewed at once. */
  constructor(frame, app, file) {
    this.frame = frame;
    this.#app = app;
    this.#file = file;
    const create = frame.view.game === "whyo" ? createBoard : createTable;
    this.#table = create($("table"), frame, () => {});
    $("terms").textContent = `${file ? `A game from ${file}` : "Review"} · ${terms(frame)}`;
    showBest(frame);
    $("seek").max = frame.moves;
    $("seek").oninput = () => this.#go($("seek").valueAsNumber);
    if (file) this.#go(END);
    else this.#study();
  }

  close() {
    this.#closed = true;
    $("summary").replaceChildren();
    $("seek").hidden = true;
  }

  explain() {
    if (this.#shown) explain(this.#shown);
  }

  press(key) {
    const control = $({ arrowleft: "earlier", arrowright: "later" }[key]);
    control?.click();
    return Boolean(control);
  }

  #study = guarded(async () => {
    $("table").dataset.busy = true;
    this.#table.draw(this.frame);
    hush();
    say("Going through the game…");
    offer(button("leave", "Close", this.#app.back));
    const { reviews } = await ask("review", this.frame.record);
    if (this.#closed) return;
    const verdicts = new Map(reviews.flatMap((review) => review.moves).map((verdict) => [verdict.number, verdict]));
    const mattered = reviews.flatMap((review) => review.mattered).sort((a, b) => a - b);
    const summaries = reviews.map(({ seat, summary, habits }) =>
      (reviews.length > 1 ? `${this.frame.names[seat]}: ` : "") + [summary, ...habits].map((said) => plain(said, this.frame.labels)).join(" "));
    this.#review = { verdicts, mattered };
    $("summary").replaceChildren(...summaries.map((text) => el("p", {}, text)));
    await this.#go((mattered[0] ?? 1) - 1);
    if (!mattered.length && !this.#closed) advise(reviews.length > 1 ? "The review found no mistake by anyone." : summaries[0]);
  });

  /** Shows the table after that many moves. */
  #go = guarded(async (moves) => {
    this.#at = moves = moves >= this.frame.moves ? END : Math.max(0, moves);
    $("table").dataset.busy = true;
    $("seek").value = Math.min(moves, this.frame.moves);
    // A drag passes many moves, and only the latest is worked out.
    await this.#asked?.catch(() => {});
    if (this.#closed || this.#at !== moves) return;
    const shown = await (this.#asked = ask("at", this.frame.record, moves, Boolean(this.#file)));
    if (this.#closed || this.#at !== moves) return;
    $("seek").hidden = !this.frame.moves;
    const { names, labels, history, view } = (this.#shown = shown);
    const verdict = this.#review?.verdicts.get(moves + 1);
    hush();
    this.#table.draw(shown);
    showLog(shown, this.#review?.verdicts);
    explain(shown);
    recount(history.length ? story(history.at(-1)) : "");
    say(view.outcome ? headline(shown) : moves === END ? `Unfinished: ${names[view.turn]} to move.` : this.#heading(shown, verdict));
    if (view.outcome) advise(ending(shown));
    if (verdict) {
      const rank = this.#review.mattered.indexOf(verdict.number) + 1;
      const key = rank ? `Key move ${rank} of ${this.#review.mattered.length}. ` : "";
      const better = verdict.best === verdict.move ? "" : ` Better: ${choice(verdict.best, verdict.bestReasons, labels)}.`;
      advise(`${key}${names[verdict.seat]} chose ${labels[verdict.move]}. ${plain(verdict.comment, labels)}${better}`);
      mark(verdict.best);
    }
    this.#offerSteps(shown);
    showSheet(view.outcome && shown);
    $("table").dataset.busy = false;
    offerFocus("#buttons .primary", "#buttons button");
  });

  #heading({ moves, names, view }, verdict) {
    return `Move ${moves + 1}${verdict ? `, ${names[verdict.seat]}: ${verdict.grade}` : `: ${names[view.turn]} to move`}`;
  }

  #offerSteps({ moves, view }) {
    const step = (id, sign, label, by) =>
      button(id, sign, () => this.#go(Math.min(this.#at, this.frame.moves) + by), { "aria-label": label, "data-repeats": "" });
    const mattered = this.#review?.mattered ?? [];
    const next = mattered.find((number) => number > moves + 1) ?? mattered[0];
    offer(
      step("earlier", "◀", "One move earlier", -1),
      step("later", "▶", "One move later", 1),
      next && next !== moves + 1 && primary("mattered", "Next key move", () => this.#go(next - 1)),
      !this.#review && this.frame.view.outcome && primary("review", "Review", this.#study),
      this.#file && !view.outcome && primary("adopt", "Play on", () => this.#app.adopt(this.frame, moves)),
      button("leave", "Close", this.#app.back),
    );
  }
}
