package games.iroko.core.learn;

import static games.iroko.core.learn.Output.requireLength;

import games.iroko.core.Game;
import java.util.Arrays;

/** Writes a batch into {@link Buffers}. */
final class ArrayOutput implements Output {
  private final Buffers out;
  private final int from;
  private final int to;
  private final int entries;
  private final int actions;
  private final int seats;

  ArrayOutput(Scenario<?> scenario, Buffers out, int from, int to) {
    Game<?> game = scenario.game;
    this.from = from;
    this.to = to;
    this.out = out;
    entries = scenario.entries;
    actions = game.moves().size();
    seats = game.seats();
    long size = out.seats.length;
    requireLength("observations", out.observations.length, size * entries);
    requireLength("actionMasks", out.actionMasks.length, size * actions);
    requireLength("rewards", out.rewards.length, size * seats);
    requireLength("terminated", out.terminated.length, size);
    requireLength("truncated", out.truncated.length, size);
  }

  @Override
  public void clear() {
    Arrays.fill(out.actionMasks, from * actions, to * actions, false);
    Arrays.fill(out.rewards, from * seats, to * seats, 0);
    Arrays.fill(out.terminated, from, to, false);
    Arrays.fill(out.truncated, from, to, false);
    Arrays.fill(out.cutShort, from, to, false);
    Arrays.fill(out.illegalActions, from, to, (byte) -1);
  }

  @Override
  public void finish(int slot, Episodes<?> ended) {
    for (int seat = 0; seat < seats; seat++) {
      out.rewards[slot * seats + seat] = ended.reward(seat);
    }
    out.terminated[slot] = ended.terminated();
    out.truncated[slot] = ended.truncated();
    out.cutShort[slot] = ended.cutShort();
    out.illegalActions[slot] = (byte) ended.illegalAction;
    if (out.lastObservations.length > 0) {
      ended.observe(ended.seat, out.lastObservations, slot * entries);
    }
  }

  @Override
  public void show(int slot, Episodes<?> episodes) {
    out.seats[slot] = episodes.seat;
    episodes.observe(episodes.seat, out.observations, slot * entries);
    Masks.mark(episodes.maskInBatch(), out.actionMasks, slot * actions);
  }
}
