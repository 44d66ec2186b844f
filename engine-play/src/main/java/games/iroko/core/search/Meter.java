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

  /** What dear positions have taken from the budget, beyond the one that each counts for. */
  private long surcharge;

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

  /** Counts one position that costs as much as so many. */
  boolean spend(int cost) {
    if (!spend()) {
      return false;
    }
    surcharge += cost - 1;
    nextLook = Math.max(spent, nextLook - (cost - 1));
    return true;
  }

  private boolean look() {
    stopped = stopped || used() >= 1 || turn.isCancelled();
    if (!stopped) {
      nextLook = Math.min(spent + STRIDE, budget.positions - surcharge);
    }
    return !stopped;
  }

  /** The share of the budget that is gone. */
  double used() {
    double time = budget.nanos == Long.MAX_VALUE ? 0 : (double) elapsed() / budget.nanos;
    long cost = spent + surcharge;
    return cost >= budget.positions ? 1 : Math.max(time, (double) cost / budget.positions);
  }

  private long elapsed() {
    long nanos = System.nanoTime() - started;
    return nanos > 0 ? nanos : (spent + surcharge) * NOMINAL_NANOS;
  }

  boolean isStopped() {
    return stopped;
  }

  long spent() {
    return spent;
  }
}
