package games.iroko.whyo.ai;

import games.iroko.core.Simulator;
import games.iroko.core.agent.Scale;
import games.iroko.core.search.AlphaBeta;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.ai.internal.Proven;
import org.jspecify.annotations.Nullable;

/** A seat's lead at the end of one round, in sixteenths of a counter, whatever the match needs. */
sealed class RoundLead permits Outlook {
  static final Scale SCALE = Scale.lead("counters").labelled(Proven.VALUE);

  /** What a counter scores. */
  static final int COUNTER = 16;

  static final int COUNTERS = 48;

  private final int roundsLeft;

  /** Seat 0's, from the rounds before. */
  private final int earlierLead;

  RoundLead(WhyoSimulator inThatRound) {
    roundsLeft = inThatRound.roundsLeft();
    earlierLead = inThatRound.score(0) - inThatRound.score(1);
  }

  static int onBoard(WhyoSimulator game) {
    return COUNTERS - game.store(0) - game.store(1);
  }

  final boolean hasEnded(WhyoSimulator game) {
    return game.roundsLeft() != roundsLeft;
  }

  /** The lead so far, and a guess at the rest from the moves in reserve. */
  int estimate(Simulator simulator, int seat) {
    WhyoSimulator game = (WhyoSimulator) simulator;
    int lead = COUNTER * (Gain.lead(game, 0) - earlierLead);
    if (!hasEnded(game)) {
      int atStake = COUNTER * onBoard(game);
      lead += Math.max(-atStake, Math.min(Reserve.of(game), atStake));
    }
    return seat == 0 ? lead : -lead;
  }

  /** The lead if it is certain, as an {@link AlphaBeta.Oracle} gives it. */
  int exact(Simulator game, int seat) {
    return hasEnded((WhyoSimulator) game) ? estimate(game, seat) : AlphaBeta.Oracle.UNKNOWN;
  }

  /** If the mover is proven to win all that is left: the goal of a search to collect it soonest. */
  AlphaBeta.@Nullable Oracle progress(WhyoSimulator root) {
    return null;
  }

  /**
   * The standard error, in counters, of a score from a search of that many positions. No tables
   * exist for other rules, so this is how far such searches misjudge a loss under the standard
   * ones.
   */
  double error(WhyoSimulator root, long positions) {
    return 2.8;
  }
}
