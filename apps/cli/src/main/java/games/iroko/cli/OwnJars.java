package games.iroko.cli;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Stream;

/** The user's jars of games and players, which {@code java -jar} has no class path for. */
final class OwnJars {
  private OwnJars() {}

  /**
   * Has services looked up on a class path too, written as {@code java -cp} takes it. Returns the
   * entries that do not exist.
   */
  static List<File> add(String classPath) {
    List<File> entries =
        Stream.of(classPath.split(File.pathSeparator, -1))
            .filter(entry -> !entry.isEmpty())
            .map(File::new)
            .flatMap(entry -> entry.getName().equals("*") ? jarsBeside(entry) : Stream.of(entry))
            .toList();
    URL[] places = entries.stream().map(OwnJars::url).toArray(URL[]::new);
    Thread thread = Thread.currentThread();
    thread.setContextClassLoader(new URLClassLoader(places, thread.getContextClassLoader()));
    return entries.stream().filter(entry -> !entry.exists()).toList();
  }

  private static Stream<File> jarsBeside(File star) {
    File[] jars =
        new File(star.getAbsoluteFile().getParent())
            .listFiles((folder, name) -> name.endsWith(".jar"));
    return jars == null ? Stream.empty() : Stream.of(jars).sorted();
  }

  private static URL url(File file) {
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
