package games.iroko.cli.command;

import games.iroko.cli.report.Comparison;
import games.iroko.cli.report.Report;
import games.iroko.cli.report.Simulated;
import games.iroko.cli.run.Export;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.Games;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Play several rule sets on the same seeds, and show them side by side.",
    sortOptions = false)
final class CompareCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "\"RULES\"",
      arity = "2..*",
      description = "Two or more rule sets, each in quotes.")
  private List<String> variants = List.of();

  @Option(
      names = "--agents",
      paramLabel = "A,B",
      description = "A player for each seat, or one for all (default: medium).")
  private @Nullable String agents;

  @Mixin private final RunOptions options = new RunOptions();

  @Option(names = "--html", paramLabel = "FILE", description = Report.HTML_HELP)
  private @Nullable Path html;

  @Mixin private final Overwrite overwrite = new Overwrite();

  private final Terminal terminal;

  CompareCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String usual = Plan.usualPlayer(variants.stream().map(Games::parse).toList(), "random");
    List<Plan> plans =
        variants.stream()
            .map(
                rules ->
                    options.plan(
                        List.of(rules),
                        agents == null ? usual : agents,
                        RunOptions.USUAL_GAMES,
                        0,
                        null))
            .toList();
    plans.forEach(plan -> plan.check(false));
    try (Export page = html == null ? null : overwrite.begin(html)) {
      List<Simulated> results = new ArrayList<>();
      int status = 0;
      for (int i = 0; i < plans.size() && status == 0; i++) {
        Plan plan = plans.get(i);
        try (Watch watch = new Watch(terminal, plan)) {
          Tally tally =
              watch.simulate(() -> Simulation.play(plan.game(), plan.players(), watch.run()));
          results.add(new Simulated(plan, tally, watch.seconds(), List.of()));
          status = watch.conclude(tally.forfeits());
        }
      }
      Comparison comparison = new Comparison(results);
      String players =
          agents == null
              ? "Every seat plays " + usual + ", as --agents was not given."
              : "Players: " + String.join(", ", Plan.names(agents)) + ".";
      Report report = comparison.report(players, plans);
      if (options.json) {
        terminal.err().println(Text.printable(players));
        comparison.json().print(terminal);
        comparison.warnings().forEach(terminal::error);
      } else {
        report.print(terminal);
      }
      if (page != null && status == 0) {
        page.finishWith(report.html());
      }
      return status;
    }
  }
}
