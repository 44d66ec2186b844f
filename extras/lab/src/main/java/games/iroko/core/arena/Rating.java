package games.iroko.core.arena;

/**
 * An Elo rating with its 95% interval. Immutable.
 *
 * <p>It measures how often a player ranks above each other one. At a table of three or more that is
 * not how often it wins: one who is always first or last can have the best score and the worst
 * rating.
 *
 * <p>Ratings average 0. Where some players took every point from others, no finite ratings fit.
 * Then the largest group that did trade points averages 0, and the others have only a bound.
 */
public final class Rating {
  private final double value;
  private final double low;
  private final double high;

  Rating(double value, double low, double high) {
    this.value = value;
    this.low = low;
    this.high = high;
  }

  /** The estimate. It is always finite, but means little unless both ends of the interval are. */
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
