package games.iroko.cli.command;

import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Goes through files of records, and on past any that is faulty. */
final class RecordFiles {
  static final String JSON_HELP =
      "Print a line of JSON for each record, and nothing else, on standard output.";

  private RecordFiles() {}

  /** Reports each refusal, and returns the exit status. */
  static int forEach(Terminal terminal, List<Path> files, BiConsumer<GameRecord, Match<?>> action) {
    return forEach(terminal, files, GameRecord::replay, action);
  }

  /** The same, with a stricter way to replay a record. */
  static int forEach(
      Terminal terminal,
      List<Path> files,
      Function<GameRecord, Match<?>> check,
      BiConsumer<GameRecord, Match<?>> action) {
    int status = 0;
    for (Path file : files) {
      try (RecordReader reader = RecordReader.openAsSaved(file)) {

        for (Optional<GameRecord> next = reader.next();
            next.isPresent() && !terminal.out().checkError();
            next = reader.next()) {
          try {
            action.accept(next.get(), replay(terminal, next.get(), check));
          } catch (BadInputException e) {
            status = refuse(terminal, e);
          }
        }
      } catch (UncheckedIOException e) {
        status = refuse(terminal, e);
      }
    }
    return status;
  }

  /** A misspelt tag is often why a record is refused, so its warning is printed in any case. */
  static Match<?> replay(Terminal terminal, GameRecord record) {
    return replay(terminal, record, GameRecord::replay);
  }

  private static Match<?> replay(
      Terminal terminal, GameRecord record, Function<GameRecord, Match<?>> check) {
    try {
      return check.apply(record);
    } finally {
      record.warnings().forEach(warning -> terminal.error("warning: " + warning));
    }
  }

  private static int refuse(Terminal terminal, RuntimeException e) {
    terminal.error(String.valueOf(e.getMessage()));
    return ExitStatus.BAD_INPUT;
  }
}
