package games.iroko.solver;

import games.iroko.core.BadInputException;

/** The arrays of {@link Tables#values}, with a row in each for every board. */
final class BoardRows {
  private final byte[] holes;
  private final byte[] turn;
  private final byte[] extra;
  private final int[] quiet;

  BoardRows(byte[] holes, byte[] turn, byte[] extra, int[] quiet) {
    if (holes.length != (long) Standard.HOLES * turn.length
        || extra.length != turn.length
        || quiet.length != turn.length) {
      throw new BadInputException("give twelve holes, a turn, an extra and a quiet for each board");
    }
    this.holes = holes;
    this.turn = turn;
    this.extra = extra;
    this.quiet = quiet;
  }

  byte[] values(Tables tables) {
    byte[] values = new byte[turn.length];
    for (int row = 0; row < values.length; row++) {
      int seat = within(row, "turn", turn[row], 0, 1);
      int owner = within(row, "extra", extra[row], -1, 1);
      int moves = within(row, "quiet", quiet[row], 0, Standard.QUIET_LIMIT - 1);
      checkCounters(row, tables);
      int owned = Standard.ROW + (owner < 0 ? 0 : owner == seat ? 1 : -1);
      int left = Standard.QUIET_LIMIT - moves;
      values[row] = (byte) (4 * tables.value(side(row, seat), side(row, 1 - seat), owned, left));
    }
    return values;
  }

  private void checkCounters(int row, Tables tables) {
    int counters = 0;
    for (int hole = 0; hole < Standard.HOLES; hole++) {
      counters += within(row, "a hole", holes[Standard.HOLES * row + hole], 0, 4 * Standard.FOURS);
    }
    if (counters % 4 != 0) {
      throw refusal(row, "its " + counters + " counters are not a multiple of four");
    }
    if (counters > tables.counters()) {
      throw refusal(
          row, "the tables go up to " + tables.counters() + " counters, and it has " + counters);
    }
  }

  /** A seat's six holes, a byte for each. */
  private long side(int row, int seat) {
    long packed = 0;
    for (int hole = 0; hole < Standard.ROW; hole++) {
      packed |=
          (long) holes[Standard.HOLES * row + Standard.ROW * seat + hole] << (Byte.SIZE * hole);
    }
    return packed;
  }

  private static int within(int row, String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw refusal(row, what + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  private static BadInputException refusal(int row, String cause) {
    return new BadInputException("board " + row + ": " + cause);
  }
}
