package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.files.FileErrors;
import games.iroko.core.files.LineReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads records one at a time, in the same memory however many a file holds. A faulty record is
 * returned like any other and throws when it is replayed, so the records after it are still read.
 */
public final class RecordReader implements AutoCloseable {
  private final String source;
  private final Reader in;
  private final LineReader lines;
  private final Deque<GameRecord> ready = new ArrayDeque<>();
  private int lineNumber;
  private Draft draft = new Draft();
  private @Nullable Draft handedOver;
  private boolean ended;
  private volatile @Nullable Game<?> latestGame;

  private RecordReader(String source, Reader in) {
    this.source = source;
    this.in = in;
    this.lines = new LineReader(in);
  }

  /**
   * Opens a file of UTF-8, with or without a byte-order mark. A record in any other encoding is
   * refused; for those, use {@link #openAsSaved} or {@link #of(String, Reader)}.
   *
   * @throws UncheckedIOException if it cannot be read
   */
  public static RecordReader open(Path path) {
    try {
      return of(path.toString(), PlainText.utf8(Files.newInputStream(path)));
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  /**
   * Opens a file as an editor may have saved it: in UTF-8, in UTF-16 with its byte-order mark, or
   * else in Windows-1252. A pipe cannot be read twice, so it must be UTF-8.
   *
   * @throws UncheckedIOException if it cannot be read
   */
  public static RecordReader openAsSaved(Path path) {
    try {
      if (!Files.isRegularFile(path) || PlainText.isUtf8(path)) {
        return open(path);
      }
      Charset charset = PlainText.otherCharset(path);
      return of(path.toString(), new InputStreamReader(Files.newInputStream(path), charset));
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  /** Reads from a reader, which messages call by the given name. Closing this closes it too. */
  public static RecordReader of(String name, Reader in) {
    return new RecordReader(name, in);
  }

  /** Reads text, which messages call by the given name. */
  public static RecordReader of(String name, String text) {
    return of(name, new StringReader(text));
  }

  /**
   * The next record, or empty after the last. Input with no record gives one faulty record.
   *
   * @throws UncheckedIOException if reading fails
   */
  public Optional<GameRecord> next() {
    while (ready.isEmpty() && !ended) {
      try {
        lineNumber++;
        String line = lines.next();
        if (line == null) {
          end();
        } else {
          PlainText.check(line, lineNumber == 1);
          take(line);
          // A faulty record is handed over at once, however much of it is still to be skipped.
          if (draft.hasMoves && draft.fault != null) {
            handOver();
          }
        }
      } catch (BadInputException e) {
        // The rest may never end, or not be text at all.
        draft = draft == handedOver ? new Draft() : draft;
        draft.fault = null;
        String rest = lineNumber == 1 ? "" : "; the rest of the file was not read";
        draft.fail(lineNumber, e.message().within(e.getMessage() + rest));
        end();
      } catch (IOException e) {
        ended = true;
        throw FileErrors.of("read", source, e);
      }
    }
    return Optional.ofNullable(ready.poll());
  }

  /**
   * The only record.
   *
   * @throws BadInputException if there are more
   */
  public GameRecord only() {
    GameRecord first =
        next()
            .orElseThrow(
                () ->
                    new BadInputException(
                        Message.of("no-record", source + ": no record is left", "file", source)));
    Optional<GameRecord> second = next();
    if (second.isPresent()) {
      // What looks like a second record is often the rest of a damaged one.
      first.checkSyntax();
      second.get().checkSyntax();
      throw new BadInputException(
          Message.of(
              "several-records",
              second.get().place() + ": a second record starts here, and only one can be opened",
              "file",
              source));
    }
    return first;
  }

  private void take(String line) {
    int at = Tags.skipSpace(line, 0);
    if (at == line.length()) {
      draft.blankLine();
    }
    if (draft.commentLine > 0 && opensRecord(line, at)) {
      draft.closeComment();
    }
    if (draft.commentLine == 0 && Tags.lacksItsBracket(line, at)) {
      at = takeTag(line, at - 1);
    } else if (draft.commentLine > 0 || !line.startsWith("[", at)) {
      at = 0;
    }
    while (at < line.length()) {
      at =
          draft.commentLine == 0 && line.startsWith("[", at)
              ? takeTag(line, at)
              : draft.addText(line, at, lineNumber);
    }
  }

  private int takeTag(String line, int at) {
    if (draft.hasMoves) {
      moveOn(new Draft());
    }
    try {
      int end = Tags.read(line, at, lineNumber, tag -> moveOn(draft.add(tag)));
      return line.startsWith("[", Tags.skipSpace(line, end)) ? Tags.skipSpace(line, end) : end;
    } catch (BadInputException e) {
      draft.fail(lineNumber, e.message());
      return line.length();
    }
  }

  private static boolean opensRecord(String line, int at) {
    return line.regionMatches(true, at, "[Format ", 0, 8)
        || line.regionMatches(true, at, "[Rules ", 0, 7);
  }

  private void moveOn(Draft next) {
    if (next != draft && !draft.isEmpty()) {
      draft.isFollowed = !ended;
      handOver();
    }
    draft = next;
  }

  private void handOver() {
    if (draft != handedOver) {
      ready.add(new GameRecord(source, draft, this::game));
      handedOver = draft;
    }
  }

  /**
   * The records of a file mostly share their rules, and a game takes longer to make than to play.
   */
  private Game<?> game(String rules) {
    Game<?> known = latestGame;
    Game<?> game = known != null && known.toString().equals(rules) ? known : Games.parse(rules);
    latestGame = game;
    return game;
  }

  private void end() {
    draft.closeComment();
    if (draft.isEmpty()) {
      draft.fail(
          1,
          Message.of(
              "no-record",
              "there is no record here; one starts with a tag such as [Rules \"...\"]"));
    }
    ended = true;
    moveOn(new Draft());
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw FileErrors.of("read", source, e);
    }
  }
}
