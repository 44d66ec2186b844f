package games.iroko.vector;

/**
 * The layout of many games of Whyo in one array. A <em>lane</em> is a game, and a <em>plane</em>
 * holds one byte of every lane, so that a vector reads the same thing of many games at once.
 *
 * <pre>
 *              lane 0   lane 1   ...  lane 511
 * hole a       [  4  ]  [  0  ]       [  7  ]
 * ...                                             twelve planes, a to l
 * hole l       [  4  ]  [  1  ]       [  2  ]
 * STORE        [  4  ]  [ 12  ]       [  0  ]     and one for each constant below
 *              '--- one vector ---'
 * </pre>
 */
final class WhyoPlanes {
  /** Enough that calling a step costs little, and few enough for the first-level cache. */
  static final int LANES = 512;

  static final int HOLES = 12;
  static final int ROW = 6;

  /** What seat 0 has taken. Seat 1 has whatever else is missing from the holes. */
  static final int STORE = plane(12);

  static final int TURN = plane(13);

  /** Moves since a take. A take sets it to -1, and the end of that move counts it up to 0. */
  static final int QUIET = plane(14);

  /** The planes so far are the position. */
  static final int POSITION = 15;

  /** The holes that seat 0 owns, as in {@link #CHOICE}. The next plane has seat 1's. */
  static final int OWNED = plane(15);

  /** The lap under way: the hole that it starts from, and the counters lifted so far. */
  static final int AT = plane(17);

  static final int HAND = plane(18);

  /** Where the lap ends, and how often it passes from l to a. */
  static final int LAST = plane(19);

  static final int WRAPS = plane(20);

  /** Laps of this move. */
  static final int LAPS = plane(21);

  /** The filled holes of seat 0's row as six bits. The next plane has seat 1's. */
  static final int FILLED = plane(22);

  /**
   * The mover's legal holes as seven bits, in order of action id: a to g for seat 0, and a and then
   * g to l for seat 1.
   */
  static final int CHOICE = plane(24);

  /** 1 if the lane needs its next move, else 0. */
  static final int WAITING = plane(25);

  /** 1 if a waiting lane's round has ended, or it has given up on a long sowing, else 0. */
  static final int STOPPED = plane(26);

  /**
   * The planes from this number on belong to the player: {@link RandomSowings} or {@link Tries}.
   */
  static final int PLAYERS = 27;

  static final int SIZE = plane(PLAYERS + 21);

  /** A sowing this long is nearly always void, and is left to the kernel. */
  static final byte MOST_LAPS = Byte.MAX_VALUE;

  private WhyoPlanes() {}

  /** Where a plane starts. Planes 0 to 11 are the holes. */
  static int plane(int number) {
    return number * LANES;
  }
}
