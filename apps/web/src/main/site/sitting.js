// One game on the page: takes the human's moves, asks for the machine's, and shows each.
import { $, el } from "./dom.js";
import { Refusal, ask } from "./engine.js";
import { Pace } from "./pace.js";
import { explain, log, noteWin, showBest, story } from "./side.js";
import { save } from "./storage.js";
import { createTable } from "./whot.js";
import { createBoard } from "./whyo.js";

export class Sitting {
  #closed = false;
  #busy = false;
  #pace = new Pace();
  #table;

  constructor(frame) {
    this.frame = frame;
    const create = frame.view.game === "whyo" ? createBoard : createTable;
    this.#table = create($("table"), frame, (move) => this.play(move));
    $("log").replaceChildren();
    $("result").replaceChildren();
    $("last").textContent = "";
    $("secret").hidden = frame.view.game === "whyo";
    $("skip").hidden = true;
    $("skip").onclick = () => (this.#pace.skipped = true);
    frame.past.forEach((events) => log(events));
    explain(frame.decision);
    showBest(frame.view.game);
    save("games", frame.view.game, frame.record);
    this.#table.draw(frame);
    this.#run(async () => {});
  }

  /** Lets another game take the page. */
  close() {
    this.#closed = this.#pace.skipped = true;
  }

  press(key) {
    const move = this.#table.moveOfKey(key);
    if (move) this.play(move);
  }

  play(move) {
    if (this.#busy) $("refusal").textContent = "Wait until it is your turn.";
    else this.#run(async () => this.#show(await ask("play", this.frame.record, move)));
  }

  /** Does one thing, and then plays the machines until it is the human's turn. */
  async #run(first) {
    this.#setBusy(true);
    $("refusal").textContent = "";
    try {
      await first();
      while (!this.#closed && !this.frame.view.outcome && this.frame.view.turn !== this.frame.view.seat) {
        this.#say(`${this.frame.names[this.frame.view.turn]} is thinking…`);
        const [next] = await Promise.all([ask("think", this.frame.record), new Pace().wait(800)]);
        await this.#show(next);
      }
      if (!this.#closed) $("refusal").textContent = "";
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (!this.#closed) $("refusal").textContent = `${failure.message}.`;
    }
    if (this.#closed) return;
    if (this.frame.view.outcome) this.#conclude();
    else this.#say(this.#table.prompt(this.frame));
    this.#setBusy(false);
  }

  #setBusy(busy) {
    this.#busy = busy;
    $("table").dataset.busy = busy;
  }

  #say(text) {
    $("status").textContent = text;
  }

  /** The move is saved before it is shown, so that a reload in between loses nothing. */
  async #show(frame) {
    if (this.#closed) return;
    this.frame = frame;
    save("games", frame.view.game, frame.record);
    this.isBest = frame.view.outcome?.winner === frame.view.seat && noteWin(frame);
    if (frame.decision) explain(frame.decision);
    this.#pace = new Pace();
    $("skip").hidden = frame.view.game !== "whyo" || !this.#pace.shows;
    this.#say("");
    await this.#table.animate(frame.events, this.#pace, (text) => ($("last").textContent = text));
    if (this.#closed) return;
    $("skip").hidden = true;
    $("last").textContent = story(frame.events);
    log(frame.events);
    this.#table.draw(frame);
  }

  #conclude() {
    const { names, score, view: { outcome, seat: you, game } } = this.frame;
    const { winner, scores, ranks } = outcome;
    const won = `You won, with a score of ${score}${this.isBest ? ": your best yet!" : "."}`;
    this.#say(winner === you ? won : winner < 0 ? "First place is shared." : `${names[winner]} won.`);
    const unit = game === "whyo" ? "counters" : this.frame.view.deal > 1 ? "points" : "points in hand";
    const seats = names.map((_, seat) => seat).sort((a, b) => ranks[a] - ranks[b]);
    $("result").replaceChildren(
      el("ol", {}, seats.map((s) => el("li", { value: ranks[s] }, `${names[s]}: ${scores[s]} ${unit}`))),
      el("button", { class: "primary", onclick: () => $("new").click() }, "Play again"),
    );
  }
}
