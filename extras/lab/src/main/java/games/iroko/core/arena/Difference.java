package games.iroko.core.arena;

/** How much more one run measured than another, with its 95% interval. Immutable. */
public final class Difference {
  private final double value;
  private final double low;
  private final double high;

  Difference(double value, double low, double high) {
    this.value = value;
    this.low = low;
    this.high = high;
  }

  static Difference withheld(double value) {
    return new Difference(value, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** The difference that was measured. */
  public double value() {
    return value;
  }

  /** The low end of the interval. */
  public double low() {
    return low;
  }

  /** The high end of the interval. */
  public double high() {
    return high;
  }

  /** Whether the games are too few, or repeat too much, for an interval. It then has no ends. */
  public boolean isWithheld() {
    return Double.isInfinite(low);
  }
}
