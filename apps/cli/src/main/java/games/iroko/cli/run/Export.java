package games.iroko.cli.run;

import games.iroko.core.BadInputException;
import games.iroko.core.files.WholeFile;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A file that a command writes. It takes the place of the one asked for only if the run was whole
 * and that place is its to take, and otherwise a free name beside it, such as games.partial.csv.
 */
public final class Export implements AutoCloseable {
  private final Path path;
  private final Predicate<Path> mayReplace;
  private final Consumer<Path> placed;
  private final WholeFile file;

  /**
   * Begins the file, and fails now if it could not be written later.
   *
   * @param mayReplace whether a file that has something in it may be replaced
   * @param placed hears of the file once it is in the place asked for
   */
  public Export(Path path, Predicate<Path> mayReplace, Consumer<Path> placed) {
    this.path = path;
    this.mayReplace = mayReplace;
    this.placed = placed;
    this.file = WholeFile.create(path);
    try {
      if (file.target().filter(this::isTaken).isPresent()) {
        throw new BadInputException(
            path + " is not empty; choose another name, or add --overwrite to replace it");
      }
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  private boolean isTaken(Path target) {
    return target.toFile().length() > 0 && !mayReplace.test(target);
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
      placed.accept(target);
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
