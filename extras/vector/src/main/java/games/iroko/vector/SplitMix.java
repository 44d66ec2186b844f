package games.iroko.vector;

import java.math.BigInteger;

/**
 * The constants of {@link games.iroko.core.Chance#mix}. Whoever takes its words in order can add
 * {@link #STEP} to a sum, and save a product.
 */
final class SplitMix {
  static final long STEP = 0x9E3779B97F4A7C15L;
  static final long FIRST_FACTOR = 0xBF58476D1CE4E5B9L;
  static final long SECOND_FACTOR = 0x94D049BB133111EBL;

  /** Times {@link #STEP}, it wraps to 1. */
  private static final long PER_STEP =
      BigInteger.valueOf(STEP).modInverse(BigInteger.ONE.shiftLeft(Long.SIZE)).longValue();

  private SplitMix() {}

  /** How many words a stream has given, from its seed and its sum. */
  static int steps(long seed, long sum) {
    return (int) ((sum - seed) * PER_STEP);
  }
}
