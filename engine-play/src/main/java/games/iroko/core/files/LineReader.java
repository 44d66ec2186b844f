package games.iroko.core.files;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines that end in any line break, and refuses one that would fill the memory. */
public final class LineReader {
  /** The most characters in a line. */
  public static final int LONGEST = 1_000_000;

  /** Unicode's line breaks: LF, VT, FF, CR, NEL, and the line and paragraph separators. */
  private static final String BREAKS = "\n\013\f\r\u0085\u2028\u2029";

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int at;
  private int end;
  private boolean afterReturn;

  /** Reads from a reader, which stays the caller's to close. */
  public LineReader(Reader in) {
    this.in = in;
  }

  /**
   * The next line without its break, or null after the last. CRLF is one break.
   *
   * @throws BadInputException as soon as the line passes the limit
   */
  public @Nullable String next() throws IOException {
    int c = read();
    c = afterReturn && c == '\n' ? read() : c;
    if (c < 0) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    int characters = 0;
    for (boolean inPair = false; c >= 0 && BREAKS.indexOf(c) < 0; c = read()) {
      int from = at - 1;
      while (at < end && buffer[at] >= ' ' && buffer[at] <= '~') {
        at++;
      }
      characters += at - 1 - from;
      if ((characters += inPair ? 0 : 1) > LONGEST) {
        throw new BadInputException(
            Message.of(
                "too-long",
                "the line is longer than the limit of " + LONGEST + " characters",
                "what",
                "line",
                "limit",
                LONGEST));
      }
      inPair = !inPair && Character.isHighSurrogate(buffer[at - 1]);
      line.append(buffer, from, at - from);
    }
    afterReturn = c == '\r';
    return line.toString();
  }

  private int read() throws IOException {
    while (at == end) {
      at = 0;
      end = in.read(buffer);
    }
    return at < end ? buffer[at++] : -1;
  }
}
