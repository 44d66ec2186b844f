package games.iroko.core.agent;

import games.iroko.core.View;

/**
 * Chooses moves for one seat in one game. It may keep state between its turns.
 *
 * @param <V> the view that it needs: {@code View} for an agent that plays any game
 */
@FunctionalInterface
public interface Agent<V extends View> {
  /** Chooses one of the view's legal moves. */
  Decision decide(Turn<? extends V> turn);
}
