package games.iroko.cli.command;

import games.iroko.cli.report.CsvRows;
import games.iroko.cli.report.Simulated;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.record.WholeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Play many games with fixed seats, and total them.", sortOptions = false)
final class SimulateCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULES", arity = "1..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--agents",
      paramLabel = "A,B",
      description = "A player for each seat, or one for all (default: random).")
  private String agents = "random";

  @Mixin private final RunOptions options = new RunOptions();

  @Option(
      names = "--first-game",
      paramLabel = "G",
      description = "The number of the first game (default: 0).")
  private long firstGame;

  @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each game.")
  private @Nullable Path csv;

  @Option(names = "--records", paramLabel = "FILE", description = "Write each game's record.")
  private @Nullable Path records;

  private final Terminal terminal;
  private final @Nullable Cluster cluster;

  SimulateCommand(Terminal terminal, @Nullable Cluster cluster) {
    this.terminal = terminal;
    this.cluster = cluster;
  }

  @Override
  public Integer call() {
    Plan plan = options.plan(rules, agents, firstGame);
    plan.check(false);
    Simulated result;
    try (Watch watch = new Watch(terminal, plan)) {
      result = new Simulated(plan, play(plan, watch), watch.seconds());
    }
    if (options.json) {
      result.json().print(terminal);
    } else {
      result.report().print(terminal);
    }
    return Watch.conclude(terminal, plan, result.tally().games(), result.tally().forfeits());
  }

  private Tally play(Plan plan, Watch watch) {
    if (csv == null && records == null) {
      return cluster == null
          ? Simulation.play(plan.game(), plan.players(), watch.run())
          : cluster.simulate(plan);
    }
    if (cluster != null) {
      throw new BadInputException("a cluster returns only totals; leave out --csv and --records");
    }
    if (csv != null
        && records != null
        && csv.toAbsolutePath().normalize().equals(records.toAbsolutePath().normalize())) {
      throw new BadInputException(
          "--csv and --records both name " + csv + "; give each a file of its own");
    }
    Run run = watch.run();
    try (WholeFile rows = csv == null ? null : WholeFile.create(csv);
        WholeFile games = records == null ? null : WholeFile.create(records)) {
      Consumer<PlayedGame> listener =
          rows == null ? game -> {} : new CsvRows(rows, plan.game().seats());
      if (games != null) {
        listener = listener.andThen(game -> games.write(game.match().toRecord()));
      }
      Tally tally = Simulation.play(plan.game(), plan.players(), run, listener);
      if (tally.games() == plan.games()) {
        Stream.of(rows, games).filter(Objects::nonNull).forEach(WholeFile::commit);
      }
      return tally;
    }
  }
}
