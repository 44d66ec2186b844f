package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text file however it was saved: UTF-8, UTF-16 or Windows-1252, with or without a
 * byte-order mark, and with LF, CRLF or CR.
 */
final class Lines {
  static final int LONGEST = 1_000_000;
  private static final int BYTES_OF_A_CHARACTER = 4;

  /** What Windows-1252 means by the bytes 0x80 to 0x9F. Elsewhere it is Latin-1. */
  private static final String WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

  private enum Width {
    UNKNOWN,
    BYTES,
    BIG_ENDIAN,
    LITTLE_ENDIAN
  }

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 14];
  private int at;
  private int end;
  private Width width = Width.UNKNOWN;
  private boolean afterReturn;
  private int number;

  Lines(InputStream in) {
    this.in = in;
  }

  /** The number, from 1, of the line last asked for. */
  int number() {
    return number;
  }

  /** The next line, or null at the end. Refuses one that is too long or is not text. */
  @Nullable String next() throws IOException {
    number++;
    int unit = unit();
    if (afterReturn && unit == '\n') {
      unit = unit();
    }
    if (unit < 0) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    int all = 0;
    for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = unit()) {
      if (unit == 0) {
        throw new BadInputException(
            Message.of("not-text", "this is not a text file: it holds a NUL character"));
      }
      if (line.length() == BYTES_OF_A_CHARACTER * LONGEST) {
        throw tooLong();
      }
      all |= unit;
      line.append((char) unit);
    }
    afterReturn = unit == '\r';
    String text = width == Width.BYTES && all > 127 ? decode(line.toString()) : line.toString();
    if (text.length() > LONGEST && text.codePointCount(0, text.length()) > LONGEST) {
      throw tooLong();
    }
    return text;
  }

  private static BadInputException tooLong() {
    return new BadInputException(
        Message.of(
            "too-long",
            "the line is longer than the limit of " + LONGEST + " characters",
            "what",
            "line",
            "limit",
            LONGEST));
  }

  private static String decode(String bytes) {
    byte[] raw = bytes.getBytes(StandardCharsets.ISO_8859_1);
    String utf8 = new String(raw, StandardCharsets.UTF_8);
    if (Arrays.equals(raw, utf8.getBytes(StandardCharsets.UTF_8))) {
      return utf8;
    }
    StringBuilder text = new StringBuilder();
    for (byte b : raw) {
      char c = (char) (b & 0xFF);
      text.append(c >= 0x80 && c < 0xA0 ? WINDOWS.charAt(c - 0x80) : c);
    }
    return text.toString();
  }

  private int unit() throws IOException {
    if (width == Width.UNKNOWN) {
      width = sniff();
    }
    int first = nextByte();
    if (width == Width.BYTES || first < 0) {
      return first;
    }
    int second = nextByte();
    if (second < 0) {
      throw new BadInputException(
          Message.of("not-text", "the file is UTF-16, but ends in the middle of a character"));
    }
    return width == Width.BIG_ENDIAN ? (first << 8) | second : (second << 8) | first;
  }

  private Width sniff() throws IOException {
    int first = in.read();
    int second = first < 0 ? -1 : in.read();
    buffer[0] = (byte) first;
    buffer[1] = (byte) second;
    end = first < 0 ? 0 : second < 0 ? 1 : 2;
    if (first == 0 || (first == 0xFE && second == 0xFF)) {
      return Width.BIG_ENDIAN;
    }
    return second == 0 || (first == 0xFF && second == 0xFE) ? Width.LITTLE_ENDIAN : Width.BYTES;
  }

  private int nextByte() throws IOException {
    if (at >= end) {
      at = 0;
      end = in.read(buffer);
    }
    return at < end ? buffer[at++] & 0xFF : -1;
  }
}
