package games.iroko.core.arena;

import java.io.Serializable;

/**
 * How the players' half-points from the cross table vary together from one whole deal to another.
 */
final class Spread implements Serializable {
  private static final long serialVersionUID = 1;

  final int gamesPerDeal;

  /** Each player's half-points in the deal in play. */
  final long[] deal;

  private final long[] sums;
  private final long[][] products;
  private long deals;

  Spread(int players, int gamesPerDeal) {
    this.gamesPerDeal = gamesPerDeal;
    deal = new long[players];
    sums = new long[players];
    products = new long[players][players];
  }

  void keepDeal() {
    deals++;
    Sums.add(sums, deal);
    for (int i = 0; i < deal.length; i++) {
      for (int j = 0; j < deal.length; j++) {
        products[i][j] += deal[i] * deal[j];
      }
    }
  }

  void add(Spread other) {
    deals += other.deals;
    Sums.add(sums, other.sums);
    for (int i = 0; i < sums.length; i++) {
      Sums.add(products[i], other.products[i]);
    }
  }

  /** The covariance of two players' whole points in one deal. */
  double covariance(int i, int j) {
    double d = (double) deals;
    return deals < 2
        ? 0
        : ((double) products[i][j] - (double) sums[i] * (double) sums[j] / d) / (d - 1) / 4;
  }
}
