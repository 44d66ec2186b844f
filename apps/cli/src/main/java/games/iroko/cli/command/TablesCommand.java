package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.report.Solved;
import games.iroko.cli.run.TableWatch;
import games.iroko.cli.terminal.ExitStatus;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Games;
import games.iroko.core.spi.Text;
import games.iroko.solver.TableFolder;
import games.iroko.solver.Tables;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Build or check the exact values of Whyo's boards.",
    footer = "Tables are kept in the folder that IROKO_TABLES names, or else in your cache folder.",
    sortOptions = false)
final class TablesCommand implements Callable<Integer> {
  static final String RULES = "whyo, with any number of rounds.";
  static final String THREADS = "How many threads to use (default: all cores).";

  @Parameters(paramLabel = "RULES", arity = "1..*", description = RULES)
  private List<String> rules = List.of();

  @Option(
      names = "--counters",
      paramLabel = "N",
      required = true,
      description = "The most counters on a board: 4, 8, 12, 16, 20 or 24.")
  private int counters;

  @Option(names = "--threads", paramLabel = "T", description = THREADS)
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--verify", description = "Also check every value against its successors.")
  private boolean verify;

  @Option(names = "--json", description = Json.HELP)
  private boolean json;

  private final Terminal terminal;

  TablesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Tables.checkRules(Games.parse(String.join(" ", rules)));
    TableWatch watch = new TableWatch(terminal);
    TableFolder folder =
        TableFolder.usual()
            .withThreads(threads)
            .withListener(watch)
            .cancelledWhen(terminal.catchInterrupt());
    Tables tables;
    boolean finished;
    try (watch) {
      tables = folder.build(counters);
      finished = tables.counters() == counters && (!verify || folder.verify(tables));
    }
    boolean verified = verify && finished;
    if (json) {
      Solved.json(tables, watch)
          .put("folder", folder.toString())
          .put("verified", verified)
          .print(terminal);
    } else {
      terminal.out().println("Tables in " + Text.printable(folder.toString()) + ":");
      Solved.print(terminal, tables, watch);
      if (verified) {
        terminal.out().println("Every value agrees with its successors.");
      }
    }
    if (!finished) {
      terminal.error("interrupted; the finished tables are kept");
    }
    return finished ? 0 : ExitStatus.INTERRUPTED;
  }
}
