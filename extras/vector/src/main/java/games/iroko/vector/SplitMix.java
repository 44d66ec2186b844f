package games.iroko.vector;

/**
 * {@link games.iroko.core.Chance#mix} in parts. Whoever takes its words in order can add {@link
 * #STEP} to a sum, and save a product. Whoever needs only a word's top bits can skip the last step.
 */
final class SplitMix {
  static final long STEP = 0x9E3779B97F4A7C15L;
  static final long FIRST_FACTOR = 0xBF58476D1CE4E5B9L;
  static final long SECOND_FACTOR = 0x94D049BB133111EBL;

  private SplitMix() {}

  /** The top 31 bits are already those of the word. */
  static long allButLastStep(long sum) {
    long z = (sum ^ (sum >>> 30)) * FIRST_FACTOR;
    return (z ^ (z >>> 27)) * SECOND_FACTOR;
  }

  static long lastStep(long z) {
    return z ^ (z >>> 31);
  }
}
