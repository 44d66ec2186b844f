package games.iroko.cli.report;

import games.iroko.core.Outcome;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.record.WholeFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/** Writes a header, and then a row for each game. */
public final class CsvRows implements Consumer<PlayedGame> {
  private final WholeFile file;

  /** Writes the header at once. The caller commits the file. */
  public CsvRows(WholeFile file, int seats) {
    this.file = file;
    List<Object> header = new ArrayList<>(List.of("game", "length", "ending", "cut_short"));
    for (String column : List.of("rank_", "score_")) {
      IntStream.range(0, seats).forEach(seat -> header.add(column + seat));
    }
    write(header);
  }

  @Override
  public void accept(PlayedGame game) {
    Outcome outcome = game.outcome();
    List<Object> row =
        new ArrayList<>(
            List.of(game.number(), game.length(), outcome.reason(), outcome.isCutShort() ? 1 : 0));
    row.addAll(outcome.ranks());
    row.addAll(outcome.scores());
    write(row);
  }

  private void write(List<Object> cells) {
    file.write(CSVFormat.RFC4180.format(cells.toArray()) + "\n");
  }
}
