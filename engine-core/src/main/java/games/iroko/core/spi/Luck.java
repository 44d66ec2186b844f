package games.iroko.core.spi;

import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.State;
import java.util.List;
import java.util.Map;

/**
 * A deal or a move that is paused at each random draw, so that a game tree can try every outcome of
 * the draw. Immutable. A {@code Chance} picks one outcome by itself; this lists them all with their
 * odds. Users meet it as the chance nodes of {@code games.iroko.core.learn.Node}.
 */
public interface Luck {
  /** What the next draw can give, each with its probability. Empty once no draw is left. */
  Map<String, Double> odds();

  /** Goes on with one of the {@link #odds()}. */
  @CheckReturnValue
  Luck after(String outcome);

  /** Once no draw is left, the state that results. */
  State<?> state();

  /** Once no draw is left, what a seat saw of the move. A game's first deal has no events. */
  List<? extends Event> events(int seat);

  /** A game of chance that can list the outcomes of its draws. */
  interface Source {
    /** The start of a game. */
    Luck luck();

    /** A legal move in a state of this game. */
    Luck luck(State<?> state, Move move);
  }
}
