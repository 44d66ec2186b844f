package games.iroko.cli.terminal;

import games.iroko.core.files.FileErrors;
import games.iroko.core.record.RecordReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.UniversalDetector;

/** Opens a file of records however an editor saved it, such as in UTF-16 or Windows-1252. */
public final class AnyEncoding {
  private AnyEncoding() {}

  /** Opens the file. A pipe cannot be read twice, so it must be UTF-8. */
  public static RecordReader open(Path path) {
    try {
      if (!Files.isRegularFile(path) || isUtf8(path)) {
        return RecordReader.open(path);
      }
      return RecordReader.of(
          path.toString(), new InputStreamReader(Files.newInputStream(path), detected(path)));
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  private static String detected(Path path) throws IOException {
    String found = UniversalDetector.detectCharset(path);
    return found != null && Charset.isSupported(found) ? found : "windows-1252";
  }

  /** The detector is not asked about UTF-8, as it takes a record with one Yoruba ẹ for Thai. */
  private static boolean isUtf8(Path path) throws IOException {
    try (Reader strict = Files.newBufferedReader(path)) {
      strict.transferTo(Writer.nullWriter());
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
