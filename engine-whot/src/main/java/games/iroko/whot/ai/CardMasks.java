package games.iroko.whot.ai;

import games.iroko.whot.Shape;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;

/** Masks of action ids for the groups of cards that the players think in. */
final class CardMasks {
  static final int FIRST_WHOT = WhotMove.whot(Shape.CIRCLE).id();

  /** The moves that only say something: last-card, and those that rules add. */
  static final long SAYINGS = (1L << WhotMove.LAST_CARD.id()) | (-2L << WhotMove.PASS.id());

  static final int SHAPES = Shape.values().length;

  private static final long[] OF_SHAPE = new long[SHAPES];

  /** By action id plus one: the ordinary cards of the shape that it leaves on top. */
  private static final long[] SHAPE_AFTER = new long[Long.SIZE];

  static {
    for (Shape shape : Shape.values()) {
      long cards = WhotSimulator.setOf(shape);
      OF_SHAPE[shape.ordinal()] = cards;
      for (long rest = cards | (1L << WhotMove.whot(shape).id()); rest != 0; rest &= rest - 1) {
        SHAPE_AFTER[Long.numberOfTrailingZeros(rest) + 1] = cards;
      }
    }
  }

  private CardMasks() {}

  /** The ordinary cards of the current shape. An opening Whot, -1, has none. */
  static long shapeAfter(int topAction) {
    return SHAPE_AFTER[(topAction + 1) & 63];
  }

  /**
   * The legal action that plays a Whot and calls the shape that the hand has most of, the first
   * among equals.
   */
  static int bestCall(long hand, long legal) {
    int best = 0;
    for (int shape = 0; shape < SHAPES; shape++) {
      best =
          Math.max(
              best,
              (8 * Long.bitCount(hand & OF_SHAPE[shape]) + 7 - shape)
                  & -in(legal, FIRST_WHOT + shape));
    }
    return FIRST_WHOT + 7 - (best & 7);
  }

  /** 1 if the action is in the mask, else 0. */
  static int in(long cards, int action) {
    return (int) (cards >>> action) & 1;
  }
}
