package games.iroko.core.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import games.iroko.core.BadInputException;
import games.iroko.core.agent.Player;
import games.iroko.core.files.FileErrors;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A run's finished games, in a file that only grows, so that no way of ending a process spoils it.
 *
 * <p>After a line for each of the run's terms comes a {@link GameLine} for each game, with any
 * {@link Receipts} among them. A last line that is cut short was being written, and is dropped.
 */
final class Checkpoint implements AutoCloseable {
  private static final String TITLE = "iroko-checkpoint 1";
  private static final String VERSION = "version";

  /** The {@link Code} of each player. Release 0.2.0 did not write it. */
  private static final String CODE = "code";

  private static final int MOST_TERMS = 32;

  private final Path path;
  private final FileChannel channel;
  private final Schedule<?> schedule;
  private final Map<Class<?>, String> codes = new ConcurrentHashMap<>();
  private final StringBuilder waiting = new StringBuilder();
  private String version = thisVersion();
  private List<String> storedCodes = List.of();
  private long stored;
  private long faults;

  /** Where the next game goes, and whether the line before it still lacks its end. */
  private long end;

  private boolean unended;

  private Checkpoint(Path path, FileChannel channel, Schedule<?> schedule) {
    this.path = path;
    this.channel = channel;
    this.schedule = schedule;
  }

  /** Begins the file, or checks that it is of this run. A file that is refused stays as it was. */
  static Checkpoint open(Path path, Schedule<?> schedule) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new BadInputException(path + " is not a plain file, so it cannot be a checkpoint");
    }
    boolean writes = !schedule.run.isStoredOnly();
    try {
      FileChannel channel =
          writes ? FileChannel.open(path, CREATE, READ, WRITE) : FileChannel.open(path, READ);
      try {
        Checkpoint checkpoint = new Checkpoint(path, channel, schedule);
        if (writes) {
          checkpoint.lock();
        }
        if (writes && channel.size() == 0) {
          checkpoint.begin();
        } else {
          checkpoint.survey();
        }
        return checkpoint;
      } catch (IOException | RuntimeException e) {
        channel.close();
        throw e;
      }
    } catch (IOException e) {
      throw writes ? failed(path, e) : FileErrors.of("read", path.toString(), e);
    }
  }

  /** The terms in a file, or none if it has none to give. {@link #open} says what is wrong. */
  static Map<String, String> peek(Path path) {
    Map<String, String> terms = new HashMap<>();
    if (Files.isRegularFile(path)) {
      try (FileChannel channel = FileChannel.open(path, READ)) {
        CheckpointLines lines = new CheckpointLines(path, channel);
        for (int read = 0; read < MOST_TERMS; read++) {
          String line = lines.next();
          if (line == null || !Character.isLetter(line.charAt(0))) {
            break;
          }
          String[] parts = (line + " ").split(" ", 2);
          terms.put(parts[0], parts[1].trim());
        }
      } catch (IOException | BadInputException e) {
        return Map.of();
      }
    }
    return terms;
  }

  private static String thisVersion() {
    return Objects.toString(Checkpoint.class.getPackage().getImplementationVersion(), "unknown");
  }

  private Map<String, String> terms() {
    Map<String, String> terms = schedule.terms();
    terms.put("seed", Long.toString(schedule.run.seed()));
    terms.put("first-game", Long.toString(schedule.run.firstGame()));
    terms.put(VERSION, version);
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

  private void begin() {
    Map<String, String> terms = terms();
    terms.put(CODE, String.join(",", Lists.map(schedule.players, this::codeOf)));
    waiting.append(TITLE).append('\n');
    terms.forEach((term, value) -> waiting.append(term).append(' ').append(value).append('\n'));
    flush();
  }

  private String codeOf(Player<?> player) {
    return codes.computeIfAbsent(player.origin(), Code::of);
  }

  /** Checks the terms, and counts the run's games that are there. */
  private void survey() throws IOException {
    CheckpointLines lines = new CheckpointLines(path, channel);
    end = channel.size();
    for (String line = afterTerms(lines);
        line != null;
        line = stored < schedule.run.games() ? lines.next() : null) {
      if (GameLine.isWhole(line, schedule.run.firstGame() + stored)) {
        stored++;
      } else if (lines.isEnded()) {
        throw damaged(lines, stored);
      } else {
        end = lines.start();
        return;
      }
    }
    unended = !lines.isEnded();
  }

  /** Reads and checks the terms, and gives the line after them. */
  private @Nullable String afterTerms(CheckpointLines lines) throws IOException {
    // Another file may have no line ends at all, so its start is looked at before any line is read.
    ByteBuffer start = ByteBuffer.allocate(64);
    channel.read(start, 0);
    if (!new String(start.array(), UTF_8).contains(TITLE) || !TITLE.equals(lines.next())) {
      throw new BadInputException(
          path + " is not a checkpoint that this release can read; name a new file");
    }
    for (Map.Entry<String, String> term : terms().entrySet()) {
      String found = Objects.toString(lines.next(), "") + " ";
      if (!found.startsWith(term.getKey() + " ")) {
        throw lines.refusal("the line for " + term.getKey() + " is missing; name a new file");
      }
      String value = found.substring(term.getKey().length()).trim();
      if (term.getKey().equals(VERSION)) {
        version = value;
      } else if (!value.equals(term.getValue())) {
        throw lines.refusal(
            "this is the checkpoint of a run with "
                + term.getKey()
                + " "
                + Text.quote(value)
                + ", not "
                + Text.quote(term.getValue())
                + "; repeat that run, or name a new file");
      }
    }
    String line = lines.next();
    if (line == null || !line.startsWith(CODE + " ")) {
      return line;
    }
    storedCodes = List.of(line.substring(CODE.length()).trim().split(",", -1));
    return lines.next();
  }

  private BadInputException damaged(CheckpointLines lines, long index) {
    return lines.refusal(
        "this is not game "
            + (schedule.run.firstGame() + index)
            + " as it was saved; delete from this line on to play those games again");
  }

  /** How many of the run's games the file held when it was opened. */
  long stored() {
    return stored;
  }

  /** The release that began the file, if that is not this one. */
  Optional<String> otherRelease() {
    return Optional.of(version).filter(other -> !other.equals(thisVersion()));
  }

  boolean knowsCodeOf(int player) {
    return player < storedCodes.size() && !storedCodes.get(player).equals(Code.UNKNOWN);
  }

  boolean hasSameCode(int player) {
    return storedCodes.get(player).equals(codeOf(schedule.players.get(player)));
  }

  /**
   * Reads stored games in order.
   *
   * @param wanted picks them by their place in the file, from 0
   * @param games takes each, and says whether it wants more
   */
  void read(LongPredicate wanted, Referee<?> referee, Predicate<PlayedGame> games) {
    CheckpointLines lines = new CheckpointLines(path, channel);
    faults = 0;
    try {
      String line = afterTerms(lines);
      for (long index = 0; index < stored; index++) {
        line = index == 0 ? line : lines.next();
        if (wanted.test(index)) {
          long number = schedule.run.firstGame() + index;
          PlayedGame played = line == null ? null : GameLine.parse(line, number, referee);
          if (played == null) {
            throw damaged(lines, index);
          }
          faults += played.faults.size();
          if (!games.test(played)) {
            return;
          }
        }
      }
    } catch (IOException e) {
      throw failed(path, e);
    }
  }

  /** Adds a game, to be written at the next {@link #flush}. */
  void add(PlayedGame played) {
    // Results keep the traces of the first few faults only.
    waiting.append(GameLine.of(played, faults < Forfeit.KEPT)).append('\n');
    faults += played.faults.size();
  }

  void flush() {
    if (waiting.length() == 0) {
      return;
    }
    ByteBuffer bytes = ByteBuffer.wrap(((unended ? "\n" : "") + waiting).getBytes(UTF_8));
    waiting.setLength(0);
    unended = false;
    // A channel closes itself under an interrupt, which here only cancels the run.
    boolean interrupted = Thread.interrupted();
    try {
      channel.truncate(end);
      while (bytes.hasRemaining()) {
        end += channel.write(bytes, end);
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

  private static UncheckedIOException failed(Path path, IOException cause) {
    return FileErrors.of("keep a checkpoint in", path.toString(), cause);
  }
}
