package games.iroko.core.internal;

import games.iroko.core.Simulator;

/** What a finished game is worth to a seat. */
public final class Rewards {
  private Rewards() {}

  /** The seat's share of first place: 1 for a sole win, 1/k when k seats share it, else 0. */
  public static double share(Simulator game, int seat) {
    if (game.rank(seat) != 1) {
      return 0;
    }
    int firsts = 1;
    for (int other = 0; other < game.seats(); other++) {
      firsts += other != seat && game.rank(other) == 1 ? 1 : 0;
    }
    return 1.0 / firsts;
  }
}
