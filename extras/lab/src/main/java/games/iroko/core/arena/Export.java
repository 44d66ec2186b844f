package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.files.WholeFile;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file that a command writes. It takes the place of the one asked for only if the run was whole
 * and that place is its to take, and otherwise a free name beside it, such as games.partial.csv.
 */
public final class Export implements AutoCloseable {
  private final Path path;
  private final @Nullable Path checkpoint;
  private final boolean overwrite;
  private final WholeFile file;

  /**
   * Begins the file, and fails now if it could not be written later.
   *
   * @param checkpoint that of the run, which may replace what it wrote before it resumed
   * @param overwrite whether any file may be replaced
   * @param overwriteWords how the user asks for that
   */
  public Export(Path path, Optional<Path> checkpoint, boolean overwrite, String overwriteWords) {
    this.path = path;
    this.checkpoint = checkpoint.orElse(null);
    this.overwrite = overwrite;
    this.file = WholeFile.create(path);
    try {
      if (file.target().filter(this::isTaken).isPresent()) {
        throw new BadInputException(
            path
                + " is not empty; choose another name, or add "
                + overwriteWords
                + " to replace it");
      }
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  private boolean isTaken(Path target) {
    return target.toFile().length() > 0
        && !overwrite
        && (checkpoint == null || !Receipts.has(checkpoint, target));
  }

  private static Path freeNameBeside(Path path, String label) {
    String name = path.getFileName().toString();
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    for (int count = 1; ; count++) {
      Path free =
          path.resolveSibling(
              name.substring(0, dot)
                  + label
                  + (count == 1 ? "" : "-" + count)
                  + name.substring(dot));
      if (!Files.exists(free, LinkOption.NOFOLLOW_LINKS)) {
        return free;
      }
    }
  }

  /** Adds text. */
  public void write(String text) {
    file.write(text);
  }

  /** Writes all of the file, and puts it in place. */
  public void finishWith(String text) {
    write(text);
    finish(true);
  }

  void prepare() {
    file.prepare();
  }

  /** Puts the file in place, or beside its place if the run was not whole, and says where it is. */
  Path finish(boolean whole) {
    Path target = file.target().orElse(null);
    if (target == null) {
      file.commit();
      return path;
    }
    if (whole && !isTaken(target)) {
      file.commit();
      if (checkpoint != null) {
        Receipts.add(checkpoint, target);
      }
      return target;
    }
    Path beside = freeNameBeside(target, whole ? ".new" : ".partial");
    file.commitAs(beside);
    if (whole) {
      throw new UncheckedIOException(
          path + " was written to during the run, and is kept; the output is in " + beside,
          new FileAlreadyExistsException(path.toString()));
    }
    return beside;
  }

  @Override
  public void close() {
    file.close();
  }
}
