package games.iroko.core.arena;

/**
 * How the games of a simulation differ from those of a {@link Pairing}'s first one, seed by seed.
 * It does not change once you have it.
 */
public final class Pairs {
  /** With fewer pairs, their spread says too little. */
  private static final int FEWEST = 5;

  private long games;
  private long moves;
  private double squares;

  /** The pairs in which seat 0 won only the later game, and only the first. */
  private long gained;

  private long lost;

  /** By how much the count of pairs overstates the evidence. */
  double inflation = 1;

  Pairs() {}

  void add(int moreMoves, int moreWins) {
    games++;
    moves += moreMoves;
    squares += (double) moreMoves * moreMoves;
    gained += moreWins > 0 ? 1 : 0;
    lost += moreWins < 0 ? 1 : 0;
  }

  /** The number of seeds that both simulations played. */
  public long games() {
    return games;
  }

  /** How many moves longer a game is on average, with Student's interval. */
  public Difference length() {
    double n = (double) Math.max(1, games);
    double mean = (double) moves / n;
    if (isWithheld()) {
      return Difference.withheld(mean);
    }
    double variance = Math.max(0, squares - mean * (double) moves) / (n - 1);
    double reach = Elo.student(games - 1) * Math.sqrt(variance * inflation / n);
    return new Difference(mean, mean - reach, mean + reach);
  }

  /**
   * How much larger seat 0's share of sole first places is, with Bonett and Price's interval. That
   * adds one imaginary pair each way, so it holds even where the winner seldom changes.
   */
  public Difference firstSeatShare() {
    double value = (double) (gained - lost) / (double) Math.max(1, games);
    if (isWithheld()) {
      return Difference.withheld(value);
    }
    double n = (double) games / inflation + 2;
    double up = ((double) gained / inflation + 1) / n;
    double down = ((double) lost / inflation + 1) / n;
    double centre = up - down;
    double reach = Share.Z * Math.sqrt((up + down - centre * centre) / n);
    return new Difference(value, Math.max(-1, centre - reach), Math.min(1, centre + reach));
  }

  private boolean isWithheld() {
    return games < FEWEST || inflation >= Repeats.TOO_MANY;
  }
}
