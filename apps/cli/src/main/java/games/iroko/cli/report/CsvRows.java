package games.iroko.cli.report;

import games.iroko.core.Outcome;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/** The lines of {@code --csv}, each with its end. An arena's also name the player in each seat. */
public final class CsvRows {
  private CsvRows() {}

  /** The first line. */
  public static String header(int seats, boolean arena) {
    List<Object> header = new ArrayList<>(List.of("game", "length", "ending", "cut_short"));
    for (String column :
        arena ? List.of("rank_", "score_", "player_") : List.of("rank_", "score_")) {
      IntStream.range(0, seats).forEach(seat -> header.add(column + seat));
    }
    return line(header);
  }

  /** The line of one game. */
  public static String row(PlayedGame game, boolean arena) {
    Outcome outcome = game.outcome();
    List<Object> row =
        new ArrayList<>(
            List.of(
                game.number(),
                game.length(),
                text(outcome.reason()),
                outcome.isCutShort() ? 1 : 0));
    row.addAll(outcome.ranks());
    row.addAll(outcome.scores());
    if (arena) {
      game.players().forEach(name -> row.add(text(name)));
    }
    return line(row);
  }

  /** A spreadsheet would run a cell that starts like a formula. */
  private static String text(String cell) {
    String bare = cell.stripLeading();
    return (!bare.isEmpty() && "=+-@".indexOf(bare.charAt(0)) >= 0 ? "'" : "")
        + Text.printable(cell);
  }

  private static String line(List<Object> cells) {
    return CSVFormat.RFC4180.format(cells.toArray()) + "\n";
  }
}
