package games.iroko.core.record;

import games.iroko.core.base.Escapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words a failed read or write for the person who named the file. */
final class FileErrors {
  private FileErrors() {}

  static UncheckedIOException of(String verb, String file, IOException cause) {
    String why = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      why =
          "no such file or folder"
              + (file.indexOf('\uFFFD') < 0 && !file.contains("??")
                  ? ""
                  : ", or its name needs a UTF-8 locale such as LC_ALL=C.UTF-8");
    } else if (cause instanceof AccessDeniedException) {
      why = "permission denied";
    } else if (cause instanceof ClosedChannelException) {
      why = "it is already closed";
    } else if (cause instanceof FileSystemException system) {
      why = system.getReason();
    }
    return new UncheckedIOException(
        Escapes.printable("cannot " + verb + " " + file + ": " + why), cause);
  }
}
