package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Episodes as bytes: the layout's version, and then each slot's. Python's pickles store them. */
final class SavedEpisodes {
  private static final byte VERSION = 1;

  private SavedEpisodes() {}

  static byte[] write(Episodes<?>... slots) {
    ByteBuffer out =
        ByteBuffer.allocate(1 + Arrays.stream(slots).mapToInt(Episodes::savedSize).sum());
    out.put(VERSION);
    for (Episodes<?> slot : slots) {
      slot.save(out);
    }
    return out.array();
  }

  static void read(byte[] saved, Episodes<?>... slots) {
    ByteBuffer in = ByteBuffer.wrap(saved);
    try {
      if (in.get() != VERSION) {
        throw new BadInputException("these episodes were saved by a later release, or are damaged");
      }
      for (Episodes<?> slot : slots) {
        slot.restore(in);
      }
    } catch (BufferUnderflowException cutShort) {
      throw new BadInputException("the saved episodes are cut short, or are of a smaller batch");
    }
    if (in.hasRemaining()) {
      throw new BadInputException("the saved episodes are of a larger batch");
    }
  }
}
