package games.iroko.core;

import games.iroko.core.spi.Checks;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game under one set of rules. Immutable; {@code toString()} is its rules text.
 *
 * @param <V> the game's type of view
 */
public interface Game<V extends View> {
  /** The value of each of the game's options, and through them its rule book. */
  Settings settings();

  /** The game's name, such as {@code whot}. */
  default String name() {
    return settings().book().name();
  }

  /** The number of seats, from 2 to 8. Seats are numbered from 0. */
  int seats();

  /** Whether the game draws on a {@link Chance}, and so may hide things from a seat. */
  boolean usesChance();

  /** Whether the others play on when a seat {@link State#leave leaves}. */
  default boolean allowsLeaving() {
    return false;
  }

  /**
   * The rules in force as a few English sentences for a new player, the aim first. By default,
   * none.
   */
  default List<String> howToPlay() {
    return List.of();
  }

  /** What scores count, as a plural noun for hints and reviews. By default, {@code points}. */
  default String unit() {
    return "points";
  }

  /** Every move of the game, indexed by action id. There are at most 64. */
  List<? extends Move> moves();

  /** Starts a game. */
  State<V> start(Chance chance);

  /**
   * Reads a position, from which play goes on with the given chance.
   *
   * @throws BadInputException if the text is malformed or the position impossible
   */
  State<V> parsePosition(String text, Chance chance);

  /**
   * Reads a move, in any letter case. It need not be legal anywhere.
   *
   * @throws BadInputException if the game has no such move
   */
  Move parseMove(String text);

  /**
   * Reads the text of a view of this game.
   *
   * @throws BadInputException if it is malformed, impossible, or has other rules
   */
  V parseView(String text);

  /**
   * Reads the text of an event. Every game reads {@code forfeit seat=N}, and {@code end seat=N}
   * with the winner or {@code -}. A kind or field of a later release is kept as {@link
   * Event#unknown() unknown}.
   *
   * @throws BadInputException if it is malformed
   */
  Event parseEvent(String text);

  /** False for an event that is plainly of another table: of another game, seat or deck. */
  default boolean canHappen(Event event) {
    return true;
  }

  /** The length of an observation vector, or 0 if the game has no observations. */
  int observationSize();

  /** The version of the observation vector's layout. */
  default int observationVersion() {
    return 1;
  }

  /** A new array with a lower bound for each entry of an observation. By default there is none. */
  default float[] observationLows() {
    float[] lows = new float[observationSize()];
    Arrays.fill(lows, Float.NEGATIVE_INFINITY);
    return lows;
  }

  /** A new array with an upper bound for each entry of an observation. By default there is none. */
  default float[] observationHighs() {
    float[] highs = new float[observationSize()];
    Arrays.fill(highs, Float.POSITIVE_INFINITY);
    return highs;
  }

  /**
   * The indices of an observation in the order that shows the table from a seat's own side. By
   * default that is their usual order.
   */
  default int[] observationOrder(int seat) {
    return usualOrder(seat, observationSize());
  }

  /** The action ids in the order that goes with {@link #observationOrder}. */
  default int[] actionOrder(int seat) {
    return usualOrder(seat, moves().size());
  }

  private int[] usualOrder(int seat, int size) {
    Checks.within("a seat", seat, 0, seats() - 1);
    return IntStream.range(0, size).toArray();
  }

  /**
   * The service through which {@link Games} finds a game by name. If the same class is also a
   * {@code Player.Provider}, it gives the game its players, and needs no second registration.
   */
  interface Provider {
    /** The game's name, options and presets. */
    RuleBook ruleBook();

    /**
     * Makes the game from settings of its own rule book.
     *
     * @throws BadInputException if the settings contradict each other
     */
    Game<?> game(Settings settings);
  }
}
