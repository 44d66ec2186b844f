package games.iroko.cli.play;

import games.iroko.cli.terminal.AnyEncoding;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.files.FileErrors;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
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
    if (!overwrite && Files.isRegularFile(path) && path.toFile().length() > 0) {
      askBeforeAnyLoss(path);
    }
    match.save(path);
    remember(path, match);
    String quoted = file.matches("[\\w./-]+") ? file : "'" + file.replace("'", "'\\''") + "'";
    terminal
        .out()
        .println(Text.printable("Saved. Go on later with: iroko play --resume " + quoted));
  }

  private void askBeforeAnyLoss(Path path) {
    Match<?> old;
    try (RecordReader reader = AnyEncoding.open(path)) {
      old = reader.only().replay();
    } catch (BadInputException e) {
      throw new BadInputException(
          path + " holds something other than one saved game; choose another name.");
    }
    try {
      String record = old.toRecord();
      if (!record.equals(own.get(path.toRealPath()))) {
        confirm(path + " holds another game, " + old + ".");
      } else if (path.toFile().length() > 8L * record.length() || !saysNoMore(path, record)) {
        confirm(
            path + " has text that a save does not keep, such as a title, variations or marks.");
      }
    } catch (IOException e) {
      throw FileErrors.of("read", path.toString(), e);
    }
  }

  /** Whether each word of a file, but for the numbers of its moves, is in the record, in order. */
  private static boolean saysNoMore(Path path, String record) throws IOException {
    Iterator<String> kept = Text.words(record).iterator();
    for (String word : Text.words(AnyEncoding.text(path))) {
      boolean found = word.matches("\\d+\\.+");
      while (!found && kept.hasNext()) {
        found = kept.next().equals(word);
      }
      if (!found) {
        return false;
      }
    }
    return true;
  }

  private void confirm(String loss) {
    String answer = terminal.ask(Text.printable(loss) + " Replace it? (yes or no) ").orElse("");
    if (!List.of("y", "yes").contains(String.join(" ", Text.words(answer)))) {
      throw new BadInputException("Not saved. Choose another name.");
    }
  }
}
