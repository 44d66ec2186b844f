package games.iroko.solver;

/** Proven bounds on one side's lead, in fours, at the end of a round. */
record Range(int low, int high) {
  static final Range ANY = new Range(-Standard.FOURS, Standard.FOURS);

  /** The same as the other side sees it. */
  Range opposite() {
    return new Range(-high, -low);
  }
}
