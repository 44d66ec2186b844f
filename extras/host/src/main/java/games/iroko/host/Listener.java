package games.iroko.host;

/** A connection that has joined a table. */
final class Listener {
  final String connection;
  final boolean lean;

  /** False for a client of 0.3.0, which has one share and knows of one attempt at one deal. */
  final boolean knowsAttempts;

  /** Its seat, or the spectator's. */
  int seat;

  /** Its seal for this attempt, or empty. Each device has a share of its own. */
  String seal = "";

  Listener(String connection, int seat, boolean lean, boolean knowsAttempts) {
    this.connection = connection;
    this.seat = seat;
    this.lean = lean;
    this.knowsAttempts = knowsAttempts;
  }
}
