package games.iroko.core;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * What picks the cards of one game: a pure function from n to a random word, and an immutable
 * value.
 *
 * <p>A seed repeats a game, but can be guessed from the cards dealt. Where anyone could gain by
 * that, deal with {@link #secure()}.
 */
public abstract sealed class Chance permits SeededChance, KeyedChance {
  Chance() {}

  /** The chance whose word n is {@code mix(seed, n)}. */
  public static Chance seeded(long seed) {
    return new SeededChance(seed);
  }

  /** A keyed chance with a fresh key from {@code SecureRandom}. */
  public static Chance secure() {
    return KeyedChance.fresh();
  }

  /**
   * The chance whose word n is the first eight bytes of HMAC-SHA256(key, n).
   *
   * @param key 256 bits as 64 hex digits
   * @throws BadInputException if it is not that
   */
  public static Chance keyed(String key) {
    return new KeyedChance(key);
  }

  /** Word n of the SplitMix64 sequence. Game g of a run has the seed {@code mix(runSeed, g)}. */
  public static long mix(long seed, long n) {
    long z = seed + (n + 1) * 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Turns a random word into an index from 0 to {@code size - 1}. */
  public static int pick(long word, int size) {
    return (int) (((word >>> 32) * size) >>> 32);
  }

  /** Random word number n. */
  public abstract long word(long n);

  /** The seed, if this chance has one. */
  public OptionalLong seed() {
    return OptionalLong.empty();
  }

  /** The secret key as hex digits, if this chance has one. {@code toString()} never shows it. */
  public Optional<String> key() {
    return Optional.empty();
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Chance that && seed().equals(that.seed()) && key().equals(that.key());
  }

  @Override
  public final int hashCode() {
    return seed().hashCode();
  }

  @Override
  public final String toString() {
    return seed().isPresent() ? "seed " + seed().getAsLong() : "a secret key";
  }
}
