package games.iroko.solver;

import games.iroko.core.files.FileErrors;
import games.iroko.core.files.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/** Writes a {@link ValueTable} whole or not at all, and maps it once it has proved sound. */
record TableFile(Path folder, Layer layer) {
  /** The version is in the name too, so that releases can share a folder. */
  Path path() {
    String extra = layer.hasExtraHole() ? "-extra" : "";
    return folder.resolve(
        "whyo-" + layer.counters() + extra + ".v" + ValueTable.VERSION + ".table");
  }

  /** The table, unless the file is missing, or is damaged, which is told with the reason. */
  Optional<ValueTable> read(Consumer<String> damaged) {
    if (!Files.isRegularFile(path())) {
      return Optional.empty();
    }
    try (FileChannel channel = FileChannel.open(path())) {
      Optional<String> damage = damage(channel);
      if (damage.isPresent()) {
        damaged.accept(damage.get());
        return Optional.empty();
      }
      return Optional.of(
          new ValueTable(layer, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())));
    } catch (IOException e) {
      throw FileErrors.of("read", path().toString(), e);
    }
  }

  /** Reads the file without mapping it, since Windows cannot replace a file that is mapped. */
  private Optional<String> damage(FileChannel channel) throws IOException {
    long size = channel.size();
    if (size < ValueTable.HEADER + layer.size() || size > Integer.MAX_VALUE) {
      return Optional.of("it has the wrong size");
    }
    CRC32C sum = new CRC32C();
    DataInputStream in =
        new DataInputStream(new CheckedInputStream(Channels.newInputStream(channel), sum));
    byte[] start = in.readNBytes(identity().length);
    byte[] block = new byte[1 << 16];
    for (long left = size - start.length - Integer.BYTES; left > 0; left -= block.length) {
      in.readFully(block, 0, (int) Math.min(left, block.length));
    }
    if ((int) sum.getValue() != in.readInt()) {
      return Optional.of("its checksum is wrong");
    }
    return Arrays.equals(start, identity())
        ? Optional.empty()
        : Optional.of("it holds another table");
  }

  private byte[] identity() {
    return ByteBuffer.allocate(ValueTable.HEADER - Integer.BYTES)
        .putLong(ValueTable.MAGIC)
        .putInt(ValueTable.VERSION)
        .putInt(layer.counters())
        .putInt(layer.sides())
        .array();
  }

  /** The caller holds the folder's lock. */
  void write(Ramps ramps, char[][] parts, Crew crew) throws IOException {
    try (WholeFile file = WholeFile.createUnderLock(path())) {
      CRC32C sum = new CRC32C();
      DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file.bytes(), sum));
      out.write(identity());
      writeBoards(out, ramps, writeRamps(out, ramps, parts, crew), parts, crew);
      out.writeInt((int) sum.getValue());
      file.commit();
    }
  }

  /** Returns each ramp's number in the file, where the order does not depend on the threads. */
  private static int[] writeRamps(DataOutputStream out, Ramps ramps, char[][] parts, Crew crew)
      throws IOException {
    long[] counts = new long[ramps.count()];
    crew.each(
        parts.length,
        (thread, part) -> {
          int[] own = new int[counts.length];
          for (char number : parts[part]) {
            own[number]++;
          }
          synchronized (counts) {
            Arrays.setAll(counts, number -> counts[number] + own[number]);
          }
        });
    List<Integer> order =
        IntStream.range(0, counts.length)
            .filter(number -> counts[number] > 0)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingLong(number -> -counts[number])
                    .thenComparingLong(ramps::ramp))
            .toList();
    int[] places = new int[counts.length];
    out.writeInt(order.size());
    for (int place = 0; place < order.size(); place++) {
      int number = order.get(place);
      places[number] = place;
      out.writeLong(ramps.ramp(number));
      out.writeLong(counts[number]);
    }
    return places;
  }

  private void writeBoards(
      DataOutputStream out, Ramps ramps, int[] places, char[][] parts, Crew crew)
      throws IOException {
    ByteBuffer groups = ByteBuffer.allocate(Integer.BYTES * ValueTable.groupsOf(layer));
    ByteArrayOutputStream rare = new ByteArrayOutputStream();
    DataOutputStream rareOut = new DataOutputStream(rare);
    byte[] codes = new byte[Outbox.SPAN];
    int index = 0;
    for (char[] part : parts) {
      crew.checkSignal();
      for (int board = 0; board < part.length; board++) {
        if (index++ % ValueTable.GROUP == 0) {
          groups.putInt(rareOut.size() / Character.BYTES);
        }
        int code = places[part[board]];
        if (code >= ValueTable.COMMON) {
          rareOut.writeChar(code);
          code = ValueTable.RARE_ZERO + ramps.top(part[board]);
        }
        codes[board] = (byte) code;
      }
      out.write(codes, 0, part.length);
    }
    out.write(groups.array());
    rare.writeTo(out);
  }
}
