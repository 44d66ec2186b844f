package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Trusted;
import games.iroko.whyo.WhyoSimulator;
import java.util.List;

/** The policy of {@code hard}: the counters that a move gains over the opponent. */
final class Gain implements Policy, Trusted {
  private static final Scale GAIN =
      Scale.lead("counters")
          .labelled(Message.of("gain", "The counters that each move gains at once."));

  @Override
  public int score(Simulator game, int hole) {
    return ((WhyoSimulator) game).gain(hole);
  }

  @Override
  public Decision.Candidate explain(Simulator game, Move move) {
    return Decision.Candidate.of(move, score(game, move.id()))
        .withCertainty(Decision.Certainty.EXACT)
        .withReasons(List.of(Reasons.gain(score(game, move.id()))));
  }

  @Override
  public Scale scale() {
    return GAIN;
  }

  /**
   * The seat's lead in counters over the whole match. Once that is over, its stores are in its
   * scores.
   */
  static int lead(WhyoSimulator game, int seat) {
    int lead = game.score(seat) - game.score(1 - seat);
    return game.isOver() ? lead : lead + game.store(seat) - game.store(1 - seat);
  }
}
