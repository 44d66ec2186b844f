package games.iroko.core.coach;

import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.HintBudget;
import games.iroko.core.record.Match;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import java.util.List;
import java.util.function.UnaryOperator;

/** Scores every legal move in units that a person knows, from what the mover may know. */
public final class Analysis {
  private static final String COACH = "coach";

  /** Any fixed one will do. It must not be the deal's, or advice would differ with hidden cards. */
  static final long SEED = 0;

  private Analysis() {}

  /**
   * The advice for the seat to move, with a candidate for each legal move. This is the hint.
   *
   * @throws BadInputException if the game is over
   */
  public static Decision of(Match<?> match) {
    return of(match, positions(match.state().game()));
  }

  /** The same advice from a search of at most that many positions. */
  public static Decision of(Match<?> match, int positions) {
    return of(match, positions, coach -> coach);
  }

  /** The same with the coach wrapped, as in an agent that can be cancelled. */
  public static Decision of(Match<?> match, int positions, UnaryOperator<Agent<View>> analyst) {
    return match.ask(analyst.apply(coach(match.state().game(), positions)), SEED);
  }

  /**
   * The same advice for a client that has only its view, and the events that it has seen.
   *
   * @throws BadInputException if the view's seat is not to move
   */
  public static Decision of(View view, List<? extends Event> events) {
    return of(view, events, positions(view.game()));
  }

  /** The same from a search of at most that many positions. */
  public static Decision of(View view, List<? extends Event> events, int positions) {
    return Turn.seeded(view, events, SEED, 0).ask(coach(view.game(), positions));
  }

  /** The positions that a hint examines by default. */
  public static int positions(Game<?> game) {
    return Games.provider(game.name()).orElse(null) instanceof HintBudget own
        ? own.hintPositions(game)
        : 1_000_000;
  }

  /** The game's own coach, or else one that plays every move out at random. */
  static Agent<View> coach(Game<?> game, long positions) {
    if (Player.names(game).contains(COACH)) {
      return Player.named(game, COACH + ":positions=" + positions).newAgent();
    }
    MonteCarlo search = MonteCarlo.of(Budget.positions(positions));
    return turn -> search.scoreEveryMove(turn, turn.view()::sampleInto);
  }
}
