package games.iroko.solver;

import games.iroko.core.files.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** A file of numbered blocks of ints that is gone once it is closed, or the process killed. */
final class Scratch implements AutoCloseable {
  private static final int BYTES = Outbox.BLOCK * Integer.BYTES;

  /** One mapping holds less than 2 GB, so the file is mapped in parts of 1 GB. */
  private static final int PART_BITS = 16;

  private final Path path;
  private final FileChannel channel;
  private final AtomicInteger blocks = new AtomicInteger();
  private final ThreadLocal<ByteBuffer> buffers =
      ThreadLocal.withInitial(
          () -> ByteBuffer.allocateDirect(BYTES).order(ByteOrder.nativeOrder()));
  private IntBuffer[] parts = {};

  Scratch(Path folder) throws IOException {
    // Windows keeps a closed file, and so its name, until the last mapping of it is collected.
    path = folder.resolve("whyo-" + UUID.randomUUID() + ".scratch");
    channel =
        FileChannel.open(
            path,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** Adds a block, and returns its number. */
  int append(int[] block) {
    int number = blocks.getAndIncrement();
    write(number, block, 0);
    return number;
  }

  void write(int block, int[] from, int offset) {
    ByteBuffer buffer = buffers.get().clear();
    buffer.asIntBuffer().put(from, offset, Outbox.BLOCK);
    try {
      while (buffer.hasRemaining()) {
        channel.write(buffer, (long) block * BYTES + buffer.position());
      }
    } catch (IOException e) {
      throw FileErrors.of("write", path.toString(), e);
    }
  }

  /** Makes the blocks readable. They may be written again, but no more may be added. */
  void map() throws IOException {
    parts = new IntBuffer[(blocks.get() >>> PART_BITS) + 1];
    for (int part = 0; part < parts.length; part++) {
      long first = (long) part << PART_BITS;
      long size = Math.min(1 << PART_BITS, blocks.get() - first) * BYTES;
      parts[part] =
          channel
              .map(FileChannel.MapMode.READ_ONLY, first * BYTES, size)
              .order(ByteOrder.nativeOrder())
              .asIntBuffer();
    }
  }

  int get(int block, int offset) {
    return parts[block >>> PART_BITS].get(start(block) + offset);
  }

  void read(int block, int[] into, int offset) {
    parts[block >>> PART_BITS].get(start(block), into, offset, Outbox.BLOCK);
  }

  private static int start(int block) {
    return (block & ((1 << PART_BITS) - 1)) << Outbox.BLOCK_BITS;
  }

  @Override
  public void close() throws IOException {
    parts = new IntBuffer[0];
    try (channel) {
      // A mapping holds on to the disk until it is collected. Windows cannot cut a mapped file.
      if (File.separatorChar == '/') {
        channel.truncate(0);
      }
    }
  }
}
