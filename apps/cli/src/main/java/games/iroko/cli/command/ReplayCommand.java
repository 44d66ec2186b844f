package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Pictures;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.record.FairDeal;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check records, and show where each ends.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files of one or more records.")
  private List<Path> files = List.of();

  @Option(
      names = "--seat",
      paramLabel = "N",
      description = "Show only what this seat saw: its events and its view. A spectator is -1.")
  private @Nullable Integer seat;

  @Option(
      names = "--seals",
      paramLabel = "LIST",
      description =
          "Refuse a record that is not a fair deal under these seals: the host's, then each"
              + " seat's or - for a machine, with commas between.")
  private @Nullable String seals;

  @Option(
      names = "--rules",
      paramLabel = "TEXT",
      description = "With --seals, also refuse other rules than these, which were shown with them.")
  private @Nullable String rules;

  @Option(names = "--json", description = RecordFiles.JSON_HELP)
  private boolean json;

  private final Terminal terminal;

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (seals == null) {
      if (rules != null) {
        throw new BadInputException("--rules needs --seals; a record names its own rules");
      }
      return RecordFiles.forEach(terminal, files, this::show);
    }
    FairDeal deal = rules == null ? FairDeal.under(seals) : FairDeal.under(seals).withRules(rules);
    return RecordFiles.forEach(terminal, files, deal::verify, this::show);
  }

  private void show(GameRecord record, Match<?> match) {
    if (seat == null) {
      showAll(record, match);
    } else {
      Checks.within(
          record.place() + ": --seat", seat, View.SPECTATOR, match.state().game().seats() - 1);
      showSeat(record, match, seat);
    }
    if (seals != null && !json) {
      terminal.out().println(Text.printable(record.place()) + ": deal verified");
    }
  }

  private void showAll(GameRecord record, Match<?> match) {
    State<?> state = match.state();
    List<Integer> scores = IntStream.range(0, state.game().seats()).mapToObj(state::score).toList();
    if (json) {
      new Json()
          .put("rules", state.game().toString())
          .put("position", state.toString())
          .texts("legal", state.legalMoves())
          .put("scores", scores)
          .put("ranks", state.isOver() ? state.outcome().ranks() : null)
          .put("ending", state.isOver() ? state.outcome().reason() : null)
          .put("moves", match.moves().size())
          .put("tags", match.tags())
          .print(terminal);
      return;
    }
    String standing =
        state.isOver()
            ? "ended ("
                + state.outcome().reason()
                + ") with ranks "
                + Text.commas(state.outcome().ranks())
                + " and scores "
                + Text.commas(scores)
            : "seat " + state.turn() + " to move (" + Text.join(" ", state.legalMoves()) + ")";
    terminal
        .out()
        .println(Text.printable(record.place()) + ": " + match + ", " + standing + "; " + state);
  }

  private void showSeat(GameRecord record, Match<?> match, int viewer) {
    // A void sowing has thousands of events, so only one move's are held at a time.
    Supplier<Stream<Event>> events =
        () ->
            StreamSupport.stream(match.walk(0).spliterator(), false)
                .flatMap(now -> now.lastEvents(viewer).stream());
    if (json) {
      View view = match.view(viewer);
      new Json()
          .put("view", view.toString())
          .put("events", Json.streamed(() -> events.get().map(Event::toString)))
          .put(
              "data",
              new TreeMap<>(
                  Map.of(
                      "view",
                      view.data(),
                      "events",
                      Json.streamed(() -> events.get().map(Event::data)))))
          .print(terminal);
      return;
    }
    terminal.out().println(Text.printable(record.place()) + ": " + match);
    events.get().forEach(event -> terminal.out().println("  " + event.sentence()));
    Pictures.draw(terminal, match.view(viewer), other -> "Seat " + other);
  }
}
