package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.learn.Scenario.Autoreset;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Many games stepped at once into flat arrays. Not thread-safe. Slot i plays the episodes of an
 * {@link Environment} with the seed {@code mix(seed, i)}. By default a game that ends is reset
 * {@link Autoreset#SAME_STEP in the same step}.
 *
 * <p>If an opponent throws, some games have moved and others have not, so reset the whole batch.
 */
public final class BatchEnvironment {
  private final Scenario<?> scenario;
  private final Episodes<?>[] slots;
  private final Stretch[] stretches;
  private final Worker[] workers;
  private final boolean asksInBatches;
  private final Runnable fetchReplies;

  /**
   * What each slot accepts, side by side, so that checking a step touches no other thread's games.
   */
  private final long[] accepted;

  private final int[] checked;
  private final Consumer<Stretch> stepping;
  private Consumer<Stretch> task = Stretch::show;
  private Thread caller = Thread.currentThread();

  /** False while a call is under way, and so after one that threw. */
  private boolean settled;

  private <V extends View> BatchEnvironment(
      Scenario<V> scenario, int size, BiFunction<Integer, Integer, Output> outputs) {
    this.scenario = scenario;
    this.accepted = new long[size];
    this.checked = new int[size];
    this.slots = new Episodes<?>[size];
    this.asksInBatches =
        scenario.opponents.stream().anyMatch(each -> each.batchAgent().isPresent());
    this.stepping = stretch -> stretch.step(checked, !asksInBatches);
    int threads = Math.min(scenario.threads, size);
    this.stretches = new Stretch[threads];
    this.workers = new Worker[threads];
    for (int thread = 0; thread < threads; thread++) {
      int from = size * thread / threads;
      int to = size * (thread + 1) / threads;
      Stretch stretch =
          new Stretch(slots, from, to, accepted, scenario.autoreset, outputs.apply(from, to));
      stretches[thread] = stretch;
      workers[thread] = new Worker(() -> task.accept(stretch));
    }
    BooleanSupplier hurry = () -> caller.isInterrupted();
    List<Episodes<V>> typed =
        Stream.generate(() -> new Episodes<>(scenario, true, hurry))
            .limit(size)
            .collect(Collectors.toList());
    Arrays.setAll(slots, typed::get);
    this.fetchReplies = () -> Replies.fetchAll(typed, this::settle);
    scenario.getOpponentsReady();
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
    int size = Buffers.checkedGames(out.seats.length);
    BatchEnvironment batch =
        new BatchEnvironment(
            scenario, size, (from, to) -> new ArrayOutput(scenario, out, from, to));
    batch.reset(seed);
    return batch;
  }

  /** The same into direct buffers. */
  public static BatchEnvironment of(Scenario<?> scenario, long seed, DirectBuffers out) {
    BatchEnvironment batch = into(scenario, out);
    batch.reset(seed);
    return batch;
  }

  /** Like {@link Environment#restore}, for a batch of the same scenario and size. */
  public static BatchEnvironment restore(Scenario<?> scenario, byte[] saved, DirectBuffers out) {
    BatchEnvironment batch = into(scenario, out);
    SavedEpisodes.read(saved, batch.slots);
    batch.restart(slot -> {});
    return batch;
  }

  private static BatchEnvironment into(Scenario<?> scenario, DirectBuffers out) {
    return new BatchEnvironment(
        scenario, out.seats.capacity(), (from, to) -> new DirectOutput(scenario, out, from, to));
  }

  /** Every slot's seed, episode and moves, for {@link #restore}. They give away the cards. */
  public byte[] save() {
    requireSettled();
    return SavedEpisodes.write(slots);
  }

  /** A slot's episode so far, with its events, its record and every hidden card. */
  public Match<?> match(int slot) {
    return slots[(int) Checks.within("a slot", slot, 0, slots.length - 1)].match();
  }

  /**
   * Fills a buffer with a row for each slot: its {@link Scenario#stateHighs state}, which begins
   * with the seat whose observation is shown. The buffer's position stays.
   */
  public void state(FloatBuffer into) {
    int width = scenario.stateHighs().length;
    Output.requireLength("the states", into.capacity(), (long) width * slots.length);
    requireSettled();
    onEveryStretch(stretch -> stretch.state(into.duplicate(), width));
  }

  /** Starts every slot's first episode of a seed, and fills the buffers. */
  public void reset(long seed) {
    restart(slot -> slots[slot].reset(Chance.mix(seed, slot)));
  }

  /** The same for the chosen slots alone. The other games go on. */
  public void reset(long seed, boolean[] chosen) {
    restart(chosen, slot -> slots[slot].reset(Chance.mix(seed, slot)));
  }

  /** Starts the next episode of the chosen slots, and fills the buffers. The other games go on. */
  public void reset(boolean[] chosen) {
    restart(chosen, slot -> slots[slot].reset());
  }

  private void restart(boolean[] chosen, IntConsumer start) {
    Output.requireLength("the choice of slots", chosen.length, slots.length);
    requireSettled();
    restart(
        slot -> {
          if (chosen[slot]) {
            start.accept(slot);
          }
        });
  }

  private void restart(IntConsumer start) {
    run(
        stretch -> {
          stretch.clear();
          for (int slot = stretch.from; slot < stretch.to; slot++) {
            start.accept(slot);
          }
        },
        false);
  }

  /**
   * Plays one action in each game, and fills the buffers.
   *
   * @throws BadInputException if any action is refused; no game has changed then
   */
  public void step(int[] actions) {
    Output.requireLength("actions", actions.length, slots.length);
    requireSettled();
    for (int slot = 0; slot < slots.length; slot++) {
      checked[slot] = check(slot, actions[slot]);
    }
    run(stepping, !asksInBatches);
  }

  /** The same for the actions from a buffer's start to its limit. Its position stays. */
  public void step(LongBuffer actions) {
    Output.requireLength("actions", actions.limit(), slots.length);
    requireSettled();
    for (int slot = 0; slot < slots.length; slot++) {
      checked[slot] = check(slot, actions.get(slot));
    }
    run(stepping, !asksInBatches);
  }

  private void requireSettled() {
    if (!settled) {
      throw new BadInputException("the last step or reset failed midway, so reset the whole batch");
    }
  }

  private int check(int slot, long action) {
    if (!Masks.has(accepted[slot], action)
        && (accepted[slot] != 0 || scenario.autoreset != Autoreset.NEXT_STEP)) {
      throw new BadInputException("slot " + slot + ": " + slots[slot].refusal(action));
    }
    return (int) action;
  }

  /** Does the work, which either shows its slots or may leave some waiting for an opponent. */
  private void run(Consumer<Stretch> work, boolean shows) {
    settled = false;
    caller = Thread.currentThread();
    onEveryStretch(work);
    if (!shows) {
      fetchReplies.run();
      onEveryStretch(Stretch::show);
    }
    settled = true;
  }

  /** Replies are played on the calling thread alone, so any stretch can write their results. */
  private void settle(int slot) {
    stretches[0].settle(slot);
  }

  private void onEveryStretch(Consumer<Stretch> work) {
    task = work;
    for (int thread = 1; thread < workers.length; thread++) {
      workers[thread].start();
    }
    try {
      work.accept(stretches[0]);
    } finally {
      for (int thread = workers.length - 1; thread > 0; thread--) {
        workers[thread].finish();
      }
    }
    for (Worker worker : workers) {
      worker.rethrow();
    }
  }
}
