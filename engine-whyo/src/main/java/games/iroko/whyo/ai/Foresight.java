package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Trusted;
import games.iroko.whyo.WhyoSimulator;

/**
 * The policy of {@code strong}: the lead after a move and the greediest reply, and the moves that
 * each side has in reserve. It copies the board for each move, so that threads can share it.
 */
final class Foresight implements Policy, Trusted {
  private static final Scale AFTER_REPLY =
      Scale.lead("counters")
          .labelled(
              Message.of(
                  "lead-after-reply",
                  "The lead in counters if the other side then takes all it can, with a little for moves that are kept in hand."));

  @Override
  public int score(Simulator simulator, int hole) {
    WhyoSimulator game = (WhyoSimulator) simulator;
    RoundLead lead = new RoundLead(game);
    WhyoSimulator after = game.copy();
    after.apply(hole);
    return lead.estimate(after, game.turn())
        - (lead.hasEnded(after) ? 0 : RoundLead.COUNTER * bestGain(after));
  }

  @Override
  public int positions(Simulator game, int hole) {
    WhyoSimulator after = ((WhyoSimulator) game).copy();
    after.apply(hole);
    return 1
        + (new RoundLead((WhyoSimulator) game).hasEnded(after) ? 0 : Long.bitCount(after.legal()));
  }

  static int bestGain(WhyoSimulator game) {
    int best = Integer.MIN_VALUE;
    for (long rest = game.legal(); rest != 0; rest &= rest - 1) {
      best = Math.max(best, game.gain(Long.numberOfTrailingZeros(rest)));
    }
    return best;
  }

  @Override
  public Decision.Candidate explain(Simulator game, Move move) {
    return Decision.Candidate.of(move, (double) score(game, move.id()) / RoundLead.COUNTER)
        .withReasons(Reasons.of((WhyoSimulator) game, move));
  }

  @Override
  public Scale scale() {
    return AFTER_REPLY;
  }
}
