package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A sequential probability ratio test of the first player's lead over the second, in logistic Elo:
 * a lead of e means a score of 1 / (1 + 10^(-e/400)). Immutable.
 *
 * <p>As in matches between chess engines, the unit is a deal: a pair of games with the seats
 * swapped, or at a larger table all its rotations. The chances of a deal's outcomes are unknown, so
 * each hypothesis gets those that fit the counts best. Either error has a rate of about 5%.
 */
public final class Sprt implements Serializable {
  /** Which hypothesis was accepted. */
  public enum Verdict {
    /** The lead is not as much as {@code elo1}. */
    H0,
    /** The lead is more than {@code elo0}. */
    H1
  }

  private static final long serialVersionUID = 1;
  private static final double BOUND = StrictMath.log(0.95 / 0.05);

  /** An outcome that has not come yet counts this much, so that it stays possible. */
  private static final double UNSEEN = 1e-3;

  /** After this many deals, games that repeat too much will go on doing so. */
  private static final int PATIENCE = 1000;

  private final double elo0;
  private final double elo1;
  private final long[] deals;
  private final double llr;
  private final boolean supported;

  Sprt(double elo0, double elo1) {
    this(elo0, elo1, new long[0], 1);
    if (!(-1000 <= elo0 && elo0 < elo1 && elo1 <= 1000)) {
      throw new BadInputException(
          "a sequential test needs two Elo values from -1000 to 1000, the lower first, not "
              + elo0
              + " and "
              + elo1);
    }
  }

  private Sprt(double elo0, double elo1, long[] deals, double inflation) {
    this.elo0 = elo0;
    this.elo1 = elo1;
    this.deals = deals;
    this.llr =
        deals.length == 0
            ? 0
            : (logLikelihood(deals, elo1) - logLikelihood(deals, elo0)) / inflation;
    this.supported = inflation < Repeats.TOO_MANY;
  }

  /** This test after a deal in which the first player took that many of the half-points. */
  Sprt after(int halves, int most, double inflation) {
    long[] more = Arrays.copyOf(deals, most + 1);
    more[halves]++;
    return new Sprt(elo0, elo1, more, inflation);
  }

  /**
   * The best fit with a given mean weighs each count by 1 / (1 + t * (outcome - mean)), for the one
   * t at which that mean comes out. The result leaves out a term that both hypotheses share.
   */
  private static double logLikelihood(long[] deals, double elo) {
    double mean = 1 / (1 + StrictMath.pow(10, -elo / 400));
    double step = 1.0 / (deals.length - 1);
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int halving = 0; halving < 40; halving++) {
      double t = (low + high) / 2;
      double excess = 0;
      for (int k = 0; k < deals.length; k++) {
        excess += count(deals, k) * (k * step - mean) / (1 + t * (k * step - mean));
      }
      low = excess > 0 ? t : low;
      high = excess > 0 ? high : t;
    }
    double sum = 0;
    for (int k = 0; k < deals.length; k++) {
      sum -= count(deals, k) * StrictMath.log(1 + (low + high) / 2 * (k * step - mean));
    }
    return sum;
  }

  private static double count(long[] deals, int outcome) {
    return Math.max(UNSEEN, (double) deals[outcome]);
  }

  /** The verdict, or empty if the games ran out first or repeat too much to support one. */
  public Optional<Verdict> verdict() {
    return supported && Math.abs(llr) >= BOUND
        ? Optional.of(llr > 0 ? Verdict.H1 : Verdict.H0)
        : Optional.empty();
  }

  /** Whether more games are of no use: there is a verdict, or the games repeat too much for one. */
  public boolean isOver() {
    return verdict().isPresent() || (!supported && Arrays.stream(deals).sum() >= PATIENCE);
  }

  double elo0() {
    return elo0;
  }

  double elo1() {
    return elo1;
  }

  /** The verdict in a sentence, given the first player's name. */
  String sentence(String first) {
    String lead = "the lead of " + first + " is ";
    String found =
        verdict()
            .map(
                verdict ->
                    verdict == Verdict.H1
                        ? "H1, " + lead + "more than " + plain(elo0) + " Elo"
                        : "H0, " + lead + "less than " + plain(elo1) + " Elo")
            .orElse(
                "undecided between "
                    + plain(elo0)
                    + " and "
                    + plain(elo1)
                    + " Elo when the games ended");
    return String.format(
        Locale.ROOT,
        "SPRT: %s (log-likelihood ratio %,.2f, bounds at +/-%.2f).",
        found,
        llr,
        BOUND);
  }

  private static String plain(double elo) {
    return BigDecimal.valueOf(elo).stripTrailingZeros().toPlainString();
  }

  /** The logarithm of how much likelier the results are under H1 than under H0. */
  public double llr() {
    return llr;
  }

  /** How far from 0 the {@link #llr()} must be for a verdict. */
  public double bound() {
    return BOUND;
  }

  /**
   * The deals by the first player's half-points in them: at two seats, five counts from two losses
   * to two wins.
   */
  public List<Long> deals() {
    return Sums.list(deals);
  }
}
