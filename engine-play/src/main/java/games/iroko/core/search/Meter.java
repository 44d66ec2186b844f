package games.iroko.core.search;

import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Trial;

/** Counts the positions of one decision against its budget. */
final class Meter {
  /** Positions between looks at the clock and the cancel signal, which cost more than a move. */
  private static final int STRIDE = 2048;

  /** What a position counts for where the clock stands still, as on some JavaScript servers. */
  private static final long NOMINAL_NANOS = 500;

  private final Budget budget;
  private final Turn<?> turn;
  private final long started = System.nanoTime();
  private long spent;
  private long nextLook;
  private boolean stopped;

  Meter(Budget budget, Turn<?> turn) {
    Trial.require(turn.view().game());
    this.budget = budget;
    this.turn = turn;
    this.nextLook = Math.min(STRIDE, budget.positions);
  }

  /** Counts one position, or returns false because the search must stop. */
  boolean spend() {
    if (spent == nextLook && !look()) {
      return false;
    }
    spent++;
    return true;
  }

  private boolean look() {
    stopped = stopped || used() >= 1 || turn.isCancelled();
    if (!stopped) {
      nextLook = Math.min(spent + STRIDE, budget.positions);
    }
    return !stopped;
  }

  /** The share of the budget that is gone. */
  double used() {
    double time = budget.nanos == Long.MAX_VALUE ? 0 : (double) elapsed() / budget.nanos;
    return spent == budget.positions ? 1 : Math.max(time, (double) spent / budget.positions);
  }

  private long elapsed() {
    long nanos = System.nanoTime() - started;
    return nanos > 0 ? nanos : spent * NOMINAL_NANOS;
  }

  boolean isStopped() {
    return stopped;
  }

  long spent() {
    return spent;
  }
}
