package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Scale;
import games.iroko.core.search.AlphaBeta;
import games.iroko.whyo.WhyoSimulator;

/** A seat's lead at the end of one round, in sixteenths of a counter, whatever the match needs. */
final class RoundLead {
  static final Scale SCALE =
      Scale.lead("counters")
          .labelled(
              Message.of("round-lead", "The mover's lead in counters at the end of this round."));

  private static final int COUNTERS = 48;

  private final int roundsLeft;

  /** Seat 0's, from the rounds before. */
  private final int earlierLead;

  RoundLead(WhyoSimulator inThatRound) {
    roundsLeft = inThatRound.roundsLeft();
    earlierLead = inThatRound.score(0) - inThatRound.score(1);
  }

  boolean hasEnded(WhyoSimulator game) {
    return game.roundsLeft() != roundsLeft;
  }

  int estimate(Simulator simulator, int seat) {
    WhyoSimulator game = (WhyoSimulator) simulator;
    int lead = Prospects.COUNTER * (Gain.lead(game, 0) - earlierLead);
    if (!hasEnded(game)) {
      int atStake = Prospects.COUNTER * (COUNTERS - game.store(0) - game.store(1));
      lead += Math.max(-atStake, Math.min(Prospects.reserve(game), atStake));
    }
    return seat == 0 ? lead : -lead;
  }

  int ifEnded(Simulator game, int seat) {
    return hasEnded((WhyoSimulator) game) ? estimate(game, seat) : AlphaBeta.Oracle.UNKNOWN;
  }
}
