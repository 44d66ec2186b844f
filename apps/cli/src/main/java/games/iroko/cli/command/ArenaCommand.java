package games.iroko.cli.command;

import games.iroko.cli.report.Ranking;
import games.iroko.cli.report.Report;
import games.iroko.cli.run.Cluster;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Export;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Standings;
import games.iroko.core.spi.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Compare players in a round robin, with seats rotating over the same deals.",
    sortOptions = false)
final class ArenaCommand implements Callable<Integer> {
  private static final String NUMBER = " *[-+]?(\\d+\\.?\\d*|\\.\\d+) *";

  @Parameters(paramLabel = "RULES", arity = "1..*", description = RulesCommand.HELP)
  private List<String> rules = List.of();

  @Option(
      names = "--agents",
      paramLabel = "A,B,...",
      required = true,
      description = "Two or more players. The games are spread over all their tables.")
  private String agents = "";

  @Mixin private final RunOptions options = new RunOptions();

  @Mixin private final GameFiles files = new GameFiles();

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description =
          "Stop once the first of two players is shown to lead by more than ELO0, or by less than ELO1, in logistic Elo. --games is then the most to play (default: no limit).")
  private @Nullable String sprt;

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
    Game<?> game = Games.parse(String.join(" ", rules));
    long usualGames =
        sprt == null ? Arena.usualGames(game, Plan.names(agents).size()) : Run.MOST_GAMES;
    Plan plan = files.plan(options, rules, agents, usualGames);
    plan.check(true);
    files.check(html);
    List<Double> hypotheses = hypotheses();
    try (Export page = html == null ? null : files.begin(html);
        Watch watch = new Watch(terminal, plan)) {
      Standings standings = watch.arena(() -> play(plan, watch, hypotheses));
      List<String> more = new ArrayList<>(files.arguments());
      if (sprt != null) {
        more.add("--sprt=" + sprt.replace(" ", ""));
      }
      Ranking ranking = new Ranking(plan, standings, more);
      if (options.json) {
        ranking.json().print(terminal);
        standings.warnings().forEach(terminal::error);
      } else {
        ranking.report().print(terminal);
      }
      if (page != null && watch.isWhole()) {
        page.finishWith(ranking.report().html());
      }
      return watch.conclude(standings.forfeits());
    }
  }

  private List<Double> hypotheses() {
    if (sprt == null) {
      return List.of();
    }
    if (!sprt.matches(NUMBER + "," + NUMBER)) {
      throw new BadInputException(
          "--sprt takes two Elo values, as in 0,10, not " + Text.quote(sprt));
    }
    if (cluster != null) {
      throw new BadInputException("a cluster plays games out of order, so it takes no --sprt");
    }
    return Stream.of(sprt.split(",")).map(Double::valueOf).toList();
  }

  private Standings play(Plan plan, Watch watch, List<Double> hypotheses) {
    if (cluster != null) {
      return cluster.arena(plan, files.forCluster(plan));
    }
    Run run = files.begin(watch, plan.game().seats(), true);
    return Arena.play(
        plan.game(),
        plan.players(),
        hypotheses.isEmpty() ? run : run.withSprt(hypotheses.get(0), hypotheses.get(1)),
        watch.listener().orElse(game -> {}));
  }
}
