package games.iroko.cli.command;

import games.iroko.cli.report.Simulated;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import java.util.List;
import java.util.concurrent.Callable;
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

  @Mixin private final GameFiles files = new GameFiles();

  private final Terminal terminal;
  private final @Nullable Cluster cluster;

  SimulateCommand(Terminal terminal, @Nullable Cluster cluster) {
    this.terminal = terminal;
    this.cluster = cluster;
  }

  @Override
  public Integer call() {
    Plan plan = files.plan(options, rules, agents, RunOptions.USUAL_GAMES);
    plan.check(false);
    try (Watch watch = new Watch(terminal, plan)) {
      Tally tally = watch.simulate(() -> play(plan, watch));
      Simulated result = new Simulated(plan, tally, watch.seconds(), files.arguments());
      if (options.json) {
        result.json().print(terminal);
        tally.warnings().forEach(terminal::error);
      } else {
        result.report().print(terminal);
      }
      return watch.conclude(tally.forfeits());
    }
  }

  private Tally play(Plan plan, Watch watch) {
    if (cluster != null) {
      return cluster.simulate(plan, files.forCluster(plan));
    }
    files.check(null);
    Run run = files.begin(watch, plan.game().seats(), false);
    return watch
        .listener()
        .map(listener -> Simulation.play(plan.game(), plan.players(), run, listener))
        .orElseGet(() -> Simulation.play(plan.game(), plan.players(), run));
  }
}
