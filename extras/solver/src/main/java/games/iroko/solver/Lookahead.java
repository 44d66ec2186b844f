package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;

/**
 * A short alpha-beta search that ends in the tables. It only guesses: it orders moves. Scores are
 * the mover's lead in the board's fours, times {@link #FOUR}.
 */
final class Lookahead {
  static final int FOUR = 16;
  static final int INFINITY = 10_000;
  static final int DEEPEST = 32;

  private final Tables tables;
  private final RoundHandle round = RoundHandle.of(Standard.GAME);

  /** By depth left, the rows after each quiet move, which waits until the takes have been tried. */
  private final long[] waiting = new long[16 * DEEPEST];

  /** The moves sown so far. */
  long positions;

  Lookahead(Tables tables) {
    this.tables = tables;
  }

  /**
   * The mover's score, or a bound on it outside the window.
   *
   * @param haste what any take adds to the mover's score
   */
  int score(long near, long far, int holes, int fours, int depth, int alpha, int beta, int haste) {
    round.set(near, far, holes);
    int legal = round.legal();
    if (legal == 0) {
      return -FOUR * fours;
    }
    if (depth == 0) {
      // More moves to choose from break a tie.
      return Integer.bitCount(legal);
    }
    int best = -INFINITY;
    int end = 16 * depth;
    for (; legal != 0 && best < beta; legal &= legal - 1) {
      round.set(near, far, holes);
      round.sow(Integer.numberOfTrailingZeros(legal));
      positions++;
      if (round.lead() == 0) {
        waiting[end++] = round.near();
        waiting[end++] = round.far();
      } else {
        int gain = -round.lead() / 4 * FOUR + haste;
        int floor = Math.max(alpha, best);
        best =
            Math.max(
                best, gain - afterTake(fours - 1, depth - 1, gain - beta, gain - floor, -haste));
      }
    }
    for (int at = 16 * depth; at < end && best < beta; at += 2) {
      int other = Standard.HOLES - holes;
      int floor = Math.max(alpha, best);
      best =
          Math.max(
              best,
              -score(waiting[at], waiting[at + 1], other, fours, depth - 1, -beta, -floor, -haste));
    }
    return best;
  }

  private int afterTake(int fours, int depth, int alpha, int beta, int haste) {
    return fours <= tables.fours()
        ? FOUR * tables.top(fours, round.holes(), Boards.index(round.near(), round.far()))
        : score(round.near(), round.far(), round.holes(), fours, depth, alpha, beta, haste);
  }
}
