package games.iroko.core.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.spi.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A run's finished games, in a file that only grows, so that no way of ending a process spoils it.
 *
 * <p>After a line for each of the run's terms comes one for each game, with spaces between its
 * number, its actions (a character each), the seat that forfeited or -1, the efforts, any faults,
 * and a checksum. A last line that is cut short was being written, and is dropped.
 */
final class Checkpoint implements AutoCloseable {
  private static final String TITLE = "iroko-checkpoint 1";

  /** The character of action 0. Seats that left lie just below it. */
  private static final char ZERO = '0';

  private final Path path;
  private final FileChannel channel;
  private final BufferedReader in;
  private final StringBuilder waiting = new StringBuilder();
  private long line;
  private long faults;

  private Checkpoint(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
    this.in = new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8));
  }

  /** Begins the file, or checks that it is of this run. A file that is refused stays as it was. */
  static Checkpoint open(Path path, Schedule<?> schedule) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new BadInputException(path + " is not a plain file, so it cannot be a checkpoint");
    }
    try {
      FileChannel channel =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
      try {
        Checkpoint checkpoint = new Checkpoint(path, channel);
        checkpoint.lock();
        checkpoint.start(terms(schedule));
        return checkpoint;
      } catch (IOException | RuntimeException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  private static Map<String, String> terms(Schedule<?> schedule) {
    Map<String, String> terms = schedule.terms();
    terms.put("seed", Long.toString(schedule.run.seed()));
    terms.put("first-game", Long.toString(schedule.run.firstGame()));

    terms.put(
        "version",
        Objects.toString(Checkpoint.class.getPackage().getImplementationVersion(), "unknown"));
    terms.replaceAll((term, value) -> Text.printable(value).trim());
    return terms;
  }

  private void lock() throws IOException {
    boolean locked;
    try {
      locked = channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      locked = false;
    }
    if (!locked) {
      throw new BadInputException(path + " is in use by another run");
    }
  }

  private void start(Map<String, String> terms) throws IOException {
    if (channel.size() == 0) {
      waiting.append(TITLE).append('\n');
      terms.forEach((term, value) -> waiting.append(term).append(' ').append(value).append('\n'));
      flush();
      return;
    }
    // Another file may have no line ends at all, so its start is looked at before any line is read.
    ByteBuffer start = ByteBuffer.allocate(64);
    channel.read(start, 0);
    if (!new String(start.array(), UTF_8).contains(TITLE) || !TITLE.equals(nextLine())) {
      throw new BadInputException(
          path + " is not a checkpoint that this release can read; name a new file");
    }
    for (Map.Entry<String, String> term : terms.entrySet()) {
      String found = Objects.toString(nextLine(), "") + " ";
      if (!found.startsWith(term.getKey() + " ")) {
        throw new BadInputException(
            path + ":" + line + ": the line for " + term.getKey() + " is missing; name a new file");
      }
      String value = found.substring(term.getKey().length()).trim();
      if (!value.equals(term.getValue()) && !term.getKey().equals("version")) {
        throw new BadInputException(
            path
                + ":"
                + line
                + ": this is the checkpoint of a run with "
                + term.getKey()
                + " "
                + Text.quote(value)
                + ", not "
                + Text.quote(term.getValue())
                + "; repeat that run, or name a new file");
      }
    }
  }

  /** The next line that is not blank, whatever an editor has done to its ends, or null. */
  private @Nullable String nextLine() throws IOException {
    for (String text = in.readLine(); text != null; text = in.readLine()) {
      line++;
      String bare = text.replace('\uFEFF', ' ').trim();
      if (!bare.isEmpty()) {
        return bare;
      }
    }
    return null;
  }

  /** The game with that number, which must come next, or null once all have been read. */
  @Nullable PlayedGame read(long number, Referee<?> referee) {
    try {
      String text = nextLine();
      PlayedGame played = text == null ? null : parse(text, number, referee);
      if (played != null) {
        faults += played.faults.size();
        return played;
      }
      long size = channel.size();
      long end = afterLastLineEnd();
      if (text == null) {
        waiting.append(end < size ? "\n" : "");
      } else if (end > 0 && end < size && in.readLine() == null) {
        channel.truncate(end);
      } else {
        throw new BadInputException(
            path
                + ":"
                + line
                + ": this is not game "
                + number
                + " as it was saved; delete from this line on to play those games again");
      }
      return null;
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  private long afterLastLineEnd() throws IOException {
    for (long end = channel.size(); end > 0; end--) {
      ByteBuffer last = ByteBuffer.allocate(1);
      channel.read(last, end - 1);
      if (last.get(0) == '\n') {
        return end;
      }
    }
    return 0;
  }

  private static @Nullable PlayedGame parse(String text, long number, Referee<?> referee) {
    int cut = text.lastIndexOf(' ');
    if (cut < 0 || !text.substring(cut + 1).equals(checksum(text.substring(0, cut)))) {
      return null;
    }
    String[] fields = text.substring(0, cut).split(" ", -1);
    if (fields.length < 4 || fields.length % 3 != 1 || !fields[0].equals(Long.toString(number))) {
      return null;
    }
    byte[] actions = new byte[fields[1].length()];
    for (int at = 0; at < actions.length; at++) {
      actions[at] = (byte) (fields[1].charAt(at) - ZERO);
    }
    try {
      String[] spent = fields[3].split(",", -1);
      long[] effort = new long[spent.length - 1];
      Arrays.setAll(effort, at -> Long.parseLong(spent[at]));
      List<Fault> failures = new ArrayList<>();
      for (int at = 4; at < fields.length; at += 3) {
        failures.add(
            new Fault(
                Integer.parseInt(fields[at]),
                decode(fields[at + 1]),
                null,
                decode(fields[at + 2])));
      }
      return referee.replay(number, actions, Integer.parseInt(fields[2]), effort, failures);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Adds a game, to be written at the next {@link #flush}. */
  void add(PlayedGame played) {
    StringBuilder text = new StringBuilder().append(played.number()).append(' ');
    for (byte action : played.actions) {
      text.append((char) (ZERO + action));
    }
    text.append(' ').append(played.forfeiter).append(' ');
    for (long spent : played.effort) {
      text.append(spent).append(',');
    }
    for (Fault fault : played.faults) {
      // Results keep the traces of the first few only.
      String trace = faults++ < Forfeit.KEPT ? fault.trace() : "";
      text.append(' ')
          .append(fault.seat)
          .append(' ')
          .append(encode(fault.reason))
          .append(' ')
          .append(encode(trace));
    }
    waiting.append(text + " " + checksum(text.toString()) + "\n");
  }

  void flush() {
    if (waiting.length() == 0) {
      return;
    }
    ByteBuffer bytes = ByteBuffer.wrap(waiting.toString().getBytes(UTF_8));
    waiting.setLength(0);
    // A channel closes itself under an interrupt, which here only cancels the run.
    boolean interrupted = Thread.interrupted();
    try {
      channel.position(channel.size());
      while (bytes.hasRemaining()) {
        channel.write(bytes);
      }
    } catch (IOException e) {
      throw failed(path, e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  private static String checksum(String text) {
    CRC32 sum = new CRC32();
    byte[] bytes = text.getBytes(UTF_8);
    sum.update(bytes, 0, bytes.length);
    return Long.toHexString(sum.getValue());
  }

  private static String encode(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  private static String decode(String field) {
    return new String(Base64.getDecoder().decode(field), UTF_8);
  }

  private static UncheckedIOException failed(Path path, IOException cause) {
    return FileErrors.of("keep a checkpoint in", path.toString(), cause);
  }
}
