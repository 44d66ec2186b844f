package games.iroko.core.learn;

import static games.iroko.core.learn.Output.requireLength;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.spi.Bits;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Writes a batch into {@link DirectBuffers}. A write there costs more than one to an array, so
 * floats are gathered in an array that fits the first-level cache, and flags are written eight at a
 * time.
 */
final class DirectOutput implements Output {
  private static final int BLOCK = 16;

  // Buffers have no fill, so these are copied in.
  private static final float[] NO_REWARDS = new float[1024];
  private static final byte[] ZEROS = new byte[4096];
  private static final byte[] MINUS_ONES = new byte[1024];

  static {
    Arrays.fill(MINUS_ONES, (byte) -1);
  }

  private final DirectBuffers out;
  private final int entries;
  private final int actions;
  private final int seats;
  private final boolean narrow;
  private final float[] block;

  // Bulk writes move a buffer's position, so they go through duplicates that the caller never sees.
  private final FloatBuffer observations;
  private final FloatBuffer lastObservations;
  private final ByteBuffer observationBytes;
  private final ByteBuffer lastObservationBytes;
  private final ByteBuffer masks;
  private final FloatBuffer rewards;
  private final FloatBuffer actorRewards;
  private final ByteBuffer[] flags;
  private final ByteBuffer illegalActions;

  DirectOutput(Game<?> game, DirectBuffers out) {
    this.out = out;
    entries = game.observationSize();
    actions = game.moves().size();
    seats = game.seats();
    narrow = out.observationBytes.capacity() > 0;
    long size = out.seats.capacity();
    Buffer rows = narrow ? out.observationBytes : out.observations;
    requireLength("observations", rows.capacity(), size * entries);
    requireLength("actionMasks", out.actionMasks.capacity(), size * actions);
    requireLength("rewards", out.rewards.capacity(), size * seats);
    block = new float[BLOCK * entries];
    observations = out.observations.duplicate();
    lastObservations = out.lastObservations.duplicate();
    observationBytes = littleEndian(out.observationBytes);
    lastObservationBytes = littleEndian(out.lastObservationBytes);
    masks = littleEndian(out.actionMasks);
    rewards = out.rewards.duplicate();
    actorRewards = out.actorRewards.duplicate();
    flags =
        new ByteBuffer[] {
          out.terminated.duplicate(), out.truncated.duplicate(), out.cutShort.duplicate()
        };
    illegalActions = out.illegalActions.duplicate();
  }

  private static ByteBuffer littleEndian(ByteBuffer bytes) {
    ByteBuffer duplicate = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    seek(duplicate, 0);
    return duplicate;
  }

  /** Takes a {@code Buffer}, as Android 26 lacks the subclasses' own versions of these methods. */
  private static void seek(Buffer buffer, int index) {
    buffer.clear().position(index);
  }

  @Override
  public void clear(int from, int to) {
    fill(rewards, from * seats, to * seats);
    fill(actorRewards, from, to);
    for (ByteBuffer each : flags) {
      fill(each, from, to, ZEROS);
    }
    fill(illegalActions, from, to, MINUS_ONES);
  }

  private static void fill(FloatBuffer buffer, int from, int to) {
    seek(buffer, from);
    for (int at = from; at < to; at += NO_REWARDS.length) {
      buffer.put(NO_REWARDS, 0, Math.min(NO_REWARDS.length, to - at));
    }
  }

  private static void fill(ByteBuffer buffer, int from, int to, byte[] pattern) {
    seek(buffer, from);
    for (int at = from; at < to; at += pattern.length) {
      buffer.put(pattern, 0, Math.min(pattern.length, to - at));
    }
  }

  @Override
  public void finish(int slot, Episodes<?> ended) {
    for (int seat = 0; seat < seats; seat++) {
      out.rewards.put(slot * seats + seat, ended.reward(seat));
    }
    out.actorRewards.put(slot, ended.reward(ended.seat));
    out.terminated.put(slot, flag(ended.terminated()));
    out.truncated.put(slot, flag(ended.truncated()));
    out.cutShort.put(slot, flag(ended.cutShort()));
    out.illegalActions.put(slot, (byte) ended.illegalAction);
    if (narrow) {
      fill(lastObservationBytes, slot * entries, (slot + 1) * entries, ZEROS);
      observeBytes(ended, lastObservationBytes, slot * entries);
    } else {
      ended.observe(ended.seat, block, 0);
      seek(lastObservations, slot * entries);
      lastObservations.put(block, 0, entries);
    }
  }

  private static byte flag(boolean set) {
    return (byte) (set ? 1 : 0);
  }

  @Override
  public void show(Episodes<?>[] slots, int from, int to) {
    for (int first = from; first < to; first += BLOCK) {
      int end = Math.min(first + BLOCK, to);
      if (narrow) {
        showBytes(slots, first, end);
      } else {
        showFloats(slots, first, end);
      }
      for (int slot = first; slot < end; slot++) {
        out.seats.put(slot, slots[slot].seat);
        mark(slots[slot].maskInBatch(), slot * actions);
      }
    }
  }

  private void showFloats(Episodes<?>[] slots, int from, int to) {
    for (int slot = from; slot < to; slot++) {
      slots[slot].observe(slots[slot].seat, block, (slot - from) * entries);
    }
    seek(observations, from * entries);
    observations.put(block, 0, (to - from) * entries);
  }

  private void showBytes(Episodes<?>[] slots, int from, int to) {
    fill(observationBytes, from * entries, to * entries, ZEROS);
    for (int slot = from; slot < to; slot++) {
      observeBytes(slots[slot], observationBytes, slot * entries);
    }
  }

  private void observeBytes(Episodes<?> one, ByteBuffer zeros, int offset) {
    if (one.observeBytes(zeros, offset)) {
      return;
    }
    one.observe(one.seat, block, 0);
    for (int entry = 0; entry < entries; entry++) {
      int whole = (int) block[entry] & 0xFF;
      if ((float) whole != block[entry]) {
        throw new BadInputException(
            "a byte cannot hold " + block[entry] + ", entry " + entry + " of an observation");
      }
      zeros.put(offset + entry, (byte) whole);
    }
  }

  private void mark(long mask, int offset) {
    int action = 0;
    for (; action + Long.BYTES <= actions; action += Long.BYTES) {
      masks.putLong(offset + action, Bits.flags(mask >>> action));
    }
    for (; action < actions; action++) {
      masks.put(offset + action, (byte) ((mask >>> action) & 1));
    }
  }
}
