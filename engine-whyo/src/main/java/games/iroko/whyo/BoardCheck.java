package games.iroko.whyo;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Fields;
import java.util.Arrays;

/** Refuses a position that the rules cannot lead to. */
final class BoardCheck {
  private static final int HALF = Rows.COUNTERS / 2;

  private BoardCheck() {}

  /** Puts the counters into a board that has its other parts, and checks the whole. */
  static Board filled(Board board, int[] holes) {
    int counters = Arrays.stream(holes).sum() + board.store(0) + board.store(1);
    require(counters == Rows.COUNTERS, "holes and stores make " + counters + ", and must make 48");
    board.fill(holes);
    if (board.isOver()) {
      checkFinished(board);
    } else {
      checkUnfinished(board);
    }
    checkEarlierRounds(board);
    return board;
  }

  private static void checkUnfinished(Board board) {
    require(
        board.store(0) % 4 == 0 && board.store(1) % 4 == 0,
        "stores must be multiples of four during a round");
    require(
        board.quiet < board.game.quietLimit,
        "quiet must be below the limit of " + board.game.quietLimit + " during a round");
    require(board.legal() != 0, "seat " + board.turn + " is to move, but has no counters to sow");
  }

  private static void checkFinished(Board board) {
    Whyo game = board.game;
    require(
        board.round == game.rounds,
        "a finished match must show its last round, round=" + game.rounds);
    require(
        board.quiet == 0 || board.isCutShort(),
        "a finished match must have quiet=0 or quiet=" + game.quietLimit);
    int filled = board.holesWith(1);
    if (game.leftovers == WhyoRules.Leftovers.NOBODY) {
      boolean stuck = (filled & board.holesOf(0)) == 0 || (filled & board.holesOf(1)) == 0;
      require(
          board.isCutShort() ? filled != 0 : stuck,
          "the holes must leave a seat stuck, or show counters at the quiet limit");
    } else {
      require(filled == 0, "a finished match has no counters on the board under these rules");
    }
    int unit = board.isCutShort() ? unit(game) : 4;
    require(
        board.store(0) % unit == 0 && board.store(1) % unit == 0,
        "this round's final stores must be multiples of " + unit);
  }

  /**
   * What a final store is a multiple of. A split of the leftovers, which come in fours, gives twos.
   */
  private static int unit(Whyo game) {
    return switch (game.leftovers) {
      case OWNER -> 1;
      case LAST_MOVER -> 2;
      case NOBODY -> 4;
    };
  }

  /**
   * Checks the rounds before the one shown. A finished match has that one in its wins and totals
   * too.
   */
  private static void checkEarlierRounds(Board board) {
    int[] wins = new int[2];
    int[] totals = new int[2];
    for (int seat = 0; seat < 2; seat++) {
      wins[seat] =
          board.roundsWon(seat) - (board.isOver() && Pair.leader(board.stores) == seat ? 1 : 0);
      totals[seat] = board.score(seat) - (board.isOver() ? board.store(seat) : 0);
    }
    int rounds = board.round - 1;
    int ties = rounds - wins[0] - wins[1];
    String history = "wins=" + Pair.text(board.wins) + " in round " + board.round;
    require(
        wins[0] >= 0 && wins[1] >= 0 && ties >= 0,
        history + " does not fit the rounds that were played");
    require(
        board.extra < 0 ? rounds == 0 || ties > 0 : wins[board.extra] > 0,
        "extra="
            + Fields.seatText(board.extra)
            + " contradicts "
            + history
            + ": the last round's winner has the extra hole");

    String mismatch = "totals=" + Pair.text(board.totals) + " cannot come of " + history;
    int unit = unit(board.game);
    boolean allTaken = board.game.leftovers != WhyoRules.Leftovers.NOBODY;
    int sum = totals[0] + totals[1];
    require(allTaken ? sum == rounds * Rows.COUNTERS : sum <= rounds * Rows.COUNTERS, mismatch);
    for (int seat = 0; seat < 2; seat++) {
      int won = wins[seat];
      int lost = wins[1 - seat];
      require(totals[seat] % unit == 0 && totals[seat] >= unit * won, mismatch);
      require(totals[seat] <= Rows.COUNTERS * won + HALF * ties + (HALF - unit) * lost, mismatch);
      require(totals[seat] - totals[1 - seat] <= Rows.COUNTERS * won - unit * lost, mismatch);
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new BadInputException(
          Message.of("impossible-position", "impossible position: " + otherwise));
    }
  }
}
