package games.iroko.cli.report;

import games.iroko.core.arena.Difference;
import games.iroko.core.arena.Share;
import java.util.Locale;

/** Numbers as people like to read them, the same in every locale. */
public final class Figures {
  private Figures() {}

  /** With commas between the thousands. */
  public static String whole(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "1 game" or "2,000 games". */
  public static String count(long number, String noun) {
    return whole(number) + " " + noun + (number == 1 ? "" : "s");
  }

  static String decimal(double number, int places) {
    return String.format(Locale.ROOT, "%,." + places + "f", number);
  }

  /** Such as "+1.50 (-0.25 to +3.25)", with each number times the scale. */
  static String signed(Difference difference, int scale) {
    return signed(scale * difference.value())
        + (difference.isWithheld()
            ? " (no interval)"
            : " ("
                + signed(scale * difference.low())
                + " to "
                + signed(scale * difference.high())
                + ")");
  }

  private static String signed(double number) {
    return String.format(Locale.ROOT, "%+,.2f", number);
  }

  static double ratio(long part, long whole) {
    return (double) part / (double) Math.max(1, whole);
  }

  static String percent(double share) {
    return decimal(100 * share, 1) + "%";
  }

  static String percent(Share share) {
    if (share.isWithheld()) {
      return percent(share.value()) + " (no interval)";
    }
    return percent(share.value())
        + " ("
        + decimal(100 * share.low(), 1)
        + "-"
        + decimal(100 * share.high(), 1)
        + ")";
  }
}
