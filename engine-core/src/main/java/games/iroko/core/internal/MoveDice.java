package games.iroko.core.internal;

import games.iroko.core.Chance;
import games.iroko.core.Dice;

/**
 * The draws that an agent gets for one move of a game. They depend on nothing but the game's seed
 * and the move's number, so they are the same after an undo, a reload or on another machine.
 */
public final class MoveDice implements Dice {
  private long seed;
  private long next;

  /** Dice to be moved with {@link #seek} before each use. */
  public MoveDice() {}

  /**
   * Moves to the draws of one move.
   *
   * @param standard whether they are for the player {@code random}, whose stream is published
   */
  public MoveDice seek(boolean standard, long gameSeed, int move) {
    if (standard) {
      seed = ~gameSeed;
      next = move;
    } else {
      // One mix can be run backwards to the deal's seed; a sum of two cannot. No deal uses n = -2.
      seed = Chance.mix(gameSeed, -2) + Chance.mix(~gameSeed, -2);
      next = (long) move << 32;
    }
    return this;
  }

  @Override
  public int below(int bound) {
    return Chance.pick(Chance.mix(seed, next++), Checks.bound(bound));
  }
}
