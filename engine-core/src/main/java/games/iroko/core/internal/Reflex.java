package games.iroko.core.internal;

import games.iroko.core.Dice;
import games.iroko.core.Simulator;

/** An agent with no memory, which a run can ask on its simulator without making a view. */
public interface Reflex {
  /** The action id of the move that the agent decides on with the same dice. */
  int choose(Simulator game, Dice dice);

  /** The positions that its decision reports here. */
  int positions(Simulator game);
}
