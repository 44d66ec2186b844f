package games.iroko.solver;

import java.util.Arrays;

/** Numbers the few thousand {@link Ramp}s of a table as they appear, so a board needs two bytes. */
final class Ramps {
  private static final int MOST = 1 << Character.SIZE;

  private final long[] ramps = new long[MOST];
  private final byte[] tops = new byte[MOST];

  /** By number: the last step, as 16 times (8 plus the value before), plus 8 plus that after. */
  private final byte[] steps = new byte[MOST];

  /** By number times 16, plus 8 plus a value: the ramp that rises to it in this sweep, or 0. */
  private final char[] risen = new char[16 * MOST];

  /** Number 0 is the flat ramp. */
  private int count = 1;

  private int left;

  int count() {
    return count;
  }

  long ramp(int number) {
    return ramps[number];
  }

  int top(int number) {
    return tops[number];
  }

  int lastStep(int number) {
    return steps[number] & 0xFF;
  }

  static int before(int step) {
    return (step >>> 4) - 8;
  }

  static int after(int step) {
    return (step & 15) - 8;
  }

  /** Begins the sweep with that many moves left. No other thread may be at work. */
  void begin(int movesLeft) {
    left = movesLeft;
    Arrays.fill(risen, 0, 16 * count, (char) 0);
  }

  /** The number of the ramp that goes on to this value now. It can be read in the next pass. */
  char rising(int number, int value) {
    // A stale 0 only costs the lock.
    char known = risen[16 * number + value + 8];
    return known != 0 ? known : add(number, value);
  }

  private synchronized char add(int number, int value) {
    int key = 16 * number + value + 8;
    if (risen[key] == 0) {
      ramps[count] = Ramp.rising(ramps[number], value, left);
      tops[count] = (byte) value;
      steps[count] = (byte) (16 * (tops[number] + 8) + value + 8);
      risen[key] = (char) count++;
    }
    return risen[key];
  }
}
