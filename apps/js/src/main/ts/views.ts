// What a client can do with only its view. The view's data lists its `legal` moves already.
import type { Message } from "./data.js";
import { call } from "./engine.js";
import { text, textOf } from "./input.js";
import type { View } from "./types.js";

/**
 * Turns the `text` of a view back into all of its data.
 *
 * @throws {IrokoError} if the text is malformed or impossible
 */
export function parseView(view: string): View {
  return call((engine) => engine.ViewCalls.parse(text("a view's text", view))) as View;
}

/** Why the view's seat may not make a move, or undefined if it may. The view is given as its data or its text. */
export function check(view: View | string, move: string): Message | undefined {
  return call((engine) => engine.ViewCalls.check(textOf("a view", view), text("a move", move))) ?? undefined;
}

/** A view as the numbers that a network is trained on in Python. */
export function observation(view: View | string): Float32Array {
  return call((engine) => engine.ViewCalls.observation(textOf("a view", view)));
}
