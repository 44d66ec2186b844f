package games.iroko.core.learn;

import static games.iroko.core.learn.Output.requireLength;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Writes a batch into {@link DirectBuffers}. A write there costs more than one to an array, so rows
 * are gathered in arrays that fit the first-level cache, and moved a block at a time.
 */
final class DirectOutput implements Output {
  // Buffers have no fill, so these are copied in.
  private static final float[] NO_REWARDS = new float[1024];
  private static final byte[] ZEROS = new byte[1024];
  private static final byte[] MINUS_ONES = new byte[1024];

  static {
    Arrays.fill(MINUS_ONES, (byte) -1);
  }

  private final DirectBuffers out;
  private final int from;
  private final int to;
  private final int entries;
  private final int seats;
  private final boolean narrow;
  private final int wordsInRow;
  private final int blockRows;

  // These two have one more row, for a last observation.
  private final float[] block;
  private final long[] wordBlock;

  private final int[] seatBlock;
  private final MaskRows masks;

  // Bulk writes move a buffer's position, so they go through duplicates that the caller never sees.
  private final FloatBuffer observations;
  private final FloatBuffer lastObservations;
  private final LongBuffer observationBytes;
  private final LongBuffer lastObservationBytes;
  private final IntBuffer movers;
  private final FloatBuffer rewards;
  private final FloatBuffer actorRewards;
  private final ByteBuffer[] flags;
  private final ByteBuffer illegalActions;

  DirectOutput(Scenario<?> scenario, DirectBuffers out, int from, int to) {
    Game<?> game = scenario.game;
    this.from = from;
    this.to = to;
    this.out = out;
    entries = scenario.entries;
    int actions = game.moves().size();
    seats = game.seats();
    narrow = out.observationBytes.capacity() > 0;
    long size = out.seats.capacity();
    wordsInRow = DirectBuffers.bytesInRow(entries) / Long.BYTES;
    Buffer rows = narrow ? out.observationBytes : out.observations;
    requireLength(
        "observations", rows.capacity(), size * (narrow ? wordsInRow * Long.BYTES : entries));
    requireLength("actionMasks", out.actionMasks.capacity(), size * actions);
    requireLength("rewards", out.rewards.capacity(), size * seats);
    blockRows = narrow ? 64 : 16;
    block = new float[(narrow ? 1 : blockRows + 1) * entries];
    wordBlock = new long[(blockRows + 1) * wordsInRow];
    seatBlock = new int[blockRows];
    masks = new MaskRows(out.actionMasks, from, actions, blockRows);
    movers = out.seats.duplicate();
    observations = out.observations.duplicate();
    lastObservations = out.lastObservations.duplicate();
    observationBytes = words(out.observationBytes, 0);
    lastObservationBytes = words(out.lastObservationBytes, 0);
    rewards = out.rewards.duplicate();
    actorRewards = out.actorRewards.duplicate();
    flags =
        new ByteBuffer[] {
          out.terminated.duplicate(), out.truncated.duplicate(), out.cutShort.duplicate()
        };
    illegalActions = out.illegalActions.duplicate();
  }

  /** The bytes from an index on, as words. */
  static LongBuffer words(ByteBuffer bytes, int from) {
    ByteBuffer duplicate = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    seek(duplicate, from);
    return duplicate.asLongBuffer();
  }

  /** Takes a {@code Buffer}, as Android 26 lacks the subclasses' own versions of these methods. */
  static void seek(Buffer buffer, int index) {
    buffer.clear().position(index);
  }

  @Override
  public void clear() {
    // A step that threw may have left rows behind.
    Arrays.fill(wordBlock, 0);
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
    stage(ended, blockRows);
    move(blockRows, 1, slot, lastObservations, lastObservationBytes);
  }

  private static byte flag(boolean set) {
    return (byte) (set ? 1 : 0);
  }

  @Override
  public void show(int slot, Episodes<?> episodes) {
    int row = (slot - from) & (blockRows - 1);
    stage(episodes, row);
    seatBlock[row] = episodes.seat;
    masks.stage(row, episodes.maskInBatch());
    if (row == blockRows - 1 || slot == to - 1) {
      moveBlock(slot - row, row + 1);
    }
  }

  private void moveBlock(int slot, int rows) {
    move(0, rows, slot, observations, observationBytes);
    seek(movers, slot);
    movers.put(seatBlock, 0, rows);
    masks.move(slot - from, rows);
  }

  /** Puts an observation in a row of the block. */
  private void stage(Episodes<?> one, int row) {
    if (!narrow) {
      one.observe(one.seat, block, row * entries);
    } else if (!one.observeBytes(wordBlock, row * wordsInRow)) {
      one.observe(one.seat, block, 0);
      narrowFloats(row * wordsInRow);
    }
  }

  private void narrowFloats(int offset) {
    for (int entry = 0; entry < entries; entry++) {
      int whole = (int) block[entry] & 0xFF;
      if ((float) whole != block[entry]) {
        throw new BadInputException(
            "a byte cannot hold " + block[entry] + ", entry " + entry + " of an observation");
      }
      wordBlock[offset + (entry >>> 3)] |= (long) whole << (entry << 3);
    }
  }

  /** Moves rows of the block to whichever of the two buffers is in use, from a slot on. */
  private void move(int row, int rows, int slot, FloatBuffer floats, LongBuffer words) {
    if (narrow) {
      seek(words, slot * wordsInRow);
      words.put(wordBlock, row * wordsInRow, rows * wordsInRow);
      Arrays.fill(wordBlock, row * wordsInRow, (row + rows) * wordsInRow, 0);
    } else {
      seek(floats, slot * entries);
      floats.put(block, row * entries, rows * entries);
    }
  }
}
