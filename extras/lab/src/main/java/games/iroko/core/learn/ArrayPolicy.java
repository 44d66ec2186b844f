package games.iroko.core.learn;

import games.iroko.core.View;
import games.iroko.core.agent.Player;

/** Chooses for many games at once from rows of numbers, as a neural network does. */
@FunctionalInterface
public interface ArrayPolicy {
  /**
   * An action for each row. The arrays are new, and are laid out as in {@link Buffers}.
   *
   * @param observations what the seat to move knows in each game
   * @param actionMasks its legal actions
   */
  int[] choose(float[] observations, boolean[] actionMasks);

  /**
   * A player that asks a policy once for all the games that wait on it, in a batch or in a run.
   *
   * @param scenario the one in which the policy learnt, whose game and {@link Scenario#fromOwnSide
   *     side} it is shown
   */
  static Player<View> player(String name, Scenario<?> scenario, ArrayPolicy policy) {
    return Player.ofBatch(name, new ArrayAgent(scenario, policy));
  }
}
