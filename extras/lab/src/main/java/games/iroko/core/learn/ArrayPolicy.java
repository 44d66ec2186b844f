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
   * The same for a policy that keeps a state for each game and seat. By default it calls {@link
   * #choose}.
   *
   * @param games each row's slot in a batch, or its game's number in a run
   * @param firsts whether that seat is asked for the first time in a new game
   */
  default int[] chooseIn(
      float[] observations, boolean[] actionMasks, long[] games, int[] seats, boolean[] firsts) {
    return choose(observations, actionMasks);
  }

  /**
   * A player that asks a policy once for all the games that wait on it, in a batch or in a run.
   *
   * @param scenario the one in which the policy learnt, whose game, {@link Scenario#fromOwnSide
   *     side} and memory it is shown
   */
  static Player<View> player(String name, Scenario<?> scenario, ArrayPolicy policy) {
    return Player.ofBatch(name, new ArrayAgent(scenario, policy));
  }
}
