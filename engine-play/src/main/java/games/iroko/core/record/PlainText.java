package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells a file that is not plain text, and says what it is. */
final class PlainText {
  /**
   * Stands for bytes that are not UTF-8. No valid bytes decode to half a surrogate pair alone, and
   * a decoder that throws would not say on which line.
   */
  private static final char UNDECODED = '\uDC00';

  private PlainText() {}

  /** A reader of UTF-8, whose lines {@link #check} refuses where the bytes were anything else. */
  static Reader utf8(InputStream in) {
    return new InputStreamReader(
        in,
        StandardCharsets.UTF_8
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODED)));
  }

  static boolean isUtf8(Path path) throws IOException {
    try (Reader strict = Files.newBufferedReader(path)) {
      strict.skip(Long.MAX_VALUE);
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** The encoding of a file that is not UTF-8. */
  static Charset otherCharset(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      int mark = in.read() << 8 | in.read();
      return Charset.forName(mark == 0xFEFF || mark == 0xFFFE ? "UTF-16" : "windows-1252");
    }
  }

  static void check(String line, boolean isFirst) {
    if (isFirst) {
      refuseIf(line.startsWith("{\\rtf"), "is an RTF document");
      refuseIf(line.startsWith("PK\3\4"), "is a Word document, or another zip file");
      // The first two bytes of a .doc read differently in each encoding, and the third does not.
      int third = line.indexOf('\u0011');
      refuseIf(third > 0 && third <= 2, "is a Word document, or another Office file");
      refuseIf(line.startsWith("%PDF-"), "is a PDF document");
    }
    for (int at = line.indexOf(UNDECODED); at >= 0; at = line.indexOf(UNDECODED, at + 1)) {
      refuseIf(
          at == 0 || !Character.isHighSurrogate(line.charAt(at - 1)),
          "is not UTF-8, and may be UTF-16 or Windows-1252");
    }
    refuseIf(line.indexOf('\0') >= 0, "holds a NUL character, so it is UTF-16 or not a text file");
  }

  private static void refuseIf(boolean isSo, String what) {
    if (isSo) {
      throw new BadInputException(
          Message.of("not-text", "the file " + what + "; save it as plain text in UTF-8"));
    }
  }
}
