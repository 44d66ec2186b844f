package games.iroko.core.search;

import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Fields;

/**
 * What a search may spend on one move. Immutable. One position is one move applied, so a budget in
 * positions gives the same move on any machine; a time limit does not.
 */
public final class Budget {
  private static final int MOST_MEGABYTES = 4096;
  private static final int MOST_MILLIS = 86_400_000;

  /** More than any machine examines, so that a search ends whatever its clock does. */
  private static final long POSITIONS_A_MILLI = 500_000;

  final long positions;
  final long nanos;
  final long bytes;

  private Budget(long positions, long nanos, long bytes) {
    this.positions = positions;
    this.nanos = nanos;
    this.bytes = bytes;
  }

  /** At most this many positions, with no time limit and 64 MB of memory. */
  public static Budget positions(long positions) {
    return new Budget(
        Checks.within("positions", positions, 1, Long.MAX_VALUE), Long.MAX_VALUE, 64L << 20);
  }

  /**
   * Reads a player's options {@code positions}, {@code millis} and {@code memory} (in MB). With
   * {@code millis} alone, the time decides; with neither, the positions are as given here.
   */
  public static Budget read(Fields options, long positions) {
    int given = options.number("positions", 0, 1, Integer.MAX_VALUE);
    int millis = options.number("millis", 0, 1, MOST_MILLIS);
    Budget budget =
        positions(given > 0 ? given : millis > 0 ? Long.MAX_VALUE : positions)
            .withMegabytes(options.number("memory", 64, 1, MOST_MEGABYTES));
    return millis > 0 ? budget.withMillis(millis) : budget;
  }

  /**
   * Some parts of this budget's positions and time, for one of two searches that share it. The
   * positions are rounded, and can come to none.
   */
  @CheckReturnValue
  public Budget share(int parts, int whole) {
    double share = (double) Checks.within("parts", parts, 1, whole) / whole;
    // Halves round to even, so that one eighth and seven eighths add up to the whole.
    return new Budget(
        positions == Long.MAX_VALUE ? positions : (long) Math.rint((double) positions * share),
        nanos == Long.MAX_VALUE ? nanos : (long) ((double) nanos * share),
        bytes);
  }

  /** This budget with a time limit too. */
  @CheckReturnValue
  public Budget withMillis(long millis) {
    Checks.within("millis", millis, 1, MOST_MILLIS);
    return new Budget(Math.min(positions, millis * POSITIONS_A_MILLI), millis * 1_000_000, bytes);
  }

  /** This budget with another bound on the memory of its table or tree. */
  @CheckReturnValue
  public Budget withMegabytes(int megabytes) {
    return new Budget(
        positions, nanos, Checks.within("memory", megabytes, 1, MOST_MEGABYTES) << 20);
  }
}
