package games.iroko.cli.report;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A finished round robin, as {@code arena} reports it. */
public record Ranking(Plan plan, Standings standings) {
  /** The object of {@code --json}. */
  public Json json() {
    List<Standings.Row> rows = standings.rows();
    return Json.of(plan)
        .put("games", standings.games())
        .objects(
            "agents",
            rows,
            row ->
                new Json()
                    .put("name", row.name())
                    .put("games", row.games())
                    .put("wins", row.wins())
                    .put("draws", row.draws())
                    .put("losses", row.losses())
                    .put("forfeits", row.forfeits())
                    .put("score", row.score().value())
                    .put("low", row.score().low())
                    .put("high", row.score().high())
                    .put("elo", row.elo())
                    .put(
                        "against",
                        against(row, rows)
                            .map(score -> score.isPresent() ? score.getAsDouble() : null)
                            .toList())
                    .put("positionsPerMove", row.positionsPerMove())
                    .put("secondsPerMove", row.secondsPerMove()))
        .forfeits(standings.forfeits());
  }

  private static Stream<OptionalDouble> against(Standings.Row row, List<Standings.Row> rows) {
    return IntStream.range(0, rows.size()).mapToObj(row::against);
  }

  /** The same for people. */
  public Report report() {
    List<Standings.Row> rows = standings.rows();
    Report report =
        new Report(
            plan.rules()
                + ": an arena of "
                + Figures.count(standings.games(), "game")
                + " with seed "
                + plan.seed());
    report.notes.add(
        "A score is a share of first places; a fair share is "
            + Figures.decimal(1.0 / plan.game().seats(), 3)
            + ".");
    if (standings.games() % plan.gamesPerDeal() != 0) {
      report.notes.add(
          "The last deal was not played from every seat; a multiple of "
              + plan.gamesPerDeal()
              + " games would be.");
    }
    Grid table =
        new Grid(
            "player",
            List.of(
                "games",
                "wins",
                "draws",
                "losses",
                "score (95% interval)",
                "Elo",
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
              Figures.whole(row.losses()),
              row.score().toString(),
              Long.toString(Math.round(row.elo())),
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
      if (row.forfeits() > 0) {
        report.notes.add(row.name() + " forfeited " + Figures.count(row.forfeits(), "game") + ".");
      }
    }
    report.grids.addAll(List.of(table, cross));
    report.charts.add(new Report.Chart("Score from 0 to 1, with its 95% interval", bars, false));
    return report;
  }
}
