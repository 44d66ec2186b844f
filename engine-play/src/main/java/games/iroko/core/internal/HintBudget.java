package games.iroko.core.internal;

import games.iroko.core.Game;

/**
 * The provider of a game whose positions cost more or less than usual, and so sets its own hint.
 */
public interface HintBudget {
  /** The positions that a hint examines under those rules. */
  int hintPositions(Game<?> game);
}
