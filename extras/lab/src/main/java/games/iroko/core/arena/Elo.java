package games.iroko.core.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fits Bradley-Terry strengths to a cross table, by Zermelo's iteration. */
final class Elo {
  private static final double POINTS_PER_LOGIT = 400 / StrictMath.log(10);

  private final Ledger[] ledgers;
  private final int players;
  private final double[] strengths;

  /**
   * Each pair that met gets one more draw, so that even a clean sweep has a place to start from.
   */
  Elo(Ledger[] ledgers) {
    this.ledgers = ledgers;
    players = ledgers.length;
    strengths = new double[players];
    Arrays.fill(strengths, 1);
    double change = 1;
    for (int round = 0; round < 100_000 && change > 1e-10; round++) {
      change = 0;
      for (int i = 0; i < ledgers.length; i++) {
        double scored = 0;
        double expected = 0;
        for (int j = 0; j < ledgers.length; j++) {
          if (ledgers[i].met[j] > 0) {
            scored += (double) (ledgers[i].halves[j] + 1) / 2;
            expected +=
                (double) (ledgers[i].met[j] + 1) * strengths[i] / (strengths[i] + strengths[j]);
          }
        }
        double ratio = expected > 0 ? scored / expected : 1;
        strengths[i] *= ratio;
        change = Math.max(change, Math.abs(ratio - 1));
      }
    }
  }

  /**
   * Intervals are the sandwich estimate over deals, as the meetings of one deal are not
   * independent.
   *
   * @param inflations for each player, by how much its games overstate the evidence
   */
  List<Rating> ratings(Spread spread, long games, double[] inflations) {
    long[] reach = reach();
    long anchor = anchor(reach);
    double[][] inverse = invert(information());
    double sum = 0;
    double[] anchorRow = new double[players];
    for (int i = 0; i < players; i++) {
      if (has(anchor, i)) {
        sum += 400 * StrictMath.log10(strengths[i]);
        for (int j = 0; j < players; j++) {
          anchorRow[j] += inverse[i][j] / Long.bitCount(anchor);
        }
      }
    }
    List<Rating> ratings = new ArrayList<>();
    for (int i = 0; i < players; i++) {
      double[] weights = new double[players];
      boolean hasLow = inflations[i] < Repeats.TOO_MANY;
      boolean hasHigh = hasLow;
      for (int j = 0; j < players; j++) {
        weights[j] = inverse[i][j] - anchorRow[j];
        hasLow &= !has(anchor, j) || has(reach[i], j);
        hasHigh &= !has(anchor, j) || has(reach[j], i);
      }
      double value = 400 * StrictMath.log10(strengths[i]) - sum / Long.bitCount(anchor);
      double margin =
          Share.Z * POINTS_PER_LOGIT * Math.sqrt(variance(weights, spread, games, inflations));
      ratings.add(
          new Rating(
              value,
              hasLow ? value - margin : Double.NEGATIVE_INFINITY,
              hasHigh ? value + margin : Double.POSITIVE_INFINITY));
    }
    return ratings;
  }

  /** The variance of a weighted sum of the players' points. */
  private double variance(double[] weights, Spread spread, long games, double[] inflations) {
    double deals = (double) Math.max(1, games) / spread.gamesPerDeal;
    double variance = 0;
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < i; j++) {
        // What one player gains others lose, so the variance is a sum over pairs. One imaginary
        // deal
        // of coin tosses keeps it open when all deals so far came out alike.
        double pair = (double) ledgers[i].met[j] / deals / 4 - deals * spread.covariance(i, j);
        double gap = weights[i] - weights[j];
        variance += gap * gap * pair;
      }
    }
    double inflation = 0;
    double squares = 0;
    for (int i = 0; i < players; i++) {
      inflation += weights[i] * weights[i] * inflations[i];
      squares += weights[i] * weights[i];
    }
    return squares == 0 ? 0 : Math.max(0, variance) * inflation / squares;
  }

  /** For each player, those that it took a point from, directly or through others, and itself. */
  private long[] reach() {
    long[] reach = new long[players];
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < players; j++) {
        reach[i] |= i == j || ledgers[i].halves[j] > 0 ? 1L << j : 0;
      }
    }
    for (int through = 0; through < players; through++) {
      for (int i = 0; i < players; i++) {
        reach[i] |= has(reach[i], through) ? reach[through] : 0;
      }
    }
    return reach;
  }

  /** Those who average 0: the largest group who all reach each other, or everyone if no two do. */
  private long anchor(long[] reach) {
    long largest = 0;
    for (int i = 0; i < players; i++) {
      long group = 0;
      for (int j = 0; j < players; j++) {
        group |= has(reach[i], j) && has(reach[j], i) ? 1L << j : 0;
      }
      largest = Long.bitCount(group) > Long.bitCount(largest) ? group : largest;
    }
    return Long.bitCount(largest) > 1 ? largest : -1L >>> (Long.SIZE - players);
  }

  private static boolean has(long group, int player) {
    return ((group >>> player) & 1) != 0;
  }

  /** How expected points move with log strengths, plus terms that pin what no game decides. */
  private double[][] information() {
    double[][] matrix = new double[players][players];
    for (int i = 0; i < players; i++) {
      matrix[i][i] = 1e-9;
      for (int j = 0; j < players; j++) {
        double share = strengths[i] / (strengths[i] + strengths[j]);
        double slope =
            ledgers[i].met[j] == 0 ? 0 : (double) (ledgers[i].met[j] + 1) * share * (1 - share);
        matrix[i][i] += slope;
        matrix[i][j] += 1 - slope;
      }
    }
    return matrix;
  }

  /** Gauss-Jordan in place. The matrix is positive definite, so it needs no pivoting. */
  private static double[][] invert(double[][] matrix) {
    for (int k = 0; k < matrix.length; k++) {
      double pivot = matrix[k][k];
      matrix[k][k] = 1;
      for (int j = 0; j < matrix.length; j++) {
        matrix[k][j] /= pivot;
      }
      for (int i = 0; i < matrix.length; i++) {
        if (i != k) {
          double factor = matrix[i][k];
          matrix[i][k] = 0;
          for (int j = 0; j < matrix.length; j++) {
            matrix[i][j] -= factor * matrix[k][j];
          }
        }
      }
    }
    return matrix;
  }
}
