package games.iroko.core.arena;

/**
 * An Elo rating with its 95% interval. Immutable.
 *
 * <p>It measures how often a player ranks above each other one. At a table of three or more that is
 * not how often it wins: one who is always first or last can have the best score and the worst
 * rating.
 *
 * <p>The ratings of all players average 0. Where some took every point from others, the games set
 * no limit to that gap, and so none to the mean. A rating then has one bound or none, and {@link
 * Standings#notes()} rates the largest group that did trade points among themselves.
 */
public final class Rating {
  private final double value;
  private final double low;
  private final double high;

  Rating(double value, double low, double high) {
    this.value = Double.isFinite(low) && Double.isFinite(high) ? value : Double.NaN;
    this.low = low;
    this.high = high;
  }

  /** The estimate, or NaN unless the games set both ends of the interval. */
  public double value() {
    return value;
  }

  /** The low end, or minus infinity if the games set none, or repeat too much to support one. */
  public double low() {
    return low;
  }

  /** The high end, or infinity in the same way. */
  public double high() {
    return high;
  }

  /**
   * Such as {@code 71 (32 to 110)}, {@code at least 240}, {@code at most -240} or {@code unknown}.
   */
  @Override
  public String toString() {
    if (Double.isInfinite(low)) {
      return Double.isInfinite(high) ? "unknown" : "at most " + Math.round(high);
    }
    return Double.isInfinite(high)
        ? "at least " + Math.round(low)
        : Math.round(value) + " (" + Math.round(low) + " to " + Math.round(high) + ")";
  }
}
