package games.iroko.core.learn;

import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.internal.Rewards;
import java.util.Collections;
import java.util.List;

/** The rewards of a finished game. They sum to 0: a sole winner gets 1, and the others share -1. */
final class Payoffs {
  private Payoffs() {}

  static float of(Simulator finished, int seat) {
    return (float) zeroSum(Rewards.share(finished, seat), finished.seats());
  }

  /** By seat. */
  static double[] of(Outcome outcome) {
    List<Integer> ranks = outcome.ranks();
    double share = 1.0 / Collections.frequency(ranks, 1);
    return ranks.stream()
        .mapToDouble(rank -> zeroSum(rank == 1 ? share : 0, ranks.size()))
        .toArray();
  }

  private static double zeroSum(double shareOfFirstPlace, int seats) {
    return (shareOfFirstPlace * seats - 1) / (seats - 1);
  }
}
