package games.iroko.cli.report;

import com.github.mustachejava.DefaultMustacheFactory;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.arena.Share;
import games.iroko.core.spi.Text;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tables and bar charts, for the terminal or for one self-contained page. */
public final class Report {
  /** The description of {@code --html}. */
  public static final String HTML_HELP =
      "Also write the results, with charts, as one self-contained page.";

  private static final int BAR_COLUMNS = 30;

  /** Its length and the ends of any interval are shares of the chart's width. */
  record Bar(String label, double length, @Nullable Share interval, String text) {}

  record Chart(String title, List<Bar> bars, boolean inTerminal) {}

  private final String title;
  final List<String> notes = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  final List<Grid> grids = new ArrayList<>();
  final List<Chart> charts = new ArrayList<>();

  private List<String> recipe = List.of();

  Report(String title) {
    this.title = title;
  }

  /** This release's number. */
  public static String version() {
    return Objects.toString(Report.class.getPackage().getImplementationVersion(), "(not packaged)");
  }

  private Stream<String> lines() {
    return Stream.concat(notes.stream(), warnings.stream().map(warning -> "Warning: " + warning));
  }

  /** Ends the report with the command that repeats it. */
  void repeatWith(List<String> arguments) {
    recipe =
        List.of(
            arguments.stream()
                .map(
                    word ->
                        word.matches("[\\w,:=./-]+")
                            ? word
                            : "'" + word.replace("'", "'\\''") + "'")
                .collect(
                    Collectors.joining(
                        " ", "To repeat with version " + version() + ": iroko ", "")));
  }

  /** Prints the notes, the tables, and the charts that suit a terminal. */
  public void print(Terminal terminal) {
    terminal.out().println(terminal.styled("bold", title));
    lines().forEach(note -> terminal.out().println(Text.printable(note)));
    for (Grid grid : grids) {
      terminal.out().println();
      grid.print(terminal);
    }
    for (Chart chart : charts.stream().filter(Chart::inTerminal).toList()) {
      terminal.out().println();
      terminal.out().println("  " + chart.title());
      int width = chart.bars().stream().mapToInt(bar -> bar.label().length()).max().orElse(1);
      for (Bar bar : chart.bars()) {
        String drawn = "#".repeat((int) Math.round(bar.length() * BAR_COLUMNS));
        terminal
            .out()
            .println(
                String.format("  %" + width + "s %6s %s", bar.label(), bar.text(), drawn)
                    .stripTrailing());
      }
    }
    for (String line : recipe) {
      terminal.out().println();
      terminal.out().println(Text.printable(line));
    }
  }

  /** The report as a web page. */
  public String html() {
    Map<String, Object> page =
        Map.of(
            "title",
            Text.printable(title),
            "notes",
            Stream.concat(lines(), recipe.stream()).map(Text::printable).toList(),
            "grids",
            grids.stream().map(Report::model).toList(),
            "charts",
            charts.stream().map(Report::model).toList());
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory().compile("games/iroko/cli/report/report.html").execute(html, page);
    return html.toString();
  }

  private static Map<String, Object> model(Grid grid) {
    return Map.of(
        "header",
        grid.header,
        "rows",
        grid.rows.stream().map(row -> Map.of("cells", row)).toList());
  }

  private static Map<String, Object> model(Chart chart) {
    return Map.of(
        "title",
        Text.printable(chart.title()),
        "bars",
        chart.bars().stream().map(Report::model).toList());
  }

  private static Map<String, Object> model(Bar bar) {
    Share share = bar.interval();
    Object interval =
        share == null || share.isWithheld()
            ? false
            : Map.of("low", percent(share.low()), "high", percent(share.high()));
    return Map.of(
        "label",
        Text.printable(bar.label()),
        "text",
        bar.text(),
        "width",
        percent(bar.length()),
        "interval",
        interval);
  }

  private static String percent(double share) {
    return Figures.decimal(100 * share, 2);
  }
}
