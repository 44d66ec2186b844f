package games.iroko.core.learn;

import games.iroko.core.Game;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The table as one seat sees it from its own side. Immutable. */
final class Side {
  private final int[] entries;
  private final int[] actions;

  /** The inverse of {@link #actions}. */
  private final int[] places;

  private Side(int[] entries, int[] actions) {
    this.entries = entries;
    this.actions = actions;
    this.places = new int[actions.length];
    for (int place = 0; place < actions.length; place++) {
      places[actions[place]] = place;
    }
  }

  /** Null if there is nothing to turn. */
  static @Nullable Side of(Game<?> game, int seat) {
    int[] entries = game.observationOrder(seat);
    int[] actions = game.actionOrder(seat);
    return isInOrder(entries) && isInOrder(actions) ? null : new Side(entries, actions);
  }

  /** The side that turns nothing. */
  static Side asItIs(Game<?> game) {
    return new Side(
        IntStream.range(0, game.observationSize()).toArray(),
        IntStream.range(0, game.moves().size()).toArray());
  }

  private static boolean isInOrder(int[] order) {
    return Arrays.equals(order, IntStream.range(0, order.length).toArray());
  }

  void turn(float[] observation, float[] into, int offset) {
    for (int entry = 0; entry < entries.length; entry++) {
      into[offset + entry] = observation[entries[entry]];
    }
  }

  long turn(long legal) {
    long turned = 0;
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      turned |= 1L << places[Long.numberOfTrailingZeros(rest)];
    }
    return turned;
  }

  /** The game's own id for an action as this seat numbers it. */
  int actionId(int action) {
    return actions[action];
  }
}
