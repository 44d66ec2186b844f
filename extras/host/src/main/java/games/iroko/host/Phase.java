package games.iroko.host;

/** How far a table has come. Clients are told it as a word. */
enum Phase {
  /** Some human has yet to sit down. */
  WAITING,
  /** The seals have been shown, and some share has yet to come. */
  SEALED,
  PLAYING,
  OVER,
  /** Nothing was dealt, because a seat left or gave no share. */
  CANCELLED
}
