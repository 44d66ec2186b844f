package games.iroko.core.internal;

import games.iroko.core.Simulator;

/**
 * An agent that keeps no memory between moves, and so can also choose on a simulator. A run asks it
 * there, which is much faster than making a view. Both ways give the same move.
 */
public interface Reflex {
  /** The action id of the move that the agent decides on with the same dice. */
  int choose(Simulator game, MoveDice dice);

  /** The positions that its decision reports here. */
  int positions(Simulator game);
}
