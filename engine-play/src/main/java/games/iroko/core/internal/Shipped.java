package games.iroko.core.internal;

import games.iroko.core.Game;

/** The provider of a game that ships with Iroko, whose tests have tried it. */
public interface Shipped {
  /** Whether those rules bring in a user's code, which nobody has tried. */
  default boolean hasUsersCode(Game<?> game) {
    return false;
  }
}
