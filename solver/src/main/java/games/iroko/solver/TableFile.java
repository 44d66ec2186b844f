package games.iroko.solver;

import games.iroko.core.spi.Text;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Writes a {@link Table} whole or not at all, and maps it once it has proved sound. */
record TableFile(Path folder, Layer layer) {
  /** The version is in the name too, so that releases can share a folder. */
  Path path() {
    String extra = layer.hasExtraHole() ? "-extra" : "";
    return folder.resolve("whyo-" + layer.counters() + extra + ".v" + Table.VERSION + ".table");
  }

  static UncheckedIOException failure(String verb, Path path, IOException cause) {
    String why = cause.getMessage();
    if (cause instanceof AccessDeniedException) {
      why = "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      why = "no such file or folder";
    } else if (cause instanceof FileAlreadyExistsException) {
      why = "it is not a folder";
    } else if (cause instanceof FileSystemException system) {
      why = Objects.toString(system.getReason(), "something else is in its place");
    }
    return new UncheckedIOException(
        Text.printable("cannot " + verb + " " + path + ": " + why), cause);
  }

  /** The table, unless the file is missing, or is damaged, which is told with the reason. */
  Optional<Table> read(Consumer<String> damaged) {
    if (!Files.isRegularFile(path())) {
      return Optional.empty();
    }
    try (FileChannel channel = FileChannel.open(path())) {
      if (channel.size() < Table.HEADER + layer.size() || channel.size() > Integer.MAX_VALUE) {
        damaged.accept("it has the wrong size");
        return Optional.empty();
      }
      ByteBuffer bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      int end = bytes.limit() - Integer.BYTES;
      CRC32C sum = new CRC32C();
      sum.update(bytes.slice(0, end));
      if ((int) sum.getValue() != bytes.getInt(end)) {
        damaged.accept("its checksum is wrong");
      } else if (!bytes.slice(0, identity().length).equals(ByteBuffer.wrap(identity()))) {
        damaged.accept("it holds another table");
      } else {
        return Optional.of(new Table(layer, bytes));
      }
      return Optional.empty();
    } catch (IOException e) {
      throw failure("read", path(), e);
    }
  }

  private byte[] identity() {
    return ByteBuffer.allocate(Table.HEADER - Integer.BYTES)
        .putLong(Table.MAGIC)
        .putInt(Table.VERSION)
        .putInt(layer.counters())
        .putInt(layer.sides())
        .array();
  }

  /** The caller holds the folder's lock, so the one name for an unfinished file is enough. */
  void write(Ramps ramps, char[][] parts, Crew crew) throws IOException {
    Path unfinished = folder.resolve("whyo.part");
    try {
      try (FileOutputStream file = new FileOutputStream(unfinished.toFile())) {
        CRC32C sum = new CRC32C();
        DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new CheckedOutputStream(file, sum)));
        out.write(identity());
        writeBoards(out, ramps, writeRamps(out, ramps, parts, crew), parts, crew);
        out.flush();
        new DataOutputStream(file).writeInt((int) sum.getValue());
        file.getFD().sync();
      }
      Files.move(unfinished, path(), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(unfinished);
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
    ByteBuffer groups = ByteBuffer.allocate(Integer.BYTES * Table.groupsOf(layer));
    ByteArrayOutputStream rare = new ByteArrayOutputStream();
    DataOutputStream rareOut = new DataOutputStream(rare);
    byte[] codes = new byte[Outbox.SPAN];
    int index = 0;
    for (char[] part : parts) {
      crew.checkSignal();
      for (int board = 0; board < part.length; board++) {
        if (index++ % Table.GROUP == 0) {
          groups.putInt(rareOut.size() / Character.BYTES);
        }
        int code = places[part[board]];
        if (code >= Table.COMMON) {
          rareOut.writeChar(code);
          code = Table.RARE_ZERO + ramps.top(part[board]);
        }
        codes[board] = (byte) code;
      }
      out.write(codes, 0, part.length);
    }
    out.write(groups.array());
    rare.writeTo(out);
  }
}
