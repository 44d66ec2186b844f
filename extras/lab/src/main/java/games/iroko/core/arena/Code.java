package games.iroko.core.arena;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * A checksum of a player's class files, which a checkpoint stores. A resumed run must know that its
 * players are still the same, and usually finds out by asking them for their old moves again. A
 * player with a time limit or with dice of its own moves differently each time, so its checksum is
 * compared instead.
 */
final class Code {
  static final String UNKNOWN = "-";

  /** Its players only pass on the moves of a policy, whose code is elsewhere, as in Python. */
  private static final String ADAPTERS = "games.iroko.core.learn";

  private Code() {}

  /**
   * A checksum of the classes that lie with this one, under the first two names of its package. The
   * same classes give the same sum in a jar or a folder, whenever they were built.
   */
  static String of(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null || type.getPackageName().equals(ADAPTERS)) {
      return UNKNOWN;
    }
    try {
      Path place = Path.of(source.getLocation().toURI());
      CRC32 sum = new CRC32();
      if (Files.isDirectory(place)) {
        add(place, type, sum);
      } else if (place.toString().endsWith(".java")) {
        sum.update(Files.readAllBytes(place));
      } else {
        try (FileSystem jar = FileSystems.newFileSystem(place)) {
          add(jar.getPath("/"), type, sum);
        }
      }
      return Long.toHexString(sum.getValue());
    } catch (IOException | URISyntaxException | RuntimeException notInFiles) {
      return UNKNOWN;
    }
  }

  private static void add(Path root, Class<?> type, CRC32 sum) throws IOException {
    List<String> names = List.of(type.getPackageName().split("\\.", -1));
    Path top = root.resolve(String.join("/", names.subList(0, Math.min(2, names.size()))));
    // A class with no package may lie in a folder such as the user's home.
    int depth = type.getPackageName().isEmpty() ? 1 : Integer.MAX_VALUE;
    try (Stream<Path> files = Files.walk(top, depth)) {
      for (Path file :
          files
              .filter(each -> each.toString().endsWith(".class"))
              .sorted(Comparator.comparing(Path::toString))
              .toList()) {
        sum.update(Files.readAllBytes(file));
      }
    }
  }
}
