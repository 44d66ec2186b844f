package games.iroko.cli.report;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Rating;
import games.iroko.core.arena.Sprt;
import games.iroko.core.arena.Standings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished round robin, as {@code arena} reports it.
 *
 * @param plan what was to be played
 * @param standings how it went
 * @param hypotheses the two Elo values of its sequential test, or none
 */
public record Ranking(Plan plan, Standings standings, List<Double> hypotheses) {
  private static final String ELO_MEASURES =
      "Elo measures how often a player ranks above each other one";

  /** The object of {@code --json}. */
  public Json json() {
    List<Standings.Row> rows = standings.rows();
    return Json.of(plan, standings.openings(), arguments())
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
                    .interval(row.score())
                    .put("elo", row.rating().value())
                    .put("eloLow", finite(row.rating().low()))
                    .put("eloHigh", finite(row.rating().high()))
                    .put("eloBound", bound(row.rating()))
                    .put(
                        "against",
                        against(row, rows)
                            .map(score -> score.isPresent() ? score.getAsDouble() : null)
                            .toList())
                    .put("positionsPerMove", row.positionsPerMove())
                    .put("secondsPerMove", row.secondsPerMove()))
        .put("eloMeasures", eloMeasures())
        .object("sprt", standings.sprt().map(this::json).orElse(null))
        .put("warnings", standings.warnings())
        .forfeits(standings.forfeits());
  }

  private Json json(Sprt test) {
    return new Json()
        .put("verdict", test.verdict().map(Enum::name).orElse(null))
        .put("elo0", hypotheses.get(0))
        .put("elo1", hypotheses.get(1))
        .put("llr", test.llr())
        .put("bound", test.bound())
        .put("deals", test.deals());
  }

  private List<String> arguments() {
    List<String> words =
        new ArrayList<>(plan.arguments("arena", standings.games(), standings.openings()));
    if (!hypotheses.isEmpty()) {
      words.add("--sprt=" + hypothesis(0) + "," + hypothesis(1));
    }
    return words;
  }

  private String hypothesis(int which) {
    return BigDecimal.valueOf(hypotheses.get(which)).stripTrailingZeros().toPlainString();
  }

  private static @Nullable Double finite(double end) {
    return Double.isFinite(end) ? end : null;
  }

  private static @Nullable String bound(Rating rating) {
    if (Double.isFinite(rating.low())) {
      return Double.isFinite(rating.high()) ? null : "at-least";
    }
    return Double.isFinite(rating.high()) ? "at-most" : "unknown";
  }

  private String eloMeasures() {
    return ELO_MEASURES
        + (plan.game().seats() > 2
            ? ", not how often it wins, so its order can differ from the score's."
            : ".");
  }

  private String verdict(Sprt test) {
    String lead = "the lead of " + standings.rows().get(0).name() + " is ";
    return "SPRT: "
        + test.verdict()
            .map(
                verdict ->
                    verdict == Sprt.Verdict.H1
                        ? "H1, " + lead + "more than " + hypothesis(0) + " Elo"
                        : "H0, " + lead + "less than " + hypothesis(1) + " Elo")
            .orElse(
                "undecided between "
                    + hypothesis(0)
                    + " and "
                    + hypothesis(1)
                    + " Elo when the games ended")
        + " (log-likelihood ratio "
        + Figures.decimal(test.llr(), 2)
        + ", bounds at +/-"
        + Figures.decimal(test.bound(), 2)
        + ").";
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
    if (plan.game().seats() > 2) {
      report.notes.add(eloMeasures());
    }
    standings.sprt().ifPresent(test -> report.notes.add(verdict(test)));
    report.warnings.addAll(standings.warnings());
    report.runs.add(arguments());
    tabulate(rows, report);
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
