package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Solved;
import games.iroko.cli.run.TableWatch;
import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Games;
import games.iroko.core.arena.Export;
import games.iroko.core.spi.Text;
import games.iroko.solver.Layer;
import games.iroko.solver.Proof;
import games.iroko.solver.Solver;
import games.iroko.solver.TableFolder;
import games.iroko.solver.Tables;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Prove the value of each move in Whyo, and the result of the match.",
    footer = "It first builds the tables that it needs. Ctrl-C prints what is proven so far.",
    sortOptions = false)
final class SolveCommand implements Callable<Integer> {
  /** The share of a time limit by which a table must be expected, or else it is given up. */
  private static final double BUILDING = 0.8;

  @Parameters(paramLabel = "RULES", arity = "1..*", description = TablesCommand.RULES)
  private List<String> rules = List.of();

  @Option(names = "--from", paramLabel = "POSITION", description = "Solve this position text.")
  private @Nullable String position;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Stop after this long, tables included (default: when all is solved).")
  private double seconds = Double.POSITIVE_INFINITY;

  @Option(names = "--threads", paramLabel = "T", description = TablesCommand.THREADS)
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--book",
      paramLabel = "FILE",
      description = "Prove perfect's opening book instead, and write it here.")
  private @Nullable Path book;

  @Mixin private final Overwrite overwrite = new Overwrite();

  @Option(names = "--json", description = Json.HELP)
  private boolean json;

  private final Terminal terminal;

  SolveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Whyo game = Tables.checkRules(Games.parse(String.join(" ", rules)));
    if (seconds < 0 || Double.isNaN(seconds)) {
      throw new BadInputException("seconds must be 0 or more, not " + seconds);
    }
    BooleanSupplier interrupted = terminal.catchInterrupt();
    if (book != null) {
      return writeBook(book, interrupted);
    }
    WhyoState state = position == null ? game.start() : game.parsePosition(position);
    int counters = Layer.of(state).counters();
    Proof proof;
    try (TableWatch watch = new TableWatch(terminal)) {
      proof =
          Solver.of(tablesFor(counters, watch, interrupted))
              .withThreads(threads)
              .cancelledWhen(() -> interrupted.getAsBoolean() || watch.seconds() > seconds)
              .withProgress(soFar -> watch.status("Proving " + Text.join(" ", soFar.moves())))
              .solve(state);
    }
    if (json) {
      Solved.json(proof)
          .put("rules", game.toString())
          .put("position", state.toString())
          .print(terminal);
    } else {
      Solved.print(terminal, state.turn(), proof);
    }
    if (interrupted.getAsBoolean()) {
      terminal.error("interrupted; these bounds are proven, but could be narrower");
      return ExitStatus.INTERRUPTED;
    }
    return 0;
  }

  /** Builds what there is time for, and uses larger tables if they are there. */
  private Tables tablesFor(int counters, TableWatch watch, BooleanSupplier interrupted) {
    int wanted = Math.min(counters, Solver.usualCounters());
    TableFolder folder = TableFolder.usual().withThreads(threads).withListener(watch);
    Tables tables =
        folder
            .cancelledWhen(
                () -> interrupted.getAsBoolean() || watch.expectedEnd() > BUILDING * seconds)
            .build(wanted);
    watch.close();
    if (tables.counters() < wanted && !interrupted.getAsBoolean()) {
      watch.warn(
          "no time to finish the tables; for better bounds, first run: iroko tables whyo --counters "
              + wanted);
    }
    return tables.counters() == wanted && counters > wanted ? folder.open() : tables;
  }

  private int writeBook(Path path, BooleanSupplier interrupted) {
    if (position != null || json || seconds != Double.POSITIVE_INFINITY) {
      throw new BadInputException("--book goes with neither --from, --seconds nor --json");
    }
    try (Export file = overwrite.begin(path);
        TableWatch watch = new TableWatch(terminal)) {
      TableFolder folder = TableFolder.usual().withThreads(threads).withListener(watch);
      Solver solver = Solver.of(folder.cancelledWhen(interrupted).build(Solver.usualCounters()));
      watch.warn("proving the opening book, which takes minutes");
      Optional<String> text = solver.withThreads(threads).cancelledWhen(interrupted).openingBook();
      if (text.isEmpty()) {
        watch.warn("interrupted; no file was written");
        return ExitStatus.INTERRUPTED;
      }
      file.finishWith(text.get());
    }
    terminal.out().println("Wrote " + Text.printable(path.toString()));
    return 0;
  }
}
