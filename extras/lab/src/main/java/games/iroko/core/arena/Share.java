package games.iroko.core.arena;

import java.util.Locale;

/** A measured share from 0 to 1, with its 95% interval. Immutable. */
public final class Share {
  static final double Z = 1.959964;

  private final double value;
  private final double low;
  private final double high;
  private final boolean withheld;

  /** Wilson's interval, for as much evidence as that many independent trials give. */
  Share(double value, double trials) {
    this(value, trials, 1);
  }

  /** The same for games that were each played that many times over. */
  Share(double value, double games, double inflation) {
    withheld = inflation >= Repeats.TOO_MANY;
    double trials = games / inflation;
    double centre = (value * trials + Z * Z / 2) / (trials + Z * Z);
    double reach = Z * Math.sqrt(value * (1 - value) * trials + Z * Z / 4) / (trials + Z * Z);
    this.value = value;
    this.low = withheld ? 0 : Math.max(0, Math.min(value, centre - reach));
    this.high = withheld ? 1 : Math.min(1, Math.max(value, centre + reach));
  }

  /** The share that was measured. */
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

  /** Whether the games repeat too much to support an interval, which then runs from 0 to 1. */
  public boolean isWithheld() {
    return withheld;
  }

  @Override
  public String toString() {
    return withheld
        ? String.format(Locale.ROOT, "%.3f (no interval)", value)
        : String.format(Locale.ROOT, "%.3f (%.3f to %.3f)", value, low, high);
  }
}
