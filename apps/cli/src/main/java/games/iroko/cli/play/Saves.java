package games.iroko.cli.play;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** The command {@code save}, which never loses what a file holds without asking. */
public final class Saves {
  private final Terminal terminal;
  private final boolean overwrite;

  /** The record that each file was resumed as or saved with, by the file's real path. */
  private final Map<Path, String> own = new HashMap<>();

  /** With {@code overwrite}, a save replaces any file. */
  public Saves(Terminal terminal, boolean overwrite) {
    this.terminal = terminal;
    this.overwrite = overwrite;
  }

  /** Notes that a file holds the game being played, so that a save may replace it. */
  public void remember(Path path, Match<?> match) {
    if (Files.isRegularFile(path)) {
      try {
        own.put(path.toRealPath(), match.toRecord());
      } catch (IOException e) {
        throw FileErrors.of("read", path.toString(), e);
      }
    }
  }

  void save(Match<?> match, String typed) {
    String file =
        typed
            .replaceFirst("^([\"'])(.*)\\1$", "$2")
            .replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
    if (file.isEmpty()) {
      throw new BadInputException("Name a file, as in: save game.txt");
    }
    Path path = Path.of(file);
    if (!overwrite && Files.isRegularFile(path) && path.toFile().length() > 0 && !isOwn(path)) {
      confirm(path);
    }
    match.save(path);
    remember(path, match);
    String quoted = file.matches("[\\w./-]+") ? file : "'" + file.replace("'", "'\\''") + "'";
    terminal
        .out()
        .println(Text.printable("Saved. Go on later with: iroko play --resume " + quoted));
  }

  /** Whether a file is, byte for byte, the game that was resumed from it or saved in it. */
  private boolean isOwn(Path path) {
    try {
      byte[] record = own.getOrDefault(path.toRealPath(), "").getBytes(StandardCharsets.UTF_8);
      return Files.size(path) == record.length && Arrays.equals(Files.readAllBytes(path), record);
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  private void confirm(Path path) {
    String question =
        path + " is not empty, and what it holds would be lost. Replace it? (yes or no) ";
    String answer = terminal.ask(Text.printable(question)).orElse("");
    if (!List.of("y", "yes").contains(String.join(" ", Text.words(answer)))) {
      throw new BadInputException("Not saved. Choose another name.");
    }
  }
}
