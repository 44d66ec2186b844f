package games.iroko.cli.command;

import games.iroko.cli.report.Comparison;
import games.iroko.cli.report.Report;
import games.iroko.cli.report.Simulated;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Games;
import games.iroko.core.arena.Export;
import games.iroko.core.arena.Pairing;
import games.iroko.core.arena.Places;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description =
          "Keep each game as it ends, and go on from those that are kept. Later rule sets use FILE.2, FILE.3 and so on.")
  private @Nullable Path checkpoint;

  @Mixin private final Overwrite overwrite = new Overwrite();

  private final Terminal terminal;
  private final @Nullable Cluster cluster;

  CompareCommand(Terminal terminal, @Nullable Cluster cluster) {
    this.terminal = terminal;
    this.cluster = cluster;
  }

  @Override
  public Integer call() {
    if (cluster != null) {
      throw new BadInputException(
          "a cluster plays only simulate and arena; run compare on one machine, with iroko");
    }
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
                        checkpoint))
            .toList();
    plans.forEach(plan -> plan.check(false));
    checkCheckpoints(plans);
    try (Export page = html == null ? null : overwrite.begin(html, checkpoint);
        Pairing pairing = new Pairing()) {
      List<Simulated> results = new ArrayList<>();
      int status = 0;
      for (int i = 0; i < plans.size() && status == 0; i++) {
        Plan plan = plans.get(i);
        try (Watch watch = new Watch(terminal, plan)) {
          Path file = checkpointOf(i);
          Run run = file == null ? watch.run() : watch.run().withCheckpoint(file);
          Tally tally = watch.simulate(() -> pairing.play(plan.game(), plan.players(), run));
          results.add(new Simulated(plan, tally, watch.seconds(), List.of()));
          status = watch.conclude(tally.forfeits());
        }
      }
      Comparison comparison = new Comparison(results, pairing.pairs());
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

  private @Nullable Path checkpointOf(int variant) {
    return checkpoint == null || variant == 0
        ? checkpoint
        : Path.of(checkpoint + "." + (variant + 1));
  }

  /** Refuses the file of another run now, and not when its rule set's turn has come. */
  private void checkCheckpoints(List<Plan> plans) {
    for (int i = 0; i < plans.size(); i++) {
      Path file = checkpointOf(i);
      Places.requireApart(
          List.of("--checkpoint", "--html"),
          List.of(Optional.ofNullable(file), Optional.ofNullable(html)));
      if (file != null && Files.exists(file)) {
        Plan plan = plans.get(i);
        // The file must not lend its openings to one rule set alone.
        Run none = plan.run().withOpenings(plan.run().openings().orElse(0));
        Simulation.play(
            plan.game(), plan.players(), none.withCheckpoint(file).cancelledWhen(() -> true));
      }
    }
  }
}
