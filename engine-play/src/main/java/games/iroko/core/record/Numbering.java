package games.iroko.core.record;

import games.iroko.core.Message;
import games.iroko.core.spi.Text;

/** Tells numbers that count the moves from numbers that were typed in place of moves. */
final class Numbering {
  private final int seats;
  private long last;

  /** The last number as it was typed, until a move follows it. */
  private String waiting = "";

  private boolean mayStandAlone;

  /** The line of the last number. */
  int line;

  Numbering(int seats) {
    this.seats = seats;
  }

  /**
   * Takes a word such as "12", "12." or "#12" that follows so many moves. Two different numbers
   * cannot count one move, and a bare number must count on from the last, or count moves or turns.
   */
  boolean accepts(String word, int atLine, int moves) {
    long number = 0;
    boolean isBare = true;
    for (int at = 0; at < word.length(); at++) {
      char c = word.charAt(at);
      isBare &= Character.isDigit(c);
      number = Character.isDigit(c) ? 10 * number + Character.digit(c, 10) : number;
    }
    if (!waiting.isEmpty() && number != last) {
      return false;
    }
    boolean counts = number == last + 1 || number == moves + 1 || number == moves / seats + 1;
    waiting = word;
    line = atLine;
    last = number;
    mayStandAlone = counts && !isBare;
    // A game from a position may start at any number.
    return counts || !isBare || moves == 0;
  }

  void moveCame() {
    waiting = "";
  }

  /** Whether the text would end in a number that may have been meant as a move. */
  boolean isStray() {
    return !waiting.isEmpty() && !mayStandAlone;
  }

  Message refusal() {
    return Message.of(
        "not-a-move",
        Text.quote(waiting)
            + " is neither a move nor the number of one; write moves by their names",
        "text",
        waiting);
  }
}
