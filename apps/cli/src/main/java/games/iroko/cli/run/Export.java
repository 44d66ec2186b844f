package games.iroko.cli.run;

import games.iroko.core.record.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/**
 * A file of games. It is finished under a free name beside the one asked for, such as
 * games.partial.csv, and takes that one's place only if the run was whole.
 */
final class Export implements AutoCloseable {
  private final Path target;
  private final Path kept;
  private final WholeFile file;

  /** Begins the file, and fails now if it could not be written later. */
  Export(Path path) {
    boolean exists = Files.exists(path);
    if (exists && !Files.isRegularFile(path)) {
      // A pipe or a device gets the games as they come.
      target = path;
      kept = path;
    } else {
      WholeFile.create(path).close();
      try {
        target = exists ? path.toRealPath() : path;
      } catch (IOException e) {
        throw new UncheckedIOException("cannot write " + path + ": " + e.getMessage(), e);
      }
      kept = freeNameBeside(target);
    }
    file = WholeFile.create(kept);
  }

  private static Path freeNameBeside(Path path) {
    String name = path.getFileName().toString();
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    for (int count = 1; ; count++) {
      Path free =
          path.resolveSibling(
              name.substring(0, dot)
                  + ".partial"
                  + (count == 1 ? "" : "-" + count)
                  + name.substring(dot));
      if (!Files.exists(free, LinkOption.NOFOLLOW_LINKS)) {
        return free;
      }
    }
  }

  /** Adds text. */
  void write(String text) {
    file.write(text);
  }

  /** Puts the file in place, or beside its place if the run was not whole, and says where it is. */
  Path finish(boolean whole) {
    file.commit();
    try {
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (!kept.equals(target) && old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(kept, old.readAttributes().permissions());
      }
      return whole && !kept.equals(target)
          ? Files.move(kept, target, StandardCopyOption.ATOMIC_MOVE)
          : kept;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot replace " + target + ", so the games are in " + kept, e);
    }
  }

  @Override
  public void close() {
    file.close();
  }
}
