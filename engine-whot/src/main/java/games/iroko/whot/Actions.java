package games.iroko.whot;

/** The action ids above the ordinary cards, and masks of them. */
final class Actions {
  /** The first of the five that play a Whot and call a shape. */
  static final int WHOT = CardSet.ORDINARY;

  static final int DRAW = 54;
  static final int LAST_CARD = 55;
  static final int PASS = 56;

  /** The first of the moves that rules add. */
  static final int FIRST_ADDED = 57;

  static final long WHOTS = 31L << WHOT;

  /** Every action that plays a card. */
  static final long PLAYS = (1L << DRAW) - 1;

  private Actions() {}

  static boolean has(long actions, int action) {
    return ((actions >>> action) & 1) != 0;
  }
}
