package games.iroko.cli.report;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Forfeit;
import games.iroko.core.arena.Tally;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A finished simulation, as {@code simulate} and {@code compare} report it.
 *
 * @param more the arguments that repeat it, beside those of its plan
 */
public record Simulated(Plan plan, Tally tally, double seconds, List<String> more) {
  private List<String> arguments() {
    return plan.arguments("simulate", List.of(plan.rules()), tally.games(), more);
  }

  int seats() {
    return tally.wins().size();
  }

  double meanLength() {
    return Figures.ratio(tally.moves(), tally.games());
  }

  /** The object of {@code --json}. */
  public Json json() {
    return Json.of(plan, tally.openings(), arguments())
        .put("agents", tally.players())
        .put("games", tally.games())
        .put("resumed", tally.resumed())
        .put("moves", tally.moves())
        .put("wins", tally.wins())
        .put("draws", tally.draws())
        .put("scoreTotals", tally.scoreTotals())
        .put("endings", tally.endings())
        .put("cutShort", tally.cutShort())
        .objects(
            "winShares",
            IntStream.range(0, seats()).mapToObj(tally::winShare).toList(),
            share -> new Json().put("share", share.value()).interval(share))
        .put("meanLength", meanLength())
        .put("medianLength", tally.lengthPercentile(50))
        .put("length95", tally.lengthPercentile(95))
        .put("warnings", tally.warnings())
        .put("forfeits", tally.forfeits().stream().map(Forfeit::data).toList())
        .put("path", tally.path())
        .put("seconds", seconds)
        .put("movesPerSecond", Math.round((double) tally.moves() / seconds));
  }

  /** The same for people. */
  public Report report() {
    Report report =
        new Report(
            plan.rules()
                + ": "
                + Figures.count(tally.games(), "game")
                + " with seed "
                + plan.seed());
    report.notes.add(
        Figures.count(tally.moves(), "move")
            + ", "
            + Figures.decimal(meanLength(), 1)
            + " a game, in "
            + Figures.decimal(seconds, 2)
            + " s ("
            + Figures.whole(Math.round((double) tally.moves() / seconds))
            + " a second; "
            + tally.path()
            + ")");
    Grid seats = new Grid("seat", List.of("player", "wins", "share (95% interval)", "mean score"));
    List<String> agents = tally.players();
    for (int seat = 0; seat < seats(); seat++) {
      seats.add(
          Integer.toString(seat),
          List.of(
              agents.get(seat),
              Figures.whole(tally.wins().get(seat)),
              Figures.percent(tally.winShare(seat)),
              Figures.decimal(Figures.ratio(tally.scoreTotals().get(seat), tally.games()), 1)));
    }
    seats.add("draws", List.of("", Figures.whole(tally.draws()), share(tally.draws()), ""));
    Grid endings = new Grid("ending", List.of("games", "share"));
    tally
        .endings()
        .forEach(
            (ending, games) -> endings.add(ending, List.of(Figures.whole(games), share(games))));
    report.notes.addAll(tally.notes());
    report.repeatWith(arguments());
    report.warnings.addAll(tally.warnings());
    report.grids.addAll(List.of(seats, endings));
    return report;
  }

  String share(long games) {
    return Figures.percent(Figures.ratio(games, tally.games()));
  }
}
