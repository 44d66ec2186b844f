// How long the page dwells on each step of a move.
import { $ } from "./dom.js";

const FACTORS = { slow: 2, normal: 1, fast: 0.35, instant: 0 };

export const SPEEDS = Object.keys(FACTORS);

export class Pace {
  skipped = false;
  #wake = () => {};

  async wait(millis) {
    const time = this.skipped ? 0 : millis * FACTORS[$("speed").value];
    if (time > 0) await new Promise((wake) => setTimeout((this.#wake = wake), time));
  }

  skip() {
    this.skipped = true;
    this.#wake();
  }

  /** Whether steps are being shown at all. */
  get shows() {
    return !this.skipped && FACTORS[$("speed").value] > 0;
  }
}
