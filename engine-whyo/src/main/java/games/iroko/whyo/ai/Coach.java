package games.iroko.whyo.ai;

import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.whyo.WhyoSimulator;
import java.util.ArrayList;
import java.util.List;

/** Whyo's {@code coach}: gives every move its lead in counters at the end of this round. */
final class Coach implements Agent<View> {
  private final Budget budget;

  Coach(Budget budget) {
    this.budget = budget;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    WhyoSimulator game = (WhyoSimulator) turn.view().sample(turn.dice()).simulator();
    RoundLead lead = new RoundLead(game);
    Decision searched =
        AlphaBeta.of(budget, lead::estimate).withOracle(lead::ifEnded).scoreEveryMove(turn);
    List<Decision.Candidate> candidates = new ArrayList<>();
    for (Move move : turn.view().legalMoves()) {
      // A budget of a few positions reaches only the first moves.
      Decision.Candidate counted = new Foresight().explain(game, move);
      for (Decision.Candidate found : searched.candidates()) {
        if (found.move().equals(move)) {
          counted =
              Decision.Candidate.of(move, found.score() / Prospects.COUNTER)
                  .withCertainty(found.certainty())
                  .withReasons(counted.reasons());
        }
      }
      candidates.add(counted);
    }
    return searched.withCandidates(candidates).withScale(RoundLead.SCALE);
  }
}
