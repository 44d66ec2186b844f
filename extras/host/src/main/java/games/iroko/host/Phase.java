package games.iroko.host;

/** How far a table has come. Clients are told it as a word in lower case. */
public enum Phase {
  /** Some human has yet to sit down. */
  WAITING,
  /** The seals have been shown, and some share has yet to come. */
  SEALED,
  /** The game is on. */
  PLAYING,
  /** The game has ended. A rematch takes the table back to waiting. */
  OVER,
  /** The server has {@link OnlineTable#cancel cancelled} the table, for good. */
  CANCELLED
}
