// What a client can do with only its view. The view's data lists its `legal` moves already.
import type { Message } from "./data.js";
import { call } from "./engine.js";
import { options, positive, seedText, text, textOf, wrong } from "./input.js";
import type { Decision, Event, Seed, View } from "./types.js";

/** What a seat has seen happen, oldest first, as data or as text. A machine that remembers plays better with them. */
type Events = readonly (Event | string)[] | undefined;

function texts(events: Events = []): string[] {
  if (!Array.isArray(events)) throw wrong("the events", "an array", events);
  return Array.from(events as NonNullable<Events>, (event) => textOf("an event", event));
}

/**
 * Asks a machine player for the move of the view's seat, as `Match.ask` does.
 *
 * @param more the `events` that the seat has seen, and the `seed` of the player's own random choices
 * @throws {IrokoError} if that seat is not to move
 */
export function ask(
  view: View | string,
  player: string,
  more: { events?: Events; seed?: Seed | undefined } = {},
): Decision {
  const { events, seed } = options(more, "events", "seed");
  return call((engine) =>
    engine.ViewCalls.ask(textOf("a view", view), texts(events), text("a player's name", player), seedText(seed)),
  ) as Decision;
}

/** The coach's hint for the view's seat, as `Match.analyse` gives it. */
export function analyse(view: View | string, more: { events?: Events; positions?: number | undefined } = {}): Decision {
  const { events, positions } = options(more, "events", "positions");
  const most = positions === undefined ? 0 : positive("positions", positions);
  return call((engine) => engine.ViewCalls.analyse(textOf("a view", view), texts(events), most)) as Decision;
}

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

/** A view as the numbers that a network is trained on in Python. With `events`, their memory follows. */
export function observation(view: View | string, more: { events?: Events } = {}): Float32Array {
  const { events } = options(more, "events");
  const seen = textOf("a view", view);
  return call(({ ViewCalls: calls }) => (events ? calls.remembered(seen, texts(events)) : calls.observation(seen)));
}
