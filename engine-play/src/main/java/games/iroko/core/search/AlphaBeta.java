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
import org.jspecify.annotations.Nullable;

/**
 * Alpha-beta search for two seats with nothing hidden: iterative deepening, a transposition table
 * and move ordering. It keeps nothing between moves, so a position always gets the same decision.
 */
public final class AlphaBeta implements Agent<View> {
  /** Added to the evaluation of a won game, and taken from that of a lost one. */
  public static final int WIN = 1_000_000;

  private final Budget budget;
  private final Evaluation evaluation;
  private final @Nullable Oracle oracle;

  private AlphaBeta(Budget budget, Evaluation evaluation, @Nullable Oracle oracle) {
    this.oracle = oracle;
    this.budget = budget;
    this.evaluation = evaluation;
  }

  /** A searching agent. */
  public static AlphaBeta of(Budget budget, Evaluation evaluation) {
    return new AlphaBeta(budget, evaluation, null);
  }

  /**
   * This search with a source of exact scores, such as endgame tables. It goes no deeper where that
   * has an answer.
   */
  @CheckReturnValue
  public AlphaBeta withOracle(Oracle exact) {
    return new AlphaBeta(budget, evaluation, requireNonNull(exact, "oracle"));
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
    return new Deepening(
            root, evaluation, oracle, new Meter(budget, turn), new Transpositions(budget))
        .decide(game.moves(), everyMove);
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
