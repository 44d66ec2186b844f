package games.iroko.core.arena;

import java.util.ArrayList;
import java.util.List;

/**
 * Fits Bradley-Terry strengths to a cross table, with Firth's correction. That adds imaginary
 * draws, one fewer than there are players, and gives them to the pairs that the fit leans on most.
 * It takes away the bias of a small sample. A draw for every pair would pull distant players
 * together.
 */
final class Elo {
  private static final double POINTS_PER_LOGIT = 400 / StrictMath.log(10);

  private final Ledger[] ledgers;
  private final int players;
  private final double[] logits;

  /** By pair. */
  private final double[][] imaginary;

  Elo(Ledger[] ledgers) {
    this.ledgers = ledgers;
    players = ledgers.length;
    logits = new double[players];
    imaginary = new double[players][players];
    double change = 1;
    for (int round = 0; round < 1000 && change > 1e-9; round++) {
      change = improve();
    }
  }

  /** Takes one step of Newton's method, and gives its size. */
  private double improve() {
    double[][] inverse = invert(information(false));
    double[] surplus = new double[players];
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < players; j++) {
        double met = (double) ledgers[i].met[j];
        double share = share(i, j);
        imaginary[i][j] =
            met * share * (1 - share) * (inverse[i][i] + inverse[j][j] - 2 * inverse[i][j]);
        surplus[i] +=
            ((double) ledgers[i].halves[j] + imaginary[i][j]) / 2 - (met + imaginary[i][j]) * share;
      }
    }
    inverse = invert(information(true));
    double[] steps = new double[players];
    double size = 0;
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < players; j++) {
        steps[i] += inverse[i][j] * surplus[j];
      }
      size = Math.max(size, Math.abs(steps[i]));
    }
    for (int i = 0; i < players; i++) {
      // A long step can overshoot to where the slopes are flat.
      logits[i] += steps[i] / Math.max(1, size);
    }
    return size;
  }

  /** The share of their meetings that the fit expects one player to take from another. */
  private double share(int i, int j) {
    return 1 / (1 + StrictMath.exp(logits[j] - logits[i]));
  }

  /**
   * Intervals are the sandwich estimate over deals, as the meetings of one deal are not
   * independent.
   *
   * @param anchor a mask of the players whose ratings average 0
   * @param inflations for each player, by how much its games overstate the evidence
   */
  List<Rating> ratings(long anchor, Spread spread, long games, double[] inflations) {
    long[] reach = reach();
    long deals = games / spread.gamesPerDeal;
    double[][] inverse = invert(information(true));
    double sum = 0;
    double[] anchorRow = new double[players];
    for (int i = 0; i < players; i++) {
      if (has(anchor, i)) {
        sum += POINTS_PER_LOGIT * logits[i];
        for (int j = 0; j < players; j++) {
          anchorRow[j] += inverse[i][j] / Long.bitCount(anchor);
        }
      }
    }
    List<Rating> ratings = new ArrayList<>();
    for (int i = 0; i < players; i++) {
      double[] weights = new double[players];
      boolean hasLow = deals > 1 && inflations[i] < Repeats.TOO_MANY;
      boolean hasHigh = hasLow;
      for (int j = 0; j < players; j++) {
        weights[j] = inverse[i][j] - anchorRow[j];
        hasLow &= !has(anchor, j) || has(reach[i], j);
        hasHigh &= !has(anchor, j) || has(reach[j], i);
      }
      double value = POINTS_PER_LOGIT * logits[i] - sum / Long.bitCount(anchor);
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

  /** What takes the place of 1.96 when a variance is measured on few deals, by Fisher's series. */
  static double student(long freedom) {
    double n = (double) Math.max(1, freedom);
    return Share.Z + 2.3723 / n + 2.8225 / (n * n) + 2.5558 / (n * n * n);
  }

  /** The variance of a weighted sum of the players' points. */
  private double variance(double[] weights, Spread spread, long games, double[] inflations) {
    double deals = (double) Math.max(1, games) / spread.gamesPerDeal;
    double measured = 0;
    double doubt = 0;
    for (int i = 0; i < players; i++) {
      for (int j = 0; j < i; j++) {
        // What one player gains others lose, so the variance is a sum over pairs.
        double gap = weights[i] - weights[j];
        measured -= gap * gap * deals * spread.covariance(i, j);
        doubt += gap * gap * imaginary[i][j] * (double) ledgers[i].met[j] / deals / 8;
      }
    }
    // An imaginary draw is half a deal of coin tosses. When the deals came out alike, as in a clean
    // sweep, that is all the doubt there is, and it counts twice.
    double caution = student(games / spread.gamesPerDeal - 1) / Share.Z;
    double variance = doubt + Math.max(caution * caution * measured, doubt);
    double inflation = 0;
    double squares = 0;
    for (int i = 0; i < players; i++) {
      inflation += weights[i] * weights[i] * inflations[i];
      squares += weights[i] * weights[i];
    }
    return squares == 0 ? 0 : variance * inflation / squares;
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

  /** A mask of all the players. */
  long everyone() {
    return -1L >>> (Long.SIZE - players);
  }

  /**
   * A mask of the largest group who all took points from each other, directly or through others.
   */
  long largestGroup() {
    long[] reach = reach();
    long largest = 0;
    for (int i = 0; i < players; i++) {
      long group = 0;
      for (int j = 0; j < players; j++) {
        group |= has(reach[i], j) && has(reach[j], i) ? 1L << j : 0;
      }
      largest = Long.bitCount(group) > Long.bitCount(largest) ? group : largest;
    }
    return largest;
  }

  static boolean has(long group, int player) {
    return ((group >>> player) & 1) != 0;
  }

  /** How expected points move with log strengths, plus terms that pin what no game decides. */
  private double[][] information(boolean withImaginary) {
    double[][] matrix = new double[players][players];
    for (int i = 0; i < players; i++) {
      matrix[i][i] = 1e-9;
      for (int j = 0; j < players; j++) {
        double met = (double) ledgers[i].met[j] + (withImaginary ? imaginary[i][j] : 0);
        double slope = met * share(i, j) * share(j, i);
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
