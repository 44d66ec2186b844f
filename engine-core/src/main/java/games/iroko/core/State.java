package games.iroko.core;

import games.iroko.core.spi.CheckReturnValue;
import java.util.List;
import java.util.Optional;

/**
 * Everything about a game at one moment, hidden cards included. It is an immutable value, safe to
 * share between threads; undo is keeping the old one. Show a player only a {@link View}.
 *
 * <p>{@code toString()} is the position text. It holds no seed, key or forfeit; a record does.
 *
 * @param <V> the game's type of view
 */
public interface State<V extends View> {
  /** The game being played. */
  Game<V> game();

  /** The seat to move, or -1 once the game is over. */
  int turn();

  /** Whether the game has ended. */
  boolean isOver();

  /** The mover's legal moves in order of action id: empty only once the game is over. */
  List<? extends Move> legalMoves();

  /** The rule that the move would break, or empty if it is legal. */
  Optional<Violation> check(Move move);

  /**
   * Plays a move and returns the new state. This state is unchanged.
   *
   * @throws IllegalMoveException with what {@link #check} would say
   */
  @CheckReturnValue
  State<V> play(Move move);

  /**
   * What playing the move would do, as a seat or the {@link View#SPECTATOR} may see it.
   *
   * @throws IllegalMoveException with what {@link #check} would say
   */
  List<? extends Event> events(Move move, int seat);

  /** What a seat sees of the deal, if this state is the {@link Game#start start} of a game. */
  default List<? extends Event> startEvents(int seat) {
    return List.of();
  }

  /**
   * Ends the game because a seat gave up. That seat ranks last, and the others by score.
   *
   * @throws BadInputException if the game is over already
   */
  @CheckReturnValue
  State<V> forfeit(int seat);

  /**
   * What {@link #forfeit} would do, which every seat sees alike: that the seat gave up, and the
   * end.
   *
   * @throws BadInputException if the game is over already
   */
  List<? extends Event> forfeitEvents(int seat);

  /**
   * Takes a seat out of the game at any moment, and lets the others play on. This is {@code
   * play(Leave.of(seat))}, or a {@link #forfeit} unless the game {@link Game#allowsLeaving allows}
   * it.
   *
   * @throws BadInputException if the game is over, or that seat no longer plays
   */
  @CheckReturnValue
  default State<V> leave(int seat) {
    return game().allowsLeaving() ? play(Leave.of(seat)) : forfeit(seat);
  }

  /**
   * The lowest format of records and views that can hold this state. Formats are numbered from 1,
   * and each adds to the one before.
   */
  default int format() {
    return 1;
  }

  /** What a seat, or the {@link View#SPECTATOR}, may know. */
  V view(int seat);

  /** A seat's score so far. In a card game this gives away its hand. */
  int score(int seat);

  /**
   * How the game ended.
   *
   * @throws IllegalStateException if it is not over
   */
  Outcome outcome();

  /** A new mutable copy of the position, for search and bulk play. */
  Simulator simulator();
}
