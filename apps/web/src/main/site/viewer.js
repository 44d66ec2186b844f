// Steps through a game without playing it: a review of the player's own, or a record from a file.
import { $, count } from "./dom.js";
import { ask } from "./engine.js";
import { offerFocus } from "./input.js";
import { terms } from "./labels.js";
import { guarded } from "./notices.js";
import { headline, showSheet } from "./sheet.js";
import { showBest, showLog } from "./side.js";
import { advise, button, hush, mark, offer, primary, recount, say } from "./talk.js";
import { explain } from "./thinking.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";
import { moveName, reasons, story } from "./words.js";

/** The step after the last move, which shows a finished game's result. */
const END = 2 ** 31 - 1;

function judged({ move, best, loss, bestReasons }, unit, who) {
  const lost = Math.round(unit === "chance" ? 100 * loss : loss);
  if (move === best || lost < 1) return `${who} chose ${moveName(move)}: as good as any.`;
  const gain = unit === "chance" ? `${lost} wins in 100` : count(lost, "counter");
  return `${who} chose ${moveName(move)}. Better: ${moveName(best)} (${reasons(bestReasons)}), by about ${gain}.`;
}

export class Viewer {
  #closed = false;
  #table;
  #app;
  #file;
  #review;
  #at;

  /** A record from a `file` may be someone else's. Otherwise the game is reviewed at once. */
  constructor(frame, app, file) {
    this.frame = frame;
    this.#app = app;
    this.#file = file;
    const create = frame.view.game === "whyo" ? createBoard : createTable;
    this.#table = create($("table"), frame, () => {});
    $("terms").textContent = `${file ? `A game from ${file}` : "Review"} · ${terms(frame)}`;
    showBest(frame.view.game);
    if (file) this.#go(END);
    else this.#study();
  }

  close() {
    this.#closed = true;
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
    this.#review = await ask("review", this.frame.record);
    if (!this.#closed) await this.#go((this.#review.mattered[0] ?? 1) - 1);
  });

  /** Shows the table after that many moves. */
  #go = guarded(async (moves) => {
    this.#at = moves = moves >= this.frame.moves ? END : Math.max(0, moves);
    $("table").dataset.busy = true;
    const shown = await ask("at", this.frame.record, moves, this.#file ? "theirs" : "");
    if (this.#closed || this.#at !== moves) return;
    const { names, history, view } = shown;
    hush();
    this.#table.draw(shown);
    showSheet(view.outcome && shown);
    showLog(shown);
    explain(shown);
    recount(history.length ? story(history.at(-1), names) : "");
    say(view.outcome ? headline(shown) : moves === END ? `Unfinished: ${names[view.turn]} to move.` : this.#heading(shown));
    const verdict = this.#review?.moves.find((each) => each.number === moves + 1);
    if (verdict) {
      const clean = moves === 0 && !this.#review.mattered.length ? "No move clearly cost anything. " : "";
      advise(clean + judged(verdict, this.#review.unit, names[view.seat]));
      mark(verdict.best, "advised");
    }
    this.#offerSteps(shown);
    $("table").dataset.busy = false;
    offerFocus("#buttons .primary", "#buttons button");
  });

  #heading({ moves, names, view }) {
    const rank = this.#review?.mattered.indexOf(moves + 1) + 1;
    const about = rank ? `${rank} of ${this.#review.mattered.length}` : `${names[view.turn]} to move`;
    return rank ? `Key move ${about}` : `Move ${moves + 1}: ${about}`;
  }

  #offerSteps({ moves }) {
    const step = (id, sign, label, by) =>
      button(id, sign, () => this.#go(Math.min(this.#at, this.frame.moves) + by), { "aria-label": label, "data-repeats": "" });
    const mattered = this.#review?.mattered ?? [];
    const next = mattered.find((number) => number > moves + 1) ?? mattered[0];
    offer(
      step("earlier", "◀", "One move earlier", -1),
      step("later", "▶", "One move later", 1),
      next && next !== moves + 1 && primary("mattered", "Next key move", () => this.#go(next - 1)),
      !this.#review && this.frame.view.outcome && primary("review", "Review", this.#study),
      !this.frame.view.outcome && primary("adopt", "Play on", () => this.#app.adopt(this.frame)),
      button("leave", "Close", this.#app.back),
    );
  }
}
