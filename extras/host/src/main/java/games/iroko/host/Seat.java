package games.iroko.host;

import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.spi.Text;

/** One place at a table, and who has it. */
final class Seat {
  /** Who moves for a seat. */
  enum Holder {
    HUMAN,
    /** A machine, until the human returns. */
    STAND_IN,
    /** A machine, for the whole game. */
    MACHINE,
    /** Nobody: the human has gone for good. */
    LEFT
  }

  private static final int LONGEST_NAME = 40;

  /** After this many missing shares, a seat is dealt in with none. */
  private static final int MOST_MISSING_SHARES = 2;

  /** Empty for a seat that is not meant for a human. */
  String token;

  Holder holder;

  /** Who moves when a machine does. */
  Player<View> player;

  String name = "";

  /** Whether the server gave the name, which no client may then change. */
  boolean isNamedByServer;

  /** Whether its human has sat down, and so keeps it while away. */
  boolean isTaken;

  /** The seal that it last offered for this attempt at a deal, or empty. */
  String seal = "";

  int missingShares;

  /** The turns that the human has missed in a row. */
  int misses;

  /** How often the human has taken it back from a stand-in since making a move. */
  int returns;

  boolean wantsRematch;

  Seat(String token, Holder holder, Player<View> player) {
    this.token = token;
    this.holder = holder;
    this.player = player;
  }

  /** A name that is safe to print. */
  static String checkedName(String typed) {
    if (typed.codePointCount(0, typed.length()) > LONGEST_NAME) {
      throw JsonFields.tooLong("name", LONGEST_NAME);
    }
    return Text.printable(typed.trim());
  }

  boolean isDealtInWithoutShare() {
    return missingShares >= MOST_MISSING_SHARES;
  }

  /** Opens the seat to whoever comes next. */
  void vacate() {
    isTaken = false;
    seal = "";
    name = isNamedByServer ? name : "";
  }
}
