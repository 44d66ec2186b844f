package games.iroko.cli.command;

import games.iroko.cli.report.Ranking;
import games.iroko.cli.report.Report;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Standings;
import games.iroko.core.record.WholeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Compare players in a round robin, with seats rotating over the same deals.",
    sortOptions = false)
final class ArenaCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RULES", arity = "1..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--agents",
      paramLabel = "A,B,...",
      required = true,
      description = "Two or more players. The games are spread over all their tables.")
  private String agents = "";

  @Mixin private final RunOptions options = new RunOptions();

  @Option(names = "--html", paramLabel = "FILE", description = Report.HTML_HELP)
  private @Nullable Path html;

  private final Terminal terminal;
  private final @Nullable Cluster cluster;

  ArenaCommand(Terminal terminal, @Nullable Cluster cluster) {
    this.terminal = terminal;
    this.cluster = cluster;
  }

  @Override
  public Integer call() {
    Plan plan = options.plan(rules, agents, 0);
    plan.check(true);
    try (WholeFile page = html == null ? null : WholeFile.create(html)) {
      Standings standings;
      try (Watch watch = new Watch(terminal, plan)) {
        standings =
            cluster == null
                ? Arena.play(plan.game(), plan.players(), watch.run())
                : cluster.arena(plan);
      }
      Ranking ranking = new Ranking(plan, standings);
      Report report = ranking.report();
      if (options.json) {
        ranking.json().print(terminal);
      } else {
        report.print(terminal);
      }
      if (page != null && standings.games() == plan.games()) {
        report.write(page);
      }
      return Watch.conclude(terminal, plan, standings.games(), standings.forfeits());
    }
  }
}
