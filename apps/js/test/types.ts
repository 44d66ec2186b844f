// Checked by the compiler alone. Each expected error fails the check if it does not occur.
import {
  type Card,
  Game,
  type Hole,
  IrokoError,
  Match,
  type Shape,
  type View,
  type WhotView,
  type WhyoView,
} from "iroko";
import * as wasm from "iroko/wasm";

declare const typed: string;
declare const players: number;
declare function is<T>(value: T): void;

is<WhotView>(new Match("whot").view(0));
is<WhotView>(new Match("whot players=3", { seed: 42 }).play("draw").undo().view(null));
is<WhotView>(new Match(`whot players=${players}`).view(0));
is<WhotView>(new Match(new Game("whot classic")).updatesSince(0, -1)[0]!.view);
is<WhyoView>(new Match("whyo murray").view(0));
is<WhyoView>(Match.fromRecord(typed, "whyo").view(0));
is<Hole>(new Match("whyo").ask("hard").move);
is<Match>(new Match("whot"));
is<typeof Match>(wasm.Match);

// @ts-expect-error Whyo has no hand.
is(new Match("whyo").view(0).hand);
// @ts-expect-error A match of one game is no match of the other.
is<Match<"whyo">>(new Match("whot players=3"));
// @ts-expect-error No cross bears a 4.
is<Card>("cross-4");
// @ts-expect-error A misspelt code can never match.
is((error: IrokoError) => error.code === "not-in-hnad");

const view: View = new Match(typed).view(0);
// @ts-expect-error Rules from outside may be of either game.
is(view.hand);
if (view.game === "whot") is<Card[]>(view.hand);

for (const event of new Match("whot").events(0)) {
  switch (event.kind) {
    case "play":
      is<Card>(event.cards[0]);
      break;
    case "call":
      is<Shape>(event.shape);
      break;
    case "reversal":
      // @ts-expect-error Only a call has a shape.
      is(event.shape);
      break;
    // @ts-expect-error That is an event of Whyo.
    case "lap":
  }
}
