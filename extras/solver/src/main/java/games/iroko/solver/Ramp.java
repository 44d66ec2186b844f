package games.iroko.solver;

/**
 * A board's value at every number of quiet moves left, in one long. The limit splits the board
 * evenly, so more time can only help the side that is ahead: the value starts at 0, and moves away
 * from it. Byte n is one more than the moves needed to gain n + 1 fours, or 0 if the limit never
 * allows that. The whole is negated if it is the mover who loses them.
 */
final class Ramp {
  private Ramp() {}

  /** The ramp that goes on to a value further from 0 once that many moves are left. */
  static long rising(long ramp, int value, int left) {
    long steps = Math.abs(ramp);
    for (int step = Math.abs(top(ramp)); step < Math.abs(value); step++) {
      steps |= (left + 1L) << (Byte.SIZE * step);
    }
    return value < 0 ? -steps : steps;
  }

  /** The value just after a take. */
  static int top(long ramp) {
    return Long.signum(ramp) * (Long.BYTES - Long.numberOfLeadingZeros(Math.abs(ramp)) / Byte.SIZE);
  }

  static int value(long ramp, int left) {
    int gained = 0;
    while (movesToGain(Math.abs(ramp), gained + 1) <= left) {
      gained++;
    }
    return Long.signum(ramp) * gained;
  }

  /** The quiet moves that the mover needs to gain that many fours, or more than the limit. */
  static int movesToGain(long ramp, int fours) {
    int step = (int) (Math.max(ramp, 0) >>> (Byte.SIZE * (fours - 1))) & 0xFF;
    return step == 0 ? Standard.QUIET_LIMIT + 1 : step - 1;
  }
}
