import type { Code, Message } from "./data.js";

/** Input that Iroko refuses. The call that throws it has changed nothing. */
export class IrokoError extends Error {
  override readonly name = "IrokoError";

  /** What is wrong, as a word that never changes, such as `not-in-hand`. */
  readonly code: Code;

  /** The particulars by name, such as the `move`. They hold a user's words, so show them as text. */
  readonly arguments: Message["arguments"];

  /** Each entry point has a class of its own, and `instanceof` takes them all as one. */
  static override [Symbol.hasInstance](thing: unknown): boolean {
    return {}.isPrototypeOf.call(this.prototype, thing as object) || (thing instanceof Error && thing.name === "IrokoError");
  }

  constructor(refusal: Message) {
    super(refusal.text);
    this.code = refusal.code;
    this.arguments = refusal.arguments;
  }

  /** This refusal as plain data, which survives JSON and `postMessage`. */
  get data(): Message {
    return { code: this.code, arguments: this.arguments, text: this.message };
  }
}
