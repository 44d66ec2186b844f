package games.iroko.whyo;

/**
 * The board as two longs, a byte for each hole, so that a whole lap is two additions. Holes are
 * numbered from the mover's first, so passing the turn is swapping the two.
 *
 * <pre>
 * byte   7   6   5   4   3   2   1   0
 * near   -   6   5   4   3   2   1   0
 * far    -   0  11  10   9   8   7   6
 * </pre>
 *
 * Holes 0 and 6 stand in both, so that all seven holes that a mover can own are in the near row. A
 * hole holds at most 48, so a byte never carries. A <em>lap</em> is a hole times 64 plus the
 * counters lifted from it. A <em>flag row</em> has bit 7 set in some holes' bytes.
 */
final class Rows {
  static final int HOLES = 12;
  static final int ROW = 6;
  static final int COUNTERS = 48;

  /** A row with four in every hole. */
  static final long FOURS = 0x04040404040404L;

  private static final long ONES = 0x01010101010101L;
  private static final int EMPTY_BYTE = 56;
  private static final int LAPS = 1 << 10;

  /** By lap: what it adds to each row, with its own lifted counters taken off. */
  private static final long[] NEAR = new long[LAPS];

  private static final long[] FAR = new long[LAPS];

  /**
   * By lap, where it ends: the hole in bits 6-9, and the shifts that read it from the near row in
   * bits 0-5 and the far row in bits 10-15. One shift points at an empty byte, which saves a
   * branch.
   */
  private static final char[] LAST = new char[LAPS];

  /** By hole: one counter there. */
  private static final long[] NEAR_ONE = new long[16];

  private static final long[] FAR_ONE = new long[16];

  static {
    for (int hole = 0; hole <= ROW; hole++) {
      NEAR_ONE[hole] = 1L << (8 * hole);
      FAR_ONE[across(hole)] = 1L << (8 * hole);
    }
    for (int hole = 0; hole < HOLES; hole++) {
      for (int count = 1; count <= COUNTERS; count++) {
        int last = (hole + count) % HOLES;
        int lap = lap(hole, count);
        NEAR[lap] = NEAR[lap - 1] + NEAR_ONE[last] - NEAR_ONE[hole];
        FAR[lap] = FAR[lap - 1] + FAR_ONE[last] - FAR_ONE[hole];
        int nearShift = last < ROW ? 8 * last : EMPTY_BYTE;
        int farShift = last < ROW ? EMPTY_BYTE : 8 * across(last);
        LAST[lap] = (char) (nearShift | (last << 6) | (farShift << 10));
      }
    }
  }

  private Rows() {}

  /** The same hole as the other seat numbers it. */
  static int across(int hole) {
    return hole < ROW ? hole + ROW : hole - ROW;
  }

  /**
   * A seat's action id as a near hole. For the seven holes that it can own, this needs no branch.
   */
  static int nearHole(int action, int seat) {
    return Math.abs(action - ROW * seat);
  }

  /** 1 if the lap lifts n counters and bit n of the set is on, else 0. */
  static int liftsOneOf(long counts, int lap) {
    // Java shifts a long by the low six bits alone, and those of a lap are its counters.
    return (int) (counts >>> lap) & 1;
  }

  static int count(long near, long far, int hole) {
    return (int) (hole < ROW ? near >>> (8 * hole) : far >>> (8 * across(hole))) & 63;
  }

  /** A row of six holes, with the first of the other row as its seventh. */
  static long withSeventh(long row, long other) {
    return row | ((other & 0xFF) << (Byte.SIZE * ROW));
  }

  static long nearOne(int hole) {
    return NEAR_ONE[hole & 15];
  }

  static long farOne(int hole) {
    return FAR_ONE[hole & 15];
  }

  private static int lap(int hole, int count) {
    return (hole << 6) | count;
  }

  static int firstLap(long near, int hole) {
    return lap(hole, (int) (near >>> (8 * hole)) & 63);
  }

  /** The lap that would start where this one ended, on the rows that it left. */
  static int nextLap(long near, long far, int lap) {
    int last = LAST[lap & (LAPS - 1)];
    // Java shifts a long by the low six bits alone, so neither shift needs a mask.
    return (last & (15 << 6)) | ((int) ((near >>> last) | (far >>> (last >>> 10))) & 63);
  }

  static int hole(int lap) {
    return lap >>> 6;
  }

  static int lastHole(int lap) {
    return hole(LAST[lap & (LAPS - 1)]) & 15;
  }

  static int counters(int lap) {
    return lap & 63;
  }

  static long nearChange(int lap) {
    return NEAR[lap & (LAPS - 1)];
  }

  static long farChange(int lap) {
    return FAR[lap & (LAPS - 1)];
  }

  /** The flag row of the holes that have at least that many counters. */
  static long atLeast(long row, int count) {
    return (row + (128 - count) * ONES) & (128 * ONES);
  }

  /** Four counters in each flagged hole. */
  static long fours(long flags) {
    return flags >>> 5;
  }

  /** A flag row as a set of seven holes, with bit 0 for its first. */
  static int set(long flags) {
    return (int) ((flags * 0x0002040810204081L) >>> 56);
  }

  /** Two flag rows as a set of all twelve holes. */
  static int set(long nearFlags, long farFlags) {
    return (set(nearFlags) | (set(farFlags) << ROW)) & 0xFFF;
  }

  /** A set of holes in a seat's numbering as a mask of action ids, or the other way. */
  static int turned(int holes, int seat) {
    int shifted = holes << (ROW * seat);
    return (shifted | (shifted >>> HOLES)) & 0xFFF;
  }
}
