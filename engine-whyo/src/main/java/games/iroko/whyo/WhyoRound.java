package games.iroko.whyo;

/**
 * <b>Not API:</b> public only for the solver and vector modules of the same version.
 *
 * <p>A mutable handle on one round as its mover sees it. It sows as the game does, but never goes
 * on to the next round. Like a simulator, it checks nothing, allocates nothing and is not
 * thread-safe.
 *
 * <p>A <em>row</em> is a long with a byte for each of six holes, the first in the lowest byte.
 * Holes 0 to 5 are the mover's, or near, row, and holes 6 to 11 the far row.
 *
 * @since 0.2.0
 */
public final class WhyoRound {
  private static final int ROW_BITS = Byte.SIZE * Rows.ROW;
  private static final long ROW = (1L << ROW_BITS) - 1;

  private final Round round;

  private WhyoRound(Whyo game) {
    round = new Round(game);
    round.startRound(-1);
  }

  /** A handle on the start of a first round. */
  public static WhyoRound of(Whyo game) {
    return new WhyoRound(game);
  }

  /** Takes the round of an unfinished match under the same rules. */
  public void set(WhyoSimulator match) {
    ((Board) match).copyRoundInto(round);
  }

  /** Lays out a board for a mover who owns 5, 6 or 7 holes, with no lead and no quiet moves. */
  public void set(long near, long far, int holes) {
    // The kernel's rows each repeat the other's first hole in their seventh byte.
    round.near = near | ((far & 0xFF) << ROW_BITS);
    round.far = far | ((near & 0xFF) << ROW_BITS);
    round.stores = 0;
    round.quiet = 0;
    round.turn = 0;
    round.extra = (byte) (holes == Rows.ROW ? -1 : holes > Rows.ROW ? 0 : 1);
    round.derive();
  }

  /** The mover's row. */
  public long near() {
    return round.near & ROW;
  }

  /** The other row. */
  public long far() {
    return round.far & ROW;
  }

  /** How many holes the mover owns. */
  public int holes() {
    return Integer.bitCount(round.owned);
  }

  /** The holes that the mover may sow from, as a mask. With none, the mover is stuck. */
  public int legal() {
    return round.legal;
  }

  /** The mover's store less the other's. */
  public int lead() {
    return round.store(round.turn) - round.store(round.turn ^ 1);
  }

  /** The moves since the last take. */
  public int quietMoves() {
    return round.quiet;
  }

  /** Sows from a filled hole, from 0 to 6, and passes the turn: the rows change places. */
  public void sow(int hole) {
    round.sow(hole, null);
  }

  /**
   * Gives a match the position to which its round was played elsewhere. If that ends the round, the
   * match goes on to its next, or ends.
   *
   * @param holes the counters in holes a to l
   * @param store what seat 0 has taken; seat 1 has the rest
   */
  public static void resume(WhyoSimulator match, int[] holes, int store, int turn, int quietMoves) {
    Board board = (Board) match;
    int taken = Rows.COUNTERS;
    for (int counters : holes) {
      taken -= counters;
    }
    board.stores = Pair.of(store, taken - store);
    board.turn = turn;
    board.quiet = quietMoves;
    board.fill(holes);
    board.endRoundIfDue(null);
  }
}
