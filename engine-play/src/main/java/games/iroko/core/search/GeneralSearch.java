package games.iroko.core.search;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Decision.Candidate;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Trial;
import games.iroko.core.spi.Bits;
import java.util.List;

/**
 * The search of a game that brings none of its own. It is {@link AlphaBeta} where that has
 * something to go by: two seats, nothing hidden, and either a running score or a tree small enough
 * to solve. Elsewhere it is {@link MonteCarlo}.
 */
final class GeneralSearch implements Agent<View> {
  private static final int TRIAL_GAMES = 20;
  private static final int TRIAL_MOVES = 1_000;
  private static final int SMALL_TREE = 100_000;

  private static final Scale PLAYOUTS =
      Scale.CHANCE.labelled(
          Message.of(
              "playouts-won",
              "How often each move won the games that the search played out, partly at random."));

  private final Budget budget;
  private final boolean scoresEveryMove;
  private final boolean looksAhead;
  private final Scale lead;

  GeneralSearch(Game<?> game, Budget budget, boolean scoresEveryMove) {
    Trial.require(game);
    this.budget = budget;
    this.scoresEveryMove = scoresEveryMove;
    this.lead = Scale.lead(game.unit());
    State<?> start = game.start(Chance.seeded(0));
    this.looksAhead =
        game.seats() == 2 && !game.usesChance() && (keepsScore(start) || isSmall(start));
  }

  /** Whether anyone is ever ahead before the end, in a few random games. */
  private static boolean keepsScore(State<?> start) {
    Dice dice = Dice.seeded(0);
    for (int trial = 0; trial < TRIAL_GAMES; trial++) {
      Simulator game = start.simulator();
      for (int move = 0; move < TRIAL_MOVES && !game.isOver(); move++) {
        if (evaluate(game, 0) != 0) {
          return true;
        }
        game.apply(Bits.random(game.legal(), dice));
      }
    }
    return false;
  }

  private static boolean isSmall(State<?> start) {
    Turn<View> first = Turn.of(start.view(start.turn()), List.of(), Dice.seeded(0));
    return search(Budget.positions(SMALL_TREE)).scoreEveryMove(first).candidates().stream()
        .allMatch(each -> each.certainty() == Certainty.EXACT);
  }

  private static AlphaBeta search(Budget budget) {
    return AlphaBeta.of(budget, GeneralSearch::evaluate);
  }

  private static int evaluate(Simulator game, int seat) {
    if (game instanceof Evaluated judged && !game.isOver()) {
      return judged.evaluation(seat);
    }
    // Ranks say whether a high score is good, and may part seats whose scores are equal.
    int ahead = Integer.signum(game.rank(1 - seat) - game.rank(seat));
    return ahead * Math.max(1, Math.abs(game.score(seat) - game.score(1 - seat)));
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    if (looksAhead) {
      return scoresEveryMove ? advise(turn) : play(turn);
    }
    MonteCarlo search = MonteCarlo.of(budget);
    Decision sampled =
        scoresEveryMove
            ? search.scoreEveryMove(turn, turn.view()::sampleInto)
            : search.decide(turn);
    return sampled.unit() == Decision.Unit.CHANCE ? sampled.withScale(PLAYOUTS) : sampled;
  }

  /**
   * The scores are leads, unless a sure win was preferred to a larger lead that is only a guess.
   */
  private Decision play(Turn<? extends View> turn) {
    Decision rated = search(budget).decide(turn);
    Decision led = rated.withCandidates(Lists.map(rated.candidates(), GeneralSearch::withoutWin));
    if (led.ranked().get(0).move().equals(led.move())) {
      return led.withScale(lead);
    }
    String english =
        "The lead in "
            + lead
            + ", with "
            + AlphaBeta.WIN
            + " more for a sure win and less for a sure loss.";
    return rated.withScale(
        Scale.RATING.labelled(Message.of("lead-or-win", english, "unit", lead.toString())));
  }

  private static Candidate withoutWin(Candidate rated) {
    double wins = Math.rint(rated.score() / AlphaBeta.WIN);
    return Candidate.of(rated.move(), rated.score() - wins * AlphaBeta.WIN)
        .withCertainty(rated.certainty());
  }

  /**
   * Nobody has measured how wrong this game's estimates are. So their error is taken to be how far
   * they moved between a short search and the long one, and at least 1.
   */
  private Decision advise(Turn<? extends View> turn) {
    Decision brief = search(budget.share(1, 16)).scoreEveryMove(turn);
    Decision full = search(budget.share(15, 16)).scoreEveryMove(turn);
    double moved = 1;
    for (Candidate early : brief.candidates()) {
      for (Candidate late : full.candidates()) {
        moved =
            early.move().equals(late.move())
                ? Math.max(moved, Math.abs(early.score() - late.score()))
                : moved;
      }
    }
    double error = moved;
    return full.withCandidates(
            Lists.map(
                full.candidates(),
                each -> each.certainty() == Certainty.EXACT ? each : each.withError(error)))
        .withPositionsExamined(brief.positionsExamined() + full.positionsExamined())
        .withScale(lead);
  }
}
