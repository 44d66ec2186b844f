package games.iroko.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.iroko.cli.Iroko;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the command line as a shell would, but in this process. */
final class Shell {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
  private static final Pattern FILE = Pattern.compile("[\\w/-]+\\.(txt|csv|html)");

  private Shell() {}

  /** Splits at the spaces outside double quotes. */
  static List<String> words(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> word.group(1) != null ? word.group(1) : word.group())
        .toList();
  }

  /** The output of a command that must succeed, with its files in that folder. */
  static String iroko(String arguments, Path folder) {
    String[] args =
        words(arguments).stream()
            .map(word -> FILE.matcher(word).matches() ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Iroko.run(args, InputStream.nullInputStream(), out, err);
    if (status != 0) {
      throw new AssertionError(
          "iroko " + arguments + " exits with " + status + ": " + err.toString(UTF_8));
    }
    return out.toString(UTF_8);
  }

  /** CI requires it, so there a missing one fails. */
  static boolean hasNode() {
    return Boolean.getBoolean("iroko.requireNode")
        || Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "node")));
  }
}
