package games.iroko.core.files;

import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words a failed read or write for the person who named the file. */
public final class FileErrors {
  private FileErrors() {}

  /** The error "cannot VERB FILE: the cause". */
  public static UncheckedIOException of(String verb, String file, IOException cause) {
    String why = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      why =
          "no such file or folder"
              + (file.indexOf('\uFFFD') < 0 && !file.contains("??")
                  ? ""
                  : ", or its name needs a UTF-8 locale such as LC_ALL=C.UTF-8");
    } else if (cause instanceof AccessDeniedException) {
      why = "permission denied";
    } else if (cause instanceof CharacterCodingException) {
      why = "it is not text in the encoding that it was opened with";
    } else if (cause instanceof ClosedChannelException) {
      why = "it is already closed";
    } else if (cause instanceof FileAlreadyExistsException) {
      why = "it is not a folder";
    } else if (cause instanceof FileSystemException system) {
      why = Objects.toString(system.getReason(), "something else is in its place");
    }
    return new UncheckedIOException(
        Text.printable("cannot " + verb + " " + file + ": " + why), cause);
  }
}
