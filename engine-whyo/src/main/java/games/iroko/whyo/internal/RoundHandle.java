package games.iroko.whyo.internal;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;

/**
 * A mutable handle on one round of Whyo as its mover sees it. It sows as the game does, but never
 * goes on to the next round. Like a simulator, it checks nothing, allocates nothing and is not
 * thread-safe.
 *
 * <p>A <em>row</em> is a long with a byte for each of six holes, the first in the lowest byte.
 * Holes 0 to 5 are the mover's, or near, row, and holes 6 to 11 the far row.
 */
public interface RoundHandle {
  /** A handle on the start of a first round of a game of Whyo. */
  static RoundHandle of(Game<?> whyo) {
    return ((BoardAccess) whyo.start(Chance.seeded(0)).simulator()).newRoundHandle();
  }

  /** Takes the round of an unfinished match under the same rules. */
  void set(Simulator match);

  /** Lays out a board for a mover who owns 5, 6 or 7 holes, with no lead and no quiet moves. */
  void set(long near, long far, int holes);

  /** The mover's row. */
  long near();

  /** The other row. */
  long far();

  /** How many holes the mover owns. */
  int holes();

  /** The holes that the mover may sow from, as a mask. With none, the mover is stuck. */
  int legal();

  /** The mover's store less the other's. */
  int lead();

  /** The moves since the last take. */
  int quietMoves();

  /** Sows from a filled hole, from 0 to 6, and passes the turn: the rows change places. */
  void sow(int hole);
}
