package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.files.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Keeps the files of one run apart. */
public final class Places {
  private Places() {}

  /** Refuses one file under two names. Each name has a path, unless it was not given. */
  public static void requireApart(List<String> names, List<Optional<Path>> paths) {
    for (int i = 0; i < paths.size(); i++) {
      for (int j = 0; j < i; j++) {
        Path one = paths.get(j).orElse(null);
        Path other = paths.get(i).orElse(null);
        if (one != null && other != null && isSame(one, other)) {
          throw clash(names.get(j), names.get(i), one);
        }
      }
    }
  }

  private static boolean isSame(Path one, Path other) {
    return (Files.exists(one) && Files.exists(other))
        ? isOneFile(one, other)
        : (one.normalize().equals(other.normalize()) || place(one).equals(place(other)));
  }

  private static boolean isOneFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other) && !one.startsWith("/dev/null");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write " + one + " and " + other + ": " + e.getMessage(), e);
    }
  }

  private static Path place(Path path) {
    if (Files.exists(path)) {
      return path;
    }
    try (WholeFile file = WholeFile.create(path)) {
      return file.target().orElse(path);
    }
  }

  /** The refusal of one file under two names. */
  public static BadInputException clash(String one, String other, Object file) {
    return new BadInputException(
        one + " and " + other + " both name " + file + "; give each a file of its own");
  }
}
