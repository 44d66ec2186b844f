package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Text;

/**
 * Holds the numbers among the moves to counting 1, 2, 3. Each begins a row of any length, so a gap
 * may be a lost row, even where it would fit another way of counting.
 */
final class Numbering {
  private static final long NONE = -1;
  private static final long LARGEST = Long.MAX_VALUE / 100;

  private final int seats;
  private final boolean startsAnywhere;

  /** The number of the row in hand, and how many moves came before that row. */
  private long row = NONE;

  private int rowStart;

  /** The last number as it was typed, until a move follows it. */
  private String waiting = "";

  /** The line of the last number. */
  int line;

  /** A game from a position may start at any number. */
  Numbering(int seats, boolean startsAnywhere) {
    this.seats = seats;
    this.startsAnywhere = startsAnywhere;
  }

  private static long value(String typed) {
    long number = 0;
    for (int at = 0; at < typed.length(); at++) {
      int digit = Character.digit(typed.charAt(at), 10);
      number = digit < 0 ? number : Math.min(10 * number + digit, LARGEST);
    }
    return number;
  }

  static boolean isBare(String typed) {
    return typed.chars().allMatch(Character::isDigit);
  }

  /** Takes a number such as "12", "12." or "#12". Two different ones cannot count one move. */
  void take(String typed, int atLine) {
    if (!waiting.isEmpty() && value(typed) != value(waiting)) {
      throw new BadInputException(stray());
    }
    waiting = typed;
    line = atLine;
  }

  /** Checks any number before a move that follows so many others. */
  void moveComes(int moves) {
    if (waiting.isEmpty()) {
      return;
    }
    if (!counts(moves)) {
      throw new BadInputException(row == NONE && isBare(waiting) ? stray() : miscount(moves));
    }
    rowStart = value(waiting) == row ? rowStart : moves;
    row = value(waiting);
    waiting = "";
  }

  private boolean counts(int moves) {
    long number = value(waiting);
    if (row == NONE) {
      return startsAnywhere || number == moves + 1 || number == next(moves) || number + moves == 0;
    }
    boolean goesOn = moves - rowStart < seats || waiting.endsWith("..") || waiting.endsWith("…");
    return number == row + 1 || (number == row && goesOn);
  }

  private long next(int moves) {
    return row == NONE ? moves / seats + 1 : row + 1;
  }

  /** Whether a number can be that of the last move. */
  boolean fitsLastMove(String typed) {
    return row == NONE || value(typed) == row;
  }

  /** Whether the text would end, after so many moves, in a number that may have been a move. */
  boolean isStray(int moves) {
    return !waiting.isEmpty() && (isBare(waiting) || !counts(moves));
  }

  Message stray() {
    return Message.of(
        "not-a-move",
        Text.quote(waiting)
            + " is neither a move nor the number of one; write moves by their names",
        "text",
        waiting);
  }

  private Message miscount(int moves) {
    return Message.of(
        "bad-number",
        "the number "
            + next(moves)
            + " is missing, and "
            + Text.quote(waiting)
            + " stands in its place; restore any lost moves, or correct the numbers",
        "text",
        waiting);
  }
}
