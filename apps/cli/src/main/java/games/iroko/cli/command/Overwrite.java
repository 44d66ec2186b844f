package games.iroko.cli.command;

import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.files.LineReader;
import games.iroko.core.files.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The rule for every file that a flag writes: unasked, it replaces only that flag's own output. An
 * output to which someone has added columns, comments or games is theirs.
 */
final class Overwrite {
  /** A flag that writes a file, how every release has begun that file, and what its lines are. */
  enum Output {
    CSV(
        "--csv",
        "game,length,ending,cut_short(,(rank|score|player)_\\d)+\n",
        "game,length,.*|\\d+,\\d+,.*"),
    RECORDS(
        "--records",
        "\\[Format .*\n(\\[.*\n){1,9}\\[Game ",
        "\\[(Format|EndMark|Rules|Seed|Result|Game|Players|Fault) \".*\"]|[^\\[{(;!?$]*"),
    HTML("--html", "<!DOCTYPE html>\n(?s:.*)\n:root \\{ color-scheme: light dark; --bar: ", ".*"),
    BOOK("--book", "# Made by: ./iroko solve whyo --book", ".*");

    private final String flag;
    private final String beginning;
    private final String line;

    Output(String flag, String beginning, String line) {
      this.flag = flag;
      this.beginning = beginning;
      this.line = line;
    }
  }

  private static final int BYTES_OF_BEGINNING = 1 << 16;

  @Option(
      names = "--overwrite",
      description = "Replace a file that is not an earlier output of the same kind.")
  boolean anyFile;

  /** Refuses a file that writing the output would destroy. Call it before the work begins. */
  void check(Output output, @Nullable Path path) {
    if (anyFile || path == null || !Files.isRegularFile(path) || path.toFile().length() == 0) {
      return;
    }
    try {
      if (!beginsAs(path, output)) {
        refuse(path, "exists, and is not an earlier output of " + output.flag);
      } else if (hasAdditions(path, output)) {
        refuse(path, "holds more than " + output.flag + " wrote");
      }
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  private static boolean beginsAs(Path path, Output output) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(BYTES_OF_BEGINNING), StandardCharsets.UTF_8);
      return Pattern.compile(output.beginning).matcher(head).lookingAt();
    }
  }

  private static boolean hasAdditions(Path path, Output output) throws IOException {
    Pattern own = Pattern.compile(output.line, Pattern.DOTALL);
    try (Reader in = new InputStreamReader(Files.newInputStream(path), StandardCharsets.UTF_8)) {
      LineReader lines = new LineReader(in);
      // A run numbers each of its games, so a record with no number came from elsewhere.
      long unnumbered = 0;
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (!own.matcher(line).matches()) {
          return true;
        }
        unnumbered += line.startsWith("[Rules ") ? 1 : line.startsWith("[Game ") ? -1 : 0;
      }
      return unnumbered != 0;
    } catch (BadInputException endlessLine) {
      return true;
    }
  }

  /** A file behind /dev/stdout is only added to, so it needs no refusal. */
  private static void refuse(Path path, String cause) {
    try (WholeFile file = WholeFile.create(path)) {
      if (file.target().isPresent()) {
        throw new BadInputException(
            path + " " + cause + "; choose another name, or add --overwrite to replace it");
      }
    }
  }
}
