package games.iroko.core.internal;

import games.iroko.core.Game;
import games.iroko.core.State;

/** The provider of a game that ships with Iroko, whose tests have tried it. */
public interface Shipped {
  /** Whether those rules bring in a user's code, which nobody has tried. */
  default boolean hasUsersCode(Game<?> game) {
    return false;
  }

  /** The action that a rule urges every machine to make, or -1. */
  default int urged(State<?> state) {
    return -1;
  }
}
