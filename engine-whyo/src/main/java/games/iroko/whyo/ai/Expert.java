package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;

/**
 * Whyo's {@code expert}. Its search plays for the match, and learns of most moves only that they
 * are no better than the best. So an eighth of its budget goes to a {@link Coach}, for the scores.
 */
final class Expert implements Agent<View> {
  private static final Message DEEPER =
      Message.of("deeper", "A deeper search of the whole match preferred this move.");
  private static final Message WINS = Message.of("wins-by-force", "It wins the match by force.");

  private final AlphaBeta search;
  private final Coach coach;

  Expert(Budget budget) {
    search = AlphaBeta.of(budget.share(7, 8), new Prospects());
    coach = new Coach(budget.share(1, 8));
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    Decision chosen = search.decide(turn);
    Decision scored = coach.decide(turn);
    Decision decision =
        chosen
            .withCandidates(scored.candidates())
            .withScale(scored.scale())
            .withPositionsExamined(chosen.positionsExamined() + scored.positionsExamined());
    if (scored.candidates().size() == 1) {
      return decision.forced();
    }
    if (scoreOf(chosen, chosen.move()) > AlphaBeta.WIN / 2.0) {
      return decision.withNote(WINS);
    }
    return scoreOf(scored, chosen.move()) < scoreOf(scored, scored.move())
        ? decision.withNote(DEEPER)
        : decision;
  }

  private static double scoreOf(Decision decision, Move move) {
    for (Decision.Candidate candidate : decision.candidates()) {
      if (candidate.move().equals(move)) {
        return candidate.score();
      }
    }
    return 0;
  }
}
