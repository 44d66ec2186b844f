package games.iroko.core.agent;

import games.iroko.core.View;
import games.iroko.core.internal.Reflex;

/**
 * Chooses moves for one seat in one game. It may keep state between its turns.
 *
 * @param <V> the view that it needs: {@code View} for an agent that plays any game
 */
@FunctionalInterface
public interface Agent<V extends View> {
  /** Chooses one of the view's legal moves. */
  Decision decide(Turn<? extends V> turn);

  /**
   * Whether this agent is sure not to search, so that a caller needs no second thread and no way to
   * stop it.
   */
  default boolean answersAtOnce() {
    return this instanceof Reflex;
  }
}
