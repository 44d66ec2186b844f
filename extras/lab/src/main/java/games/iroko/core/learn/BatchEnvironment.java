package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Many games stepped at once into flat arrays. Not thread-safe. Slot i plays the episodes of an
 * {@link Environment} with the seed {@code mix(seed, i)}. Without opponents or a first position, it
 * allocates nothing.
 *
 * <p>A game that ends is reset in the same step: its rewards and flags are those of the game that
 * ended, and its observation, mask and seat those of the new one.
 */
public final class BatchEnvironment {
  private final Episodes<?>[] slots;
  private final int[] checked;
  private final Output out;

  private BatchEnvironment(Scenario<?> scenario, long seed, Output out, int size) {
    this.out = out;
    this.checked = new int[size];
    this.slots = new Episodes<?>[size];
    Arrays.setAll(slots, slot -> new Episodes<>(scenario, false));
    reset(seed);
  }

  /**
   * A batch with a game for each of the buffers' seats, already reset with the seed.
   *
   * @throws BadInputException if an array has the wrong length for this game
   */
  public static BatchEnvironment of(Game<?> game, long seed, Buffers out) {
    return of(Scenario.of(game), seed, out);
  }

  /** The same with opponents, a first position or a step limit. */
  public static BatchEnvironment of(Scenario<?> scenario, long seed, Buffers out) {
    return new BatchEnvironment(
        scenario, seed, new ArrayOutput(scenario.game, out), out.seats.length);
  }

  /** The same into direct buffers. */
  public static BatchEnvironment of(Scenario<?> scenario, long seed, DirectBuffers out) {
    return new BatchEnvironment(
        scenario, seed, new DirectOutput(scenario.game, out), out.seats.capacity());
  }

  /** Starts every slot's first episode of a seed, and fills the buffers. */
  public void reset(long seed) {
    out.clear();
    for (int slot = 0; slot < slots.length; slot++) {
      slots[slot].reset(Chance.mix(seed, slot));
      out.show(slot, slots[slot]);
    }
  }

  /**
   * Plays one action in each game, and fills the buffers.
   *
   * @throws BadInputException if any action is not legal; no game has changed then
   */
  public void step(int[] actions) {
    Output.requireLength("actions", actions.length, slots.length);
    for (int slot = 0; slot < slots.length; slot++) {
      check(slot, actions[slot]);
    }
    play(actions);
  }

  /** The same for the actions from a buffer's start to its limit. Its position stays. */
  public void step(LongBuffer actions) {
    Output.requireLength("actions", actions.limit(), slots.length);
    for (int slot = 0; slot < slots.length; slot++) {
      checked[slot] = check(slot, actions.get(slot));
    }
    play(checked);
  }

  private int check(int slot, long action) {
    if (!slots[slot].allows(action)) {
      throw new BadInputException("slot " + slot + ": " + slots[slot].refusal(action));
    }
    return (int) action;
  }

  private void play(int[] actions) {
    out.clear();
    for (int slot = 0; slot < slots.length; slot++) {
      Episodes<?> one = slots[slot];
      if (one.step(actions[slot])) {
        out.finish(slot, one);
        one.reset();
      }
      out.show(slot, one);
    }
  }
}
