package games.iroko.core.internal;

import games.iroko.core.Dice;
import games.iroko.core.View;

/**
 * An agent that saves time where nobody will read its candidates. That makes a run of a user's
 * policy over 1.5 times as fast.
 *
 * @param <D> its decision, whose package lies above this one
 */
public interface Terse<D> {
  /** The move and the positions examined of its usual decision, and nothing else. */
  D decideTersely(View view, Dice dice);
}
