package games.iroko.whyo.internal;

/** What every simulator of Whyo can also do. */
public interface BoardAccess {
  /** A handle on the start of a first round under the same rules. */
  RoundHandle newRoundHandle();

  /**
   * Takes the position to which this round was played elsewhere. If that ends the round, the match
   * goes on to its next, or ends.
   *
   * @param near the mover's row, as a {@link RoundHandle} has it
   * @param store what seat 0 has taken; seat 1 has the rest
   */
  void resume(long near, long far, int store, int seatToMove, int quietMoves);
}
