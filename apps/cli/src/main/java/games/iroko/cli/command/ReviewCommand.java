package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Reviewed;
import games.iroko.cli.run.Reviewer;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.View;
import games.iroko.core.coach.Review;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Go through saved games, and show what each move lost against the best.",
    sortOptions = false)
final class ReviewCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files of one or more records.")
  private List<Path> files = List.of();

  @Option(names = "--seat", paramLabel = "N", description = "Review only this seat's moves.")
  private int seat = View.SPECTATOR;

  @Option(names = "--json", description = RecordFiles.JSON_HELP)
  private boolean json;

  private final Terminal terminal;
  private final Reviewer reviewer;

  ReviewCommand(Terminal terminal) {
    this.terminal = terminal;
    this.reviewer = new Reviewer(terminal);
  }

  @Override
  public Integer call() {
    return RecordFiles.forEach(terminal, files, this::show);
  }

  private void show(GameRecord record, Match<?> match) {
    Checks.within(
        record.place() + ": --seat", seat, View.SPECTATOR, match.state().game().seats() - 1);
    if (json) {
      new Json().putAll(reviewer.review(match, seat).data()).print(terminal);
    } else {
      terminal.out().println(Text.printable(record.place()) + ": " + match);
      terminal.out().flush();
      Review review = reviewer.review(match, seat);
      Reviewed.print(terminal, review, mover -> "Seat " + mover, true);
    }
  }
}
