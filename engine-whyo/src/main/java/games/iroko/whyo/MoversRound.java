package games.iroko.whyo;

import games.iroko.core.Simulator;
import games.iroko.whyo.internal.RoundHandle;

/** The kernel's {@link Round}, as the solver and the vector module use it. */
final class MoversRound implements RoundHandle {
  private static final long ROW = (1L << (Byte.SIZE * Rows.ROW)) - 1;

  private final Round round;

  MoversRound(Whyo game) {
    round = new Round(game);
    round.startRound(-1);
  }

  @Override
  public void set(Simulator match) {
    ((Board) match).copyRoundInto(round);
  }

  @Override
  public void set(long near, long far, int holes) {
    round.stores = 0;
    round.quiet = 0;
    round.turn = 0;
    round.extra = (byte) (holes == Rows.ROW ? -1 : holes > Rows.ROW ? 0 : 1);
    round.fill(near, far);
  }

  @Override
  public long near() {
    return round.near & ROW;
  }

  @Override
  public long far() {
    return round.far & ROW;
  }

  @Override
  public int holes() {
    return Integer.bitCount(round.owned);
  }

  @Override
  public int legal() {
    return round.legal;
  }

  @Override
  public int lead() {
    return round.store(round.turn) - round.store(round.turn ^ 1);
  }

  @Override
  public int quietMoves() {
    return round.quiet;
  }

  @Override
  public void sow(int hole) {
    round.sow(hole, null);
  }
}
