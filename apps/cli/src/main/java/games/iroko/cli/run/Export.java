package games.iroko.cli.run;

import games.iroko.core.files.WholeFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * A file of games. It takes the place of the one asked for only if the run was whole, and otherwise
 * a free name beside it, such as games.partial.csv.
 */
final class Export implements AutoCloseable {
  private final Path path;
  private final WholeFile file;

  /** Begins the file, and fails now if it could not be written later. */
  Export(Path path) {
    this.path = path;
    this.file = WholeFile.create(path);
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

  void prepare() {
    file.prepare();
  }

  /** Puts the file in place, or beside its place if the run was not whole, and says where it is. */
  Path finish(boolean whole) {
    Path place = file.target().map(target -> whole ? target : freeNameBeside(target)).orElse(path);
    file.commitAs(place);
    return place;
  }

  @Override
  public void close() {
    file.close();
  }
}
