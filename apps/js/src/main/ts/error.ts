import type { Code, Message } from "./data.js";

/** Input that Iroko refuses. The call that throws it has changed nothing. */
export class IrokoError extends Error {
  override readonly name = "IrokoError";

  /** What is wrong, as a word that never changes, such as `not-in-hand`. */
  readonly code: Code;

  /** The particulars by name, such as the `move`. They hold a user's words, so show them as text. */
  readonly arguments: Message["arguments"];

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
