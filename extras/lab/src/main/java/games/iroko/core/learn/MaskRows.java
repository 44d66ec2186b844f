package games.iroko.core.learn;

import games.iroko.core.spi.Bits;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/**
 * Writes action masks into a direct buffer, as rows with a byte for each action. Rows do not start
 * on whole words, so their bits are first joined into one stream, and that is widened by the word.
 */
final class MaskRows {
  private final ByteBuffer bytes;
  private final LongBuffer words;
  private final int start;
  private final int actions;
  private final long[] bits;
  private final long[] flags;

  /** For the rows from one on, in blocks of a multiple of eight. */
  MaskRows(ByteBuffer masks, int from, int actions, int block) {
    this.actions = actions;
    bytes = masks;
    start = from * actions;
    words = DirectOutput.words(masks, start);
    bits = new long[block + 1];
    flags = new long[Byte.SIZE * bits.length];
  }

  /** Takes the block's rows in order. */
  void stage(int row, long mask) {
    int bit = row * actions;
    int word = bit >>> 6;
    bits[word] = (bits[word] & ~(-1L << bit)) | (mask << bit);
    bits[word + 1] = (mask >>> 1) >>> ~bit;
  }

  /** Writes the rows that were staged, after that many earlier ones. */
  void move(int earlier, int rows) {
    int length = rows * actions;
    for (int word = 0; word * Long.SIZE < length; word++) {
      long some = bits[word];
      for (int part = 0; part < Long.BYTES; part++) {
        flags[Long.BYTES * word + part] = Bits.flags(some >>> (Byte.SIZE * part));
      }
    }
    DirectOutput.seek(words, earlier * actions / Long.BYTES);
    words.put(flags, 0, length / Long.BYTES);
    for (int at = length - length % Long.BYTES; at < length; at++) {
      bytes.put(start + earlier * actions + at, (byte) ((bits[at >>> 6] >>> at) & 1));
    }
  }
}
