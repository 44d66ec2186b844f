package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.files.FileErrors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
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
  private final InputStream in;
  private final Lines lines;
  private final Deque<GameRecord> ready = new ArrayDeque<>();
  private Draft draft = new Draft();
  private @Nullable Draft handedOver;
  private boolean ended;

  private RecordReader(String source, InputStream in) {
    this.source = source;
    this.in = in;
    this.lines = new Lines(in);
  }

  /**
   * Opens a file.
   *
   * @throws UncheckedIOException if it cannot be read
   */
  public static RecordReader open(Path path) {
    try {
      return of(path.toString(), Files.newInputStream(path));
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  /** Reads a stream, which messages call by the given name. Closing the reader closes it. */
  public static RecordReader of(String name, InputStream in) {
    return new RecordReader(name, in);
  }

  /** Reads text, which messages call by the given name. */
  public static RecordReader of(String name, String text) {
    return of(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
  }

  /**
   * The next record, or empty after the last. Input with no record gives one faulty record.
   *
   * @throws UncheckedIOException if reading fails
   */
  public Optional<GameRecord> next() {
    while (ready.isEmpty() && !ended) {
      try {
        String line = lines.next();
        if (line == null) {
          end();
        } else {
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
        draft.fail(
            lines.number(),
            e.message().within(e.getMessage() + "; the rest of the file was not read"));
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
    at = draft.commentLine == 0 && line.startsWith("[", at) ? at : 0;
    while (at < line.length()) {
      if (draft.commentLine == 0 && line.startsWith("[", at)) {
        at = takeTag(line, at);
      } else if (!draft.isEmpty()
          || draft.commentLine > 0
          || line.startsWith("{", Tags.skipSpace(line, at))) {
        at = draft.addText(line, at, lines.number());
      } else {
        return; // Above the first tag is a title, unless it opens a comment.
      }
    }
  }

  private int takeTag(String line, int at) {
    if (draft.hasMoves) {
      moveOn(new Draft());
    }
    try {
      int end = Tags.read(line, at, lines.number(), tag -> moveOn(draft.add(tag)));
      return line.startsWith("[", Tags.skipSpace(line, end)) ? Tags.skipSpace(line, end) : end;
    } catch (BadInputException e) {
      draft.fail(lines.number(), e.message());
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
      ready.add(new GameRecord(source, draft));
      handedOver = draft;
    }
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
