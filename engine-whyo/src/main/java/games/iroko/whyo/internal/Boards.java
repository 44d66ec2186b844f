package games.iroko.whyo.internal;

/**
 * Numbers the boards with the same number of counters, densely and from 0. A board is the two rows
 * of a {@link RoundHandle}. Written as counters with eleven bars between the holes, it is a choice
 * of places for the bars, and its index is the rank of that choice. An instance walks them in
 * order.
 */
public final class Boards {
  /** A row times this has in each byte the sum of that hole and those before. None exceeds 48. */
  private static final long ONES = 0x010101010101L;

  private static final int ROW = 6;
  private static final int BARS = 11;

  /** By bar, times 64, plus the counters before it: what it adds to the index. */
  private static final long[] TERMS = new long[16 << 6];

  static {
    for (int bar = 0; bar < BARS; bar++) {
      for (int before = 1; before < 64; before++) {
        // Pascal's rule for (before + bar) choose (bar + 1).
        TERMS[(bar << 6) + before] = term(bar, before - 1) + (bar == 0 ? 1 : term(bar - 1, before));
      }
    }
  }

  /** The rows of the board that the walk has reached. */
  public long near;

  /** See {@link #near}. */
  public long far;

  /** Starts at the board with that index. */
  public Boards(int fours, long index) {
    int before = 4 * fours;
    long rest = index;
    for (int bar = BARS - 1; bar >= 0; bar--) {
      for (; term(bar, before) > rest; before--) {
        add(bar + 1, 1);
      }
      rest -= term(bar, before);
    }
    add(0, before);
  }

  private static long term(int bar, long before) {
    return TERMS[((bar << 6) | ((int) before & 63)) & (TERMS.length - 1)];
  }

  /** How many boards have that many fours. */
  public static long count(int fours) {
    return term(BARS - 1, 4L * fours + 1);
  }

  /** The fours on a board. */
  public static int fours(long near, long far) {
    return total(near, far) / 4;
  }

  /** The counters in both rows. */
  public static int total(long near, long far) {
    return (int) (((near + far) * ONES) >>> 40) & 63;
  }

  /** The index of a board among those of its size. */
  public static long index(long near, long far) {
    long first = near * ONES;
    long second = (far + ((first >>> 40) & 63)) * ONES;
    return term(0, first)
        + term(1, first >>> 8)
        + term(2, first >>> 16)
        + term(3, first >>> 24)
        + term(4, first >>> 32)
        + term(5, first >>> 40)
        + term(6, second)
        + term(7, second >>> 8)
        + term(8, second >>> 16)
        + term(9, second >>> 24)
        + term(10, second >>> 32);
  }

  /** The counters in a hole of the board that the walk has reached. */
  public int counters(int hole) {
    return counters(near, far, hole);
  }

  /** The counters in a hole of a board. */
  public static int counters(long near, long far, int hole) {
    return (int) (hole < ROW ? near >>> (8 * hole) : far >>> (8 * hole - 48)) & 63;
  }

  /** Goes to the next board: the first bar that can move up does, and those before it go back. */
  public void advance() {
    int first = counters(0);
    near -= first;
    int bits = near != 0 ? Long.numberOfTrailingZeros(near) : 48 + Long.numberOfTrailingZeros(far);
    add(bits / 8, -1);
    add(bits / 8 - 1, first + 1);
  }

  private void add(int hole, long counters) {
    if (hole < ROW) {
      near += counters << (8 * hole);
    } else {
      far += counters << (8 * hole - 48);
    }
  }
}
