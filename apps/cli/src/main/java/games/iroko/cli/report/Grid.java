package games.iroko.cli.report;

import games.iroko.cli.terminal.Terminal;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A table of text. The first column is labels, and the others are aligned right. */
final class Grid {
  final List<String> header;
  final List<List<String>> rows = new ArrayList<>();
  private boolean textLast;

  Grid(String corner, List<String> columns) {
    header = cells(corner, columns);
  }

  /** Aligns the last column left, for words. */
  Grid withTextLast() {
    textLast = true;
    return this;
  }

  void add(String label, List<String> cells) {
    rows.add(cells(label, cells));
  }

  private static List<String> cells(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).map(Text::printable).toList();
  }

  void print(Terminal terminal) {
    int[] widths = header.stream().mapToInt(String::length).toArray();
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    terminal.out().println(line(header, widths));
    rows.forEach(row -> terminal.out().println(line(row, widths)));
  }

  private String line(List<String> cells, int[] widths) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String padding = " ".repeat(widths[column] - cells.get(column).length());
      line.append("  ")
          .append(
              column == 0 || (textLast && column == cells.size() - 1)
                  ? cells.get(column) + padding
                  : padding + cells.get(column));
    }
    return line.toString().stripTrailing();
  }
}
