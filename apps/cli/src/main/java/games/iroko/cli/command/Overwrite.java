package games.iroko.cli.command;

import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.files.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rule for every file that a flag writes: unasked, it replaces only that flag's own output. */
final class Overwrite {
  /** A flag that writes a file, and how every release has begun that file. */
  enum Output {
    CSV("--csv", "game,length,ending,cut_short,rank_0,[\\w,]*\n"),
    // A run numbers its games. One that a person went on with and saved has Agents as well.
    RECORDS("--records", "\\[Format .*\n(\\[.*\n){1,9}\\[Game .*\n(\\[(Players|Fault) .*\n)*\n"),
    HTML("--html", "<!DOCTYPE html>\n(?s:.*)\n:root \\{ color-scheme: light dark; --bar: "),
    BOOK("--book", "# Made by: ./iroko solve whyo --book");

    private final String flag;
    private final String beginning;

    Output(String flag, String beginning) {
      this.flag = flag;
      this.beginning = beginning;
    }
  }

  private static final int BYTES_LOOKED_AT = 1 << 16;

  @Option(
      names = "--overwrite",
      description = "Replace a file that is not an earlier output of the same kind.")
  boolean anyFile;

  /** Refuses a file that writing the output would destroy. Call it before the work begins. */
  void check(Output output, @Nullable Path path) {
    if (!anyFile && path != null && holdsSomethingElse(path, output) && isReplaced(path)) {
      throw new BadInputException(
          path
              + " exists, and is not an earlier output of "
              + output.flag
              + "; choose another name, or add --overwrite to replace it");
    }
  }

  private static boolean holdsSomethingElse(Path path, Output output) {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(BYTES_LOOKED_AT), StandardCharsets.UTF_8);
      return !head.isEmpty() && !Pattern.compile(output.beginning).matcher(head).lookingAt();
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  /** A file behind /dev/stdout is only added to. */
  private static boolean isReplaced(Path path) {
    try (WholeFile file = WholeFile.create(path)) {
      return file.target().isPresent();
    }
  }
}
