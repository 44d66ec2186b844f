package games.iroko.whot;

/**
 * Who moves after whom. A <em>ring</em> is the set of seats that play, with bit i for seat i; the
 * turn passes over all others.
 */
final class TurnOrder {
  /** How far the turn goes after a move. */
  static final int AGAIN = 0;

  static final int NEXT = 1;
  static final int SKIP_ONE = 2;

  /** Between two players, this skips only one. */
  static final int SKIP_TWO = 3;

  static final int MOST_SEATS = 8;

  private static final int BACKWARDS = 1 << 13;

  /** By direction (1 bit), ring (8), step (2) and seat (3): the seat that then moves. */
  private static final byte[] AFTER = new byte[2 * BACKWARDS];

  static {
    for (int ring = 1; ring < 1 << MOST_SEATS; ring++) {
      for (int from = 0; from < MOST_SEATS; from++) {
        int seat = from;
        for (int step = AGAIN; step <= SKIP_TWO; step++) {
          AFTER[index(ring, from, step)] = (byte) seat;
          // Backwards is forwards in a mirror.
          int mirrored = index(Integer.reverse(ring) >>> 24, MOST_SEATS - 1 - from, step);
          AFTER[BACKWARDS + mirrored] = (byte) (MOST_SEATS - 1 - seat);
          if (step < SKIP_ONE || Integer.bitCount(ring) > 2) {
            int later = ring & (-2 << seat);
            seat = Integer.numberOfTrailingZeros(later != 0 ? later : ring);
          }
        }
      }
    }
  }

  private TurnOrder() {}

  /** The mask changes nothing, and spares the compiler a check of the array's bounds. */
  private static int index(int ring, int seat, int step) {
    return ((ring << 5) | (step << 3) | seat) & (BACKWARDS - 1);
  }

  static int everyone(int seats) {
    return (1 << seats) - 1;
  }

  static boolean plays(int ring, int seat) {
    return ((ring >>> seat) & 1) != 0;
  }

  /** The seat that moves after a step forwards from a seat, which need not be in the ring. */
  static int after(int ring, int seat, int step) {
    return AFTER[index(ring, seat, step)];
  }

  /** The same in either direction. */
  static int after(int ring, int seat, int step, boolean backwards) {
    return backwards ? AFTER[BACKWARDS + index(ring, seat, step)] : after(ring, seat, step);
  }
}
