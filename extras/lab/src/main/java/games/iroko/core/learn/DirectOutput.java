package games.iroko.core.learn;

import static games.iroko.core.learn.Output.requireLength;

import games.iroko.core.Game;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Writes a batch into {@link DirectBuffers}. A write there costs more than one to an array, so rows
 * are gathered in arrays that fit the first-level cache, and moved a block at a time.
 */
final class DirectOutput implements Output {
  private static final int BLOCK = 16;

  private final DirectBuffers out;
  private final int size;
  private final int entries;
  private final int actions;
  private final int seats;
  private final float[] observationBlock;
  private final byte[] maskBlock;
  private final float[] lastRow;
  private final float[] noRewards;
  private final byte[] noFlags;

  // Bulk writes move a buffer's position, so they go through duplicates that the caller never sees.
  private final FloatBuffer observations;
  private final FloatBuffer lastObservations;
  private final ByteBuffer masks;
  private final FloatBuffer[] rewards;
  private final ByteBuffer[] flags;

  DirectOutput(Game<?> game, DirectBuffers out) {
    this.out = out;
    size = out.seats.capacity();
    entries = game.observationSize();
    actions = game.moves().size();
    seats = game.seats();
    requireLength("observations", out.observations.capacity(), (long) size * entries);
    requireLength("actionMasks", out.actionMasks.capacity(), (long) size * actions);
    requireLength("rewards", out.rewards.capacity(), (long) size * seats);
    observationBlock = new float[BLOCK * entries];
    maskBlock = new byte[BLOCK * actions];
    lastRow = new float[entries];
    noRewards = new float[size * seats];
    noFlags = new byte[size];
    observations = out.observations.duplicate();
    lastObservations = out.lastObservations.duplicate();
    masks = out.actionMasks.duplicate();
    rewards = new FloatBuffer[] {out.rewards.duplicate(), out.actorRewards.duplicate()};
    flags =
        new ByteBuffer[] {
          out.terminated.duplicate(), out.truncated.duplicate(), out.cutShort.duplicate()
        };
  }

  /** Takes a {@code Buffer}, as Android 26 lacks the subclasses' own versions of these methods. */
  private static void seek(Buffer buffer, int index) {
    buffer.clear().position(index);
  }

  @Override
  public void clear() {
    for (FloatBuffer each : rewards) {
      seek(each, 0);
      each.put(noRewards, 0, each.capacity());
    }
    for (ByteBuffer each : flags) {
      seek(each, 0);
      each.put(noFlags);
    }
    seek(observations, 0);
    seek(masks, 0);
    Arrays.fill(maskBlock, (byte) 0);
  }

  @Override
  public void finish(int slot, Episodes<?> ended) {
    for (int seat = 0; seat < seats; seat++) {
      out.rewards.put(slot * seats + seat, ended.reward(seat));
    }
    out.actorRewards.put(slot, ended.reward(ended.seat));
    out.terminated.put(slot, flag(ended.board.isOver()));
    out.truncated.put(slot, flag(ended.truncated()));
    out.cutShort.put(slot, flag(ended.cutShort()));
    ended.observe(ended.seat, lastRow, 0);
    seek(lastObservations, slot * entries);
    lastObservations.put(lastRow);
  }

  private static byte flag(boolean set) {
    return (byte) (set ? 1 : 0);
  }

  @Override
  public void show(int slot, Episodes<?> episodes) {
    int row = slot % BLOCK;
    out.seats.put(slot, episodes.seat);
    episodes.observe(episodes.seat, observationBlock, row * entries);
    for (long rest = episodes.legal; rest != 0; rest &= rest - 1) {
      maskBlock[row * actions + Long.numberOfTrailingZeros(rest)] = 1;
    }
    if (row == BLOCK - 1 || slot == size - 1) {
      observations.put(observationBlock, 0, (row + 1) * entries);
      masks.put(maskBlock, 0, (row + 1) * actions);
      Arrays.fill(maskBlock, (byte) 0);
    }
  }
}
