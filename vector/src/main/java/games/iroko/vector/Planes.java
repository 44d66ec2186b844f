package games.iroko.vector;

/**
 * The layout of many games in one array. A <em>lane</em> is a game, and a <em>plane</em> holds one
 * byte of every lane, so that a vector reads the same thing of many games at once.
 *
 * <pre>
 *              lane 0   lane 1   ...  lane 255
 * hole a       [  4  ]  [  0  ]       [  7  ]
 * ...                                             twelve planes, a to l
 * hole l       [  4  ]  [  1  ]       [  2  ]
 * AT           [  2  ]  [  9  ]       [  0  ]     and one for each constant below
 *              '--- one vector ---'
 * </pre>
 */
final class Planes {
  static final int LANES = 256;
  static final int HOLES = 12;
  static final int ROW = 6;

  /** The lap under way: the hole that it starts from, and the counters lifted so far. */
  static final int AT = plane(12);

  static final int HAND = plane(13);

  /** Where the lap ends, and how often it passes from l to a. */
  static final int LAST = plane(14);

  static final int WRAPS = plane(15);

  /** The filled holes of seat 0's row as six bits. The next plane has seat 1's. */
  static final int FILLED = plane(16);

  /**
   * The holes that seat 0 owns, as the low bits of {@link #CHOICE}. The next plane has seat 1's.
   */
  static final int OWNED = plane(18);

  /** What seat 0 has taken. Seat 1 has whatever else is missing from the holes. */
  static final int STORE = plane(20);

  static final int TURN = plane(21);

  /** Moves since a take. A take sets it to -1, and the end of that move counts it up to 0. */
  static final int QUIET = plane(22);

  /** Laps of this move. */
  static final int LAPS = plane(23);

  /** 1 if the lane needs its next move picked, else 0. */
  static final int WAITING = plane(24);

  /**
   * Bit 7 is the turn. Bits 0-5 are the mover's legal holes in its row, and bit 6 the first of the
   * other row.
   */
  static final int CHOICE = plane(25);

  /** 1 if a waiting lane's round has ended, or it has given up on a long sowing, else 0. */
  static final int STOPPED = plane(26);

  static final int SIZE = plane(27);

  /** A sowing this long is nearly always void, and its game is left to the kernel. */
  static final byte MOST_LAPS = Byte.MAX_VALUE;

  private Planes() {}

  /** Where a plane starts. Planes 0 to 11 are the holes. */
  static int plane(int number) {
    return number * LANES;
  }
}
