package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.internal.Checks;
import java.util.Arrays;

/**
 * Many games stepped at once into flat arrays, with no allocation. Not thread-safe. Slot i plays
 * the episodes of an {@link Environment} with the seed {@code mix(seed, i)}.
 *
 * <p>A game that ends is reset in the same step: its rewards and flags are those of the game that
 * ended, and its observation, mask and seat those of the new one.
 */
public final class BatchEnvironment {
  private final Game<?> game;
  private final Environment[] slots;
  private final Buffers out;

  private BatchEnvironment(Game<?> game, Buffers out) {
    this.game = game;
    this.out = out;
    this.slots = new Environment[out.seats.length];
    Arrays.setAll(slots, slot -> Environment.of(game, 0));
  }

  /**
   * A batch with a game for each of the buffers' seats, already reset with the seed.
   *
   * @throws BadInputException if an array has the wrong length for this game
   */
  public static BatchEnvironment of(Game<?> game, long seed, Buffers out) {
    long size = Checks.within("the number of games", out.seats.length, 1, Buffers.MOST_GAMES);
    requireLength("observations", out.observations.length, size * game.observationSize());
    requireLength("actionMasks", out.actionMasks.length, size * game.moves().size());
    requireLength("rewards", out.rewards.length, size * game.seats());
    requireLength("terminated", out.terminated.length, size);
    requireLength("truncated", out.truncated.length, size);
    BatchEnvironment batch = new BatchEnvironment(game, out);
    batch.reset(seed);
    return batch;
  }

  private static void requireLength(String array, int length, long needed) {
    if (length != needed) {
      throw new BadInputException(
          array + " must have length " + needed + " for this batch, not " + length);
    }
  }

  /** Starts every slot's first episode of a seed, and fills the buffers. */
  public void reset(long seed) {
    clear();
    for (int slot = 0; slot < slots.length; slot++) {
      slots[slot].reset(Chance.mix(seed, slot));
      show(slot);
    }
  }

  /**
   * Plays one action in each game, and fills the buffers.
   *
   * @throws BadInputException if any action is not legal; no game has changed then
   */
  public void step(int[] actions) {
    requireLength("actions", actions.length, slots.length);
    for (int slot = 0; slot < slots.length; slot++) {
      if (!slots[slot].allows(actions[slot])) {
        throw new BadInputException("slot " + slot + ": " + slots[slot].refusal(actions[slot]));
      }
    }
    clear();
    for (int slot = 0; slot < slots.length; slot++) {
      Environment one = slots[slot];
      one.board.apply(actions[slot]);
      if (one.board.isOver()) {
        one.reward(out.rewards, slot * game.seats());
        out.terminated[slot] = one.terminated();
        out.truncated[slot] = one.truncated();
        one.reset();
      }
      show(slot);
    }
  }

  private void clear() {
    Arrays.fill(out.actionMasks, false);
    Arrays.fill(out.rewards, 0);
    Arrays.fill(out.terminated, false);
    Arrays.fill(out.truncated, false);
  }

  private void show(int slot) {
    Environment one = slots[slot];
    out.seats[slot] = one.seat();
    one.board.observe(one.seat(), out.observations, slot * game.observationSize());
    one.mark(out.actionMasks, slot * game.moves().size());
  }
}
