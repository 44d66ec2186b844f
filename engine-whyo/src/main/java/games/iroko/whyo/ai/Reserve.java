package games.iroko.whyo.ai;

import games.iroko.whyo.WhyoSimulator;

/**
 * The worth of moves in reserve, in sixteenths of a counter: late in a round, whoever can go on
 * sowing in their own row takes the leftovers. The weights were fitted by self-play (SPSA) under
 * standard rules.
 */
final class Reserve {
  private static final int ROW = 6;

  /**
   * By stage (late, middle, early), and for a hole's first, second and third counter: its worth in
   * the middle of the row, and what each place nearer the row's start adds.
   */
  private static final int[][] WEIGHTS = {
    {26, 21}, {13, -16}, {18, -16}, {14, 4}, {4, -3}, {2, 0}, {14, 3}, {-4, -5}, {3, 2}
  };

  /** By stage: the worth of having the move. */
  private static final int[] TEMPO = {-8, 2, 10};

  /** By line of {@link #WEIGHTS}, times 64, plus a row's holes as a mask: their sum. */
  private static final int[] ROWS = new int[WEIGHTS.length << ROW];

  static {
    for (int index = 0; index < ROWS.length; index++) {
      int[] weight = WEIGHTS[index >>> ROW];
      for (int hole = 0; hole < ROW; hole++) {
        ROWS[index] += ((index >>> hole) & 1) * (weight[0] + weight[1] * (ROW - 1 - 2 * hole) / 2);
      }
    }
  }

  private Reserve() {}

  /** How much better seat 0's row is. */
  static int of(WhyoSimulator game) {
    int left = RoundLead.onBoard(game);
    int stage = left <= 8 ? 0 : left <= 20 ? 1 : 2;
    return (1 - 2 * game.turn()) * TEMPO[stage]
        + rows(3 * stage, game.holesWith(1))
        + rows(3 * stage + 1, game.holesWith(2))
        + rows(3 * stage + 2, game.holesWith(3));
  }

  private static int rows(int line, int holes) {
    return ROWS[(line << ROW) + (holes & 63)] - ROWS[(line << ROW) + (holes >>> ROW)];
  }
}
