package games.iroko.whot;

/**
 * What laying a card does under some rules, in one int.
 *
 * <pre>
 * bits  31-7   6         5-4   3-0
 *       spare  eventful  step  picks
 * </pre>
 */
final class Effect {
  private static final int EVENTFUL = 1 << 6;

  private Effect() {}

  static int of(int picks, int step, boolean eventful) {
    return (eventful ? EVENTFUL : 0) | (step << 4) | picks;
  }

  /** The cards that it adds to the debt. */
  static int picks(int effect) {
    return effect & 15;
  }

  /** How far the {@link TurnOrder turn} goes. */
  static int step(int effect) {
    return (effect >>> 4) & 3;
  }

  /** Whether it may do more than those two say. */
  static boolean isEventful(int effect) {
    return (effect & EVENTFUL) != 0;
  }
}
