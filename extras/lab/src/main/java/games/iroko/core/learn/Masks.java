package games.iroko.core.learn;

/** Sets of actions, with bit i for action i. */
final class Masks {
  private Masks() {}

  /** Whether a mask holds an action, which may be any number. */
  static boolean has(long mask, long action) {
    return action >= 0 && action < Long.SIZE && ((mask >>> action) & 1) != 0;
  }

  /** Sets the flag of each action in a row that is all false. */
  static void mark(long mask, boolean[] rows, int offset) {
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      rows[offset + Long.numberOfTrailingZeros(rest)] = true;
    }
  }
}
