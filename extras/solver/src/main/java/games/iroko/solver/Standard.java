package games.iroko.solver;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.agent.Scale;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.ai.internal.Proven;
import games.iroko.whyo.internal.RoundHandle;

/** The rules that the solver knows. Inside it, counters and values are counted in fours. */
final class Standard {
  static final Whyo GAME = Whyo.game(WhyoRules.standard());
  static final int QUIET_LIMIT = GAME.rules().quietLimit();
  static final int HOLES = 12;
  static final int ROW = 6;

  /** The fours on a full board. */
  static final int FOURS = 12;

  static final Scale SCALE = Scale.lead("counters").labelled(Proven.VALUE);

  private Standard() {}

  static boolean covers(Game<?> game) {
    return Proven.holdsIn(game);
  }

  static Whyo checked(Game<?> game) {
    if (!covers(game)) {
      throw new BadInputException(
          "the solver knows only standard whyo, with any number of rounds, and not '" + game + "'");
    }
    return (Whyo) game;
  }

  /** The round of a position in which somebody is to move. */
  static RoundHandle roundOf(WhyoState state) {
    RoundHandle round = RoundHandle.of(checked(state.game()));
    if (state.isOver()) {
      throw new BadInputException("the match is over, so there is no move to value");
    }
    round.set(state.simulator());
    return round;
  }

  /** A move of that position as a {@link RoundHandle} numbers it. */
  static int nearHole(WhyoState state, Hole move) {
    return (move.id() + ROW * state.turn()) % HOLES;
  }
}
