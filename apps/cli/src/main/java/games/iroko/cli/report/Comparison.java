package games.iroko.cli.report;

import games.iroko.cli.run.Plan;
import games.iroko.core.arena.Difference;
import games.iroko.core.arena.Pairs;
import games.iroko.core.arena.Share;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Simulations side by side. Their histograms share their bins, so that they can be compared. */
public final class Comparison {
  private static final int BINS = 8;

  private final List<Simulated> results;
  private final List<Pairs> pairs;
  private final int binWidth;

  /** Compares one or more results, in this order. Each after the first has its pairs. */
  public Comparison(List<Simulated> results, List<Pairs> pairs) {
    this.pairs = pairs;
    this.results = results;
    int longest =
        results.stream().mapToInt(result -> result.tally().lengthPercentile(95)).max().orElse(0);
    int width = longest / (BINS - 1) + 1;
    int round = width < 10 ? 1 : width < 100 ? 5 : 50;
    this.binWidth = (width + round - 1) / round * round;
  }

  /** Games by bin. The last bin is open at the top. */
  private long[] histogram(Simulated result) {
    long[] bins = new long[BINS];
    result
        .tally()
        .lengths()
        .forEach((length, games) -> bins[Math.min(length / binWidth, BINS - 1)] += games);
    return bins;
  }

  /** The warnings of every result, each after its rules. */
  public List<String> warnings() {
    return results.stream()
        .flatMap(
            result ->
                result.tally().warnings().stream()
                    .map(warning -> result.plan().rules() + ": " + warning))
        .toList();
  }

  /** The object of {@code --json}. */
  public Json json() {
    return new Json()
        .put("version", Report.version())
        .put("openings", results.get(0).tally().openings())
        .put("warnings", warnings())
        .objects(
            "variants",
            results,
            result ->
                result.json().put("histogramWidth", binWidth).put("histogram", histogram(result)))
        .objects("differences", IntStream.range(0, pairs.size()).boxed().toList(), this::paired);
  }

  private Json paired(int index) {
    Pairs paired = pairs.get(index);
    return new Json()
        .put("rules", results.get(index + 1).plan().rules())
        .put("games", paired.games())
        .put("length", data(paired.length()))
        .put("seat0Share", data(paired.firstSeatShare()));
  }

  private static Map<String, @Nullable Object> data(Difference difference) {
    boolean withheld = difference.isWithheld();
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("difference", difference.value());
    data.put("low", withheld ? null : difference.low());
    data.put("high", withheld ? null : difference.high());
    data.put("withheld", withheld);
    return data;
  }

  /** The same for people, under a sentence that says who played those plans. */
  public Report report(String players, List<Plan> plans) {
    Report report = new Report("Rule sets compared on seed " + results.get(0).plan().seed());
    report.notes.add(players + " Brackets hold 95% intervals.");
    Grid grid = new Grid("", results.stream().map(result -> result.plan().rules()).toList());
    row(grid, "games", result -> Figures.whole(result.tally().games()));
    row(grid, "mean length", result -> Figures.decimal(result.meanLength(), 1));
    row(grid, "median length", result -> Figures.whole(result.tally().lengthPercentile(50)));
    row(grid, "95th percentile", result -> Figures.whole(result.tally().lengthPercentile(95)));
    IntStream.range(0, results.stream().mapToInt(Simulated::seats).max().orElse(0))
        .forEach(
            seat ->
                row(
                    grid,
                    "seat " + seat + " wins",
                    result ->
                        seat < result.seats()
                            ? Figures.percent(result.tally().winShare(seat))
                            : "-"));
    row(grid, "draws", result -> result.share(result.tally().draws()));
    results.stream()
        .flatMap(result -> result.tally().endings().keySet().stream())
        .distinct()
        .sorted()
        .forEach(
            ending ->
                row(
                    grid,
                    "ending: " + ending,
                    result -> result.share(result.tally().endings().getOrDefault(ending, 0L))));
    row(grid, "cut short", result -> result.share(result.tally().cutShort()));
    report.grids.add(grid);
    if (!pairs.isEmpty()) {
      report.grids.add(differences());
    }
    for (Simulated result : results) {
      result.tally().notes().forEach(note -> report.notes.add(result.plan().rules() + ": " + note));
    }
    report.warnings.addAll(warnings());
    List<String> rules = plans.stream().map(Plan::rules).toList();
    report.repeatWith(plans.get(0).arguments("compare", rules, 0, List.of()));
    results.forEach(result -> report.charts.add(lengths(result)));
    results.forEach(result -> report.charts.add(wins(result)));
    return report;
  }

  private Grid differences() {
    Grid grid =
        new Grid(
            "paired difference from the first",
            List.of("pairs", "mean length", "seat 0 wins, in points"));
    for (int i = 0; i < pairs.size(); i++) {
      Pairs paired = pairs.get(i);
      grid.add(
          results.get(i + 1).plan().rules(),
          List.of(
              Figures.whole(paired.games()),
              Figures.signed(paired.length(), 1),
              Figures.signed(paired.firstSeatShare(), 100)));
    }
    return grid;
  }

  private void row(Grid grid, String label, Function<Simulated, String> cell) {
    grid.add(label, results.stream().map(cell).toList());
  }

  private Report.Chart lengths(Simulated result) {
    List<Report.Bar> bars = new ArrayList<>();
    long[] bins = histogram(result);
    for (int bin = 0; bin < BINS; bin++) {
      String label = bin * binWidth + (bin == BINS - 1 ? "+" : "-" + ((bin + 1) * binWidth - 1));
      bars.add(
          new Report.Bar(
              label,
              Figures.ratio(bins[bin], result.tally().games()),
              null,
              result.share(bins[bin])));
    }
    return new Report.Chart("Length in moves: " + result.plan().rules(), bars, true);
  }

  private static Report.Chart wins(Simulated result) {
    List<Report.Bar> bars = new ArrayList<>();
    for (int seat = 0; seat < result.seats(); seat++) {
      Share share = result.tally().winShare(seat);
      bars.add(
          new Report.Bar("seat " + seat, share.value(), share, Figures.percent(share.value())));
    }
    return new Report.Chart("Wins: " + result.plan().rules(), bars, false);
  }
}
