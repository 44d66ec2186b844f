package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the episodes of an environment are like. Immutable. At first they start as usual, have no
 * step limit, and the caller steps every seat.
 *
 * @param <V> the game's type of view
 */
public final class Scenario<V extends View> {
  final Game<V> game;

  // These are set only on a copy that nobody else has yet.
  @Nullable String position;
  List<Player<? super V>> opponents = List.of();
  int seat = -1;
  long stepLimit = Long.MAX_VALUE;

  /** By seat. Null where a seat sees the game as it is. */
  final @Nullable Side[] sides;

  private Scenario(Game<V> game) {
    this.game = game;
    this.sides = new Side[game.seats()];
  }

  /** The plain scenario of a game. */
  public static <V extends View> Scenario<V> of(Game<V> game) {
    return new Scenario<>(game);
  }

  private Scenario<V> copy() {
    Scenario<V> copy = new Scenario<>(game);
    copy.position = position;
    copy.opponents = opponents;
    copy.seat = seat;
    copy.stepLimit = stepLimit;
    System.arraycopy(sides, 0, copy.sides, 0, sides.length);
    return copy;
  }

  /**
   * Starts every episode from position text, each with a chance of its own.
   *
   * @throws BadInputException if the position is malformed, impossible or finished
   */
  @CheckReturnValue
  public Scenario<V> withPosition(String text) {
    if (game.parsePosition(text, Chance.seeded(0)).isOver()) {
      throw new BadInputException("an episode cannot start from a position that is over");
    }
    Scenario<V> copy = copy();
    copy.position = text;
    return copy;
  }

  /**
   * Lets machine players move for all but one seat, which is the learner's and is drawn anew for
   * each episode. An episode that ends before the learner's first turn is skipped. Interrupting the
   * thread makes an opponent that searches move at once.
   *
   * @param players one for all the other seats, or one for each, from the seat after the learner on
   */
  @CheckReturnValue
  public Scenario<V> withOpponents(List<? extends Player<? super V>> players) {
    players.forEach(player -> requireNonNull(player, "an opponent"));
    int others = game.seats() - 1;
    if (players.size() != 1 && players.size() != others) {
      throw new BadInputException(
          "name one opponent, or one for each other seat (" + others + "), not " + players.size());
    }
    Scenario<V> copy = copy();
    copy.opponents = new ArrayList<>(players);
    return copy;
  }

  /**
   * Keeps the learner in one seat.
   *
   * @throws BadInputException if there is no such seat, or there are no opponents yet
   */
  @CheckReturnValue
  public Scenario<V> withSeat(int learner) {
    if (opponents.isEmpty()) {
      throw new BadInputException("a learner has a seat of its own only against opponents");
    }
    Scenario<V> copy = copy();
    copy.seat = (int) Checks.within("a seat", learner, 0, game.seats() - 1);
    return copy;
  }

  /** Truncates an episode, with no reward, after that many steps. Opponents' moves do not count. */
  @CheckReturnValue
  public Scenario<V> withStepLimit(long steps) {
    Scenario<V> copy = copy();
    copy.stepLimit = Checks.within("the step limit", steps, 1, Long.MAX_VALUE);
    return copy;
  }

  /**
   * Turns the table for each seat, so that one policy serves them all: observations follow {@link
   * Game#observationOrder}, and masks and actions {@link Game#actionOrder}.
   */
  @CheckReturnValue
  public Scenario<V> fromOwnSide() {
    Scenario<V> copy = copy();
    for (int each = 0; each < sides.length; each++) {
      copy.sides[each] = Side.of(game, each);
    }
    return copy;
  }
}
