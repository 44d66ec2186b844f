package games.iroko.cli.report;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A finished round robin, as {@code arena} reports it.
 *
 * @param plan what was to be played
 * @param standings how it went
 * @param more the arguments that repeat it, beside those of its plan
 */
public record Ranking(Plan plan, Standings standings, List<String> more) {
  /** The object of {@code --json}. */
  public Json json() {
    return Json.of(plan, standings.openings(), arguments()).putAll(standings.data());
  }

  private List<String> arguments() {
    return plan.arguments("arena", List.of(plan.rules()), standings.games(), more);
  }

  private static Stream<OptionalDouble> against(Standings.Row row, List<Standings.Row> rows) {
    return IntStream.range(0, rows.size()).mapToObj(row::against);
  }

  /** The same for people. */
  public Report report() {
    Report report =
        new Report(
            plan.rules()
                + ": an arena of "
                + Figures.count(standings.games(), "game")
                + " with seed "
                + plan.seed());
    report.notes.addAll(standings.notes());
    report.warnings.addAll(standings.warnings());
    report.repeatWith(arguments());
    tabulate(standings.rows(), report);
    return report;
  }

  private static void tabulate(List<Standings.Row> rows, Report report) {
    Grid table =
        new Grid(
            "player",
            List.of(
                "games",
                "wins",
                "draws",
                "losses",
                "score (95% interval)",
                "Elo (95% interval)",
                "positions/move",
                "ms/move"));
    Grid cross = new Grid("ranked above", rows.stream().map(Standings.Row::name).toList());
    List<Report.Bar> bars = new ArrayList<>();
    for (Standings.Row row : rows) {
      table.add(
          row.name(),
          List.of(
              Figures.whole(row.games()),
              Figures.whole(row.wins()),
              Figures.whole(row.draws()),
              Figures.whole(row.losses())
                  + (row.forfeits() > 0
                      ? " (" + Figures.whole(row.forfeits()) + " forfeited)"
                      : ""),
              row.score().toString(),
              row.rating().toString(),
              Figures.decimal(row.positionsPerMove(), 1),
              Figures.decimal(1000 * row.secondsPerMove(), 3)));
      cross.add(
          row.name(),
          against(row, rows)
              .map(score -> score.isPresent() ? Figures.decimal(score.getAsDouble(), 3) : "-")
              .toList());
      bars.add(
          new Report.Bar(
              row.name(),
              row.score().value(),
              row.score(),
              Figures.decimal(row.score().value(), 3)));
    }
    report.grids.addAll(List.of(table, cross));
    report.charts.add(new Report.Chart("Score from 0 to 1, with its 95% interval", bars, false));
  }
}
