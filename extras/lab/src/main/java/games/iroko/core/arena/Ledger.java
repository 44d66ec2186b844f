package games.iroko.core.arena;

import java.io.Serializable;

/** One player's totals in an arena, all whole numbers so that they add up exactly. */
final class Ledger implements Serializable {
  private static final long serialVersionUID = 1;

  /** A win in points: it divides evenly among up to eight seats. */
  static final int WIN = 840;

  long games;
  long wins;
  long draws;
  long points;
  long moves;
  long positions;
  long nanos;

  /** By opponent: meetings, and half-points from them, 2 for ranking higher and 1 for the same. */
  final long[] met;

  final long[] halves;

  /** Over deals: their number, and the sums of products of a deal's points and games. */
  private long deals;

  private long pointsSquared;
  private long pointsByGames;
  private long gamesSquared;
  private long dealPoints;
  private long dealGames;

  Ledger(int players) {
    met = new long[players];
    halves = new long[players];
  }

  void add(int rank, int firsts, PlayedGame played, int seat) {
    int earned = rank == 1 ? WIN / firsts : 0;
    games++;
    wins += rank == 1 && firsts == 1 ? 1 : 0;
    draws += rank == 1 && firsts > 1 ? 1 : 0;
    points += earned;
    dealGames++;
    dealPoints += earned;
    int at = PlayedGame.EFFORTS * seat;
    moves += played.effort[at];
    positions = Sums.capped(positions, played.effort[at + 1]);
    nanos += played.effort[at + 2];
  }

  void endDeal() {
    deals += dealGames > 0 ? 1 : 0;
    pointsSquared += dealPoints * dealPoints;
    pointsByGames += dealPoints * dealGames;
    gamesSquared += dealGames * dealGames;
    dealPoints = 0;
    dealGames = 0;
  }

  void add(Ledger other) {
    games += other.games;
    wins += other.wins;
    draws += other.draws;
    points += other.points;
    moves += other.moves;
    positions = Sums.capped(positions, other.positions);
    nanos += other.nanos;
    deals += other.deals;
    pointsSquared += other.pointsSquared;
    pointsByGames += other.pointsByGames;
    gamesSquared += other.gamesSquared;
    Sums.add(met, other.met);
    Sums.add(halves, other.halves);
  }

  /**
   * The games of one deal are not independent, so the variance is taken between deals, and turned
   * into the number of independent trials that would give it.
   */
  Share score(double inflation) {
    if (games == 0) {
      return new Share(0, 0);
    }
    double n = (double) games;
    double d = (double) deals;
    double mean = (double) points / WIN / n;
    double squares =
        (double) pointsSquared / WIN / WIN
            - 2 * mean * (double) pointsByGames / WIN
            + mean * mean * (double) gamesSquared;
    // One imaginary deal of doubt keeps the interval open when all deals so far came out alike.
    double variance = (Math.max(0, squares) + 0.5 * (n / d) * (n / d)) / (n * n);
    double shrunk = (mean * d + 0.5) / (d + 1);
    return new Share(mean, shrunk * (1 - shrunk) / variance, inflation);
  }
}
