package games.iroko.host;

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

  /** Empty for a seat that was never meant for a human. */
  final String token;

  Holder holder;

  /** The turns that the human has missed in a row. */
  int misses;

  Seat(String token, Holder holder, int misses) {
    this.token = token;
    this.holder = holder;
    this.misses = misses;
  }
}
