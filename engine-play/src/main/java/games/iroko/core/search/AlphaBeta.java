package games.iroko.core.search;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta search for two seats with nothing hidden: iterative deepening, a transposition table
 * and move ordering. It keeps nothing between moves, so a position always gets the same decision.
 */
public final class AlphaBeta implements Agent<View> {
  /** Added to the evaluation of a won game, and taken from that of a lost one. */
  public static final int WIN = 1_000_000;

  final Budget budget;
  final Evaluation evaluation;
  final @Nullable Oracle oracle;
  final boolean forMargin;

  /** See {@link #selective}. It is 0 if every move is searched to the same depth. */
  final int doubt;

  private AlphaBeta(
      Budget budget, Evaluation evaluation, @Nullable Oracle oracle, boolean forMargin, int doubt) {
    this.budget = budget;
    this.evaluation = evaluation;
    this.oracle = oracle;
    this.forMargin = forMargin;
    this.doubt = doubt;
  }

  /** A searching agent. */
  public static AlphaBeta of(Budget budget, Evaluation evaluation) {
    return new AlphaBeta(budget, evaluation, null, false, 0);
  }

  /**
   * This search playing for the evaluation alone: a finished game scores its margin, and no {@link
   * #WIN}.
   */
  @CheckReturnValue
  public AlphaBeta forMargin() {
    return new AlphaBeta(budget, evaluation, oracle, true, doubt);
  }

  /**
   * This search for an evaluation that can be trusted. It tries moves in the evaluation's order,
   * and looks less deep at the poorer ones unless they then do well.
   *
   * @param doubt about how far out the evaluation usually is, from 1
   */
  @CheckReturnValue
  public AlphaBeta selective(int doubt) {
    Checks.within("doubt", doubt, 1, WIN);
    return new AlphaBeta(budget, evaluation, oracle, forMargin, doubt);
  }

  /**
   * This search with a source of exact scores, such as endgame tables. It goes no deeper where that
   * has an answer.
   */
  @CheckReturnValue
  public AlphaBeta withOracle(Oracle exact) {
    return new AlphaBeta(budget, evaluation, requireNonNull(exact, "oracle"), forMargin, doubt);
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    return search(turn, false);
  }

  /**
   * Like {@link #decide}, but gives every move a score of its own and not a bound, and so looks
   * less deep. A finished game scores its evaluation alone. A score is exact if no line was cut
   * off.
   */
  public Decision scoreEveryMove(Turn<? extends View> turn) {
    return search(turn, true);
  }

  private Decision search(Turn<? extends View> turn, boolean everyMove) {
    Game<?> game = turn.view().game();
    if (game.seats() != 2 || game.usesChance()) {
      throw new BadInputException(
          "alpha-beta needs two seats and nothing hidden, unlike " + game + "; use MonteCarlo");
    }
    Simulator root = turn.view().sample(turn.dice()).simulator();
    Transpositions table = new Transpositions(budget);
    Decision decision =
        new Deepening(this, root, new Meter(budget, turn), table).decide(game.moves(), everyMove);
    table.release();
    return decision;
  }

  /** A game's judgement of a position. */
  @FunctionalInterface
  public interface Evaluation {
    /**
     * How far the seat is ahead, well within half of {@link #WIN} either way. The other seat must
     * get the negative. For a finished game this is the margin.
     */
    int score(Simulator game, int seat);
  }

  /** Knows the outcome of some positions without search. */
  @FunctionalInterface
  public interface Oracle {
    /** The score of a position that it does not know. */
    int UNKNOWN = Integer.MIN_VALUE;

    /** A seat's score in an unfinished game, in the evaluation's units, or {@link #UNKNOWN}. */
    int score(Simulator game, int seat);
  }
}
