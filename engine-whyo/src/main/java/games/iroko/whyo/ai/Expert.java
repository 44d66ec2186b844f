package games.iroko.whyo.ai;

import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Decision.Candidate;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.ai.internal.Proven;

/**
 * Whyo's {@code expert} and {@code coach}: an alpha-beta search for the best lead at the end of
 * this round. The match is decided by rounds and then by counters, and a larger lead serves both.
 * {@code expert} learns of most moves only that they are no better than its own. {@code coach}
 * gives each a score, and so looks less deep.
 */
final class Expert implements Agent<View> {
  private static final Message WINS = Message.of("wins-by-force", "It wins the match by force.");
  private static final Message COLLECTS =
      Message.of(
          "collects", "It wins all the counters that are left, and makes haste to take them.");

  /**
   * For each such amount that a move looks short of the best, it is first searched a move less
   * deep.
   */
  private static final int DOUBT = 2 * RoundLead.COUNTER;

  private final Budget budget;
  private final boolean scoresEveryMove;

  Expert(Budget budget, boolean scoresEveryMove) {
    this.budget = budget;
    this.scoresEveryMove = scoresEveryMove;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    View view = turn.view();
    WhyoSimulator game = (WhyoSimulator) view.sample(turn.dice()).simulator();
    RoundLead lead =
        Proven.holdsIn(view.game()) ? new Outlook(view.game(), game) : new RoundLead(game);
    AlphaBeta.Oracle progress = lead.progress(game);
    Budget share = progress == null ? budget : budget.share(1, 2);
    AlphaBeta search =
        AlphaBeta.of(share, lead::estimate).withOracle(lead::exact).forMargin().selective(DOUBT);
    Decision searched = scoresEveryMove ? search.scoreEveryMove(turn) : search.decide(turn);
    Decision decision =
        searched
            .withCandidates(
                Lists.map(view.legalMoves(), move -> inCounters(searched, move, game, lead)))
            .withScale(RoundLead.SCALE);
    if (view.legalMoves().size() == 1) {
      return decision.forced();
    }
    Decision chosen = progress == null ? decision : hurried(decision, turn, progress);
    return winsMatch(game, chosen.ranked().get(0)) ? chosen.withNote(WINS) : chosen;
  }

  private static Candidate inCounters(
      Decision searched, Move move, WhyoSimulator game, RoundLead lead) {
    // A budget of a few positions reaches only the first moves.
    int worst = game.store(game.turn()) - game.store(1 - game.turn()) - RoundLead.onBoard(game);
    Candidate counted = Candidate.of(move, worst).withCertainty(Certainty.AT_LEAST);
    for (Candidate found : searched.candidates()) {
      if (found.move().equals(move)) {
        counted =
            Candidate.of(move, found.score() / RoundLead.COUNTER)
                .withCertainty(found.certainty())
                .withError(
                    found.certainty() == Certainty.EXACT
                        ? 0
                        : lead.error(game, searched.positionsExamined()));
      }
    }
    return counted.withReasons(Reasons.of(game, move));
  }

  /**
   * The decision with the quickest of its best moves, if the other half of the budget finds that.
   */
  private Decision hurried(
      Decision decision, Turn<? extends View> turn, AlphaBeta.Oracle progress) {
    Decision quickest =
        AlphaBeta.of(
                budget.share(1, 2), (game, seat) -> game.isOver() ? progress.score(game, seat) : 0)
            .withOracle(progress)
            .forMargin()
            .decide(turn);
    long positions = decision.positionsExamined() + quickest.positionsExamined();
    Decision hurried =
        quickest
            .withCandidates(decision.candidates())
            .withScale(decision.scale())
            .withPositionsExamined(positions);
    Candidate top = hurried.ranked().get(0);
    return top.move().equals(quickest.move()) && top.certainty() == Certainty.EXACT
        ? hurried.withNote(COLLECTS)
        : decision.withPositionsExamined(positions);
  }

  private static boolean winsMatch(WhyoSimulator game, Candidate best) {
    int seat = game.turn();
    double rounds = game.roundsWon(seat) - game.roundsWon(1 - seat) + Math.signum(best.score());
    double counters = game.score(seat) - game.score(1 - seat) + best.score();
    return best.certainty() == Certainty.EXACT
        && game.roundsLeft() == 1
        && (rounds > 0 || (rounds == 0 && counters > 0));
  }
}
