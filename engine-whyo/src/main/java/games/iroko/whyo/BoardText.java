package games.iroko.whyo;

import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Position text, both ways. */
final class BoardText {

  private BoardText() {}

  static String write(Board board) {
    return "holes="
        + Text.commas(holes(board))
        + " stores="
        + Pair.text(board.stores)
        + " turn="
        + Fields.seatText(board.turn)
        + " round="
        + board.round
        + " extra="
        + Fields.seatText(board.extra)
        + " quiet="
        + board.quiet
        + " wins="
        + Pair.text(board.wins)
        + " totals="
        + Pair.text(board.totals);
  }

  static List<Integer> holes(Sowing board) {
    List<Integer> holes = new ArrayList<>();
    for (int hole = 0; hole < Rows.HOLES; hole++) {
      holes.add(board.counters(hole));
    }
    return holes;
  }

  static Board read(Whyo game, Fields fields) {
    Board board = new Board(game);
    int[] holes = fields.numbers("holes", "4,4,4,4,4,4,4,4,4,4,4,4", Rows.COUNTERS);

    board.stores = pair(fields, "stores", Rows.COUNTERS);
    board.turn = fields.seat("turn", 0, 2);
    board.round = (byte) fields.number("round", 1, 1, game.rounds);
    board.extra = (byte) fields.seat("extra", -1, 2);
    board.quiet = fields.number("quiet", 0, 0, game.quietLimit);
    board.wins = pair(fields, "wins", game.rounds);
    board.totals = pair(fields, "totals", Rows.COUNTERS * game.rounds);
    fields.refuseUnread();

    return BoardCheck.filled(board, holes);
  }

  private static int pair(Fields fields, String key, int max) {
    int[] numbers = fields.numbers(key, "0,0", max);
    return Pair.of(numbers[0], numbers[1]);
  }
}
