package games.iroko.core.agent;

import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.internal.Trusted;

/**
 * Scores moves one at a time on a simulator. Agents and playouts both call it.
 *
 * <p>Your policy never sees the real game. Its simulator is sampled from the mover's view, so other
 * hands and the cards to come are a guess. {@link #score} may play ahead on it, and need not take
 * the moves back.
 */
@FunctionalInterface
public interface Policy {
  /** The score of a candidate. Higher is better for the mover. */
  int score(Simulator game, int action);

  /**
   * The legal moves that are worth scoring, as a mask. If there are none, it plays its {@link
   * #fallback}.
   */
  default long candidates(Simulator game) {
    return game.legal();
  }

  /**
   * A candidate as a decision shows it: with its score on this policy's {@link #scale()}, and any
   * reasons. Runs and playouts never ask for it.
   */
  default Decision.Candidate explain(Simulator game, Move move) {
    return Decision.Candidate.of(move, score(game, move.id()));
  }

  /** The positions that {@link #score} examines for a candidate: 1, unless it plays ahead. */
  default int positions(Simulator game, int action) {
    return 1;
  }

  /** What the scores of {@link #explain} measure. */
  default Scale scale() {
    return Scale.RATING;
  }

  /** The move to play when there is no candidate. By default, the first legal one. */
  default int fallback(Simulator game) {
    return Long.numberOfTrailingZeros(game.legal());
  }

  /** The candidate with the highest score, the first among equals. */
  default int best(Simulator game) {
    long rest = candidates(game);
    if (rest == 0) {
      return fallback(game);
    }
    if (Long.bitCount(rest) == 1) {
      return Long.numberOfTrailingZeros(rest);
    }
    // Score and action share one number, so that the best is a maximum and not a branch.
    long best = Long.MIN_VALUE;
    boolean mayChangeIt = !(this instanceof Trusted);
    for (; rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      best = Math.max(best, ((long) score(mayChangeIt ? game.copy() : game, action) << 6) - action);
    }
    return (int) -best & 63;
  }
}
