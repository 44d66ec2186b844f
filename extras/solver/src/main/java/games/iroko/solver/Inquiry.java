package games.iroko.solver;

import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;

/**
 * Narrows the value of one spot from both ends. Each side proves ever higher goals, and raises its
 * level when it can prove no more. Nobody knows which side is right, so the two take turns.
 */
final class Inquiry {
  private static final long SHORTEST_TURN = 20_000;

  final Side mover;
  final Side other;
  private final Spot spot;

  /**
   * An inquiry that starts from what is known.
   *
   * @param matters the goals of the mover that are to be proved or refuted
   */
  Inquiry(Spot spot, Tables tables, Range known, IntPredicate matters) {
    this.spot = spot;
    Range plain = spot.range(tables);
    mover = new Side(Math.max(known.low(), plain.low()), matters);
    other = new Side(-Math.min(known.high(), plain.high()), goal -> matters.test(1 - goal));
  }

  Range range() {
    return new Range(mover.floor, -other.floor);
  }

  /** Whether some goal that matters is neither proved nor refuted. */
  boolean isOpen() {
    return mover.isOpen();
  }

  /** Works on one thread until it is settled, the positions are spent or the signal comes. */
  void pursue(Prover prover, long positions, BooleanSupplier signal) {
    long end = prover.positions() + positions;
    while (isOpen() && prover.positions() < end && !signal.getAsBoolean()) {
      Side side = mover.cost() <= other.cost() ? mover : other;
      side.work(prover, end - prover.positions(), signal);
    }
  }

  /** One side's attempt to force a lead. One thread at a time may work on it. */
  final class Side {
    private final IntPredicate matters;

    /** The lead that is proven. The other side's thread reads it, and may raise it. */
    private volatile int floor;

    private int level;

    /** The lowest goal that has failed at this level. */
    private int failed = Integer.MAX_VALUE;

    private long spent;

    private Side(int floor, IntPredicate matters) {
      this.floor = floor;
      this.matters = matters;
    }

    private Side rival() {
      return this == mover ? other : mover;
    }

    private boolean isOpen(int goal) {
      return goal > floor && goal <= -rival().floor && matters.test(goal);
    }

    private int lowestGoal() {
      int goal = -Standard.FOURS;
      while (goal <= Standard.FOURS && !isOpen(goal)) {
        goal++;
      }
      return goal;
    }

    boolean isOpen() {
      return lowestGoal() <= Standard.FOURS;
    }

    /** The side with the lowest goes next. One that has often failed is likely to be wrong. */
    long cost() {
      return spent << Math.min(level, 4);
    }

    /** Takes up a proof that the lemmas have already, which needs no time and heeds no signal. */
    void recall(Prover prover) {
      if (isOpen()) {
        work(prover, 0, () -> true);
      }
    }

    /** Takes one turn, of at most about that many positions. */
    void work(Prover prover, long most, BooleanSupplier signal) {
      int lowest = lowestGoal();
      if (lowest >= failed) {
        level = Math.min(level + 1, Prover.LEVELS - 1);
        failed = Integer.MAX_VALUE;
      }
      // An odd lead needs a split board, which is rare, so the even one above costs little more.
      int goal = lowest % 2 != 0 && isOpen(lowest + 1) && lowest + 1 < failed ? lowest + 1 : lowest;
      long before = prover.positions();
      Prover.Answer answer =
          prover.ask(
              spot,
              this == mover,
              goal - (this == mover ? spot.lead() : -spot.lead()),
              level,
              Math.min(most, Math.max(SHORTEST_TURN, spent / 2)),
              () -> !isOpen(goal) || signal.getAsBoolean());
      spent += prover.positions() - before + 1;
      if (answer == Prover.Answer.YES) {
        raise(goal);
      } else if (answer == Prover.Answer.NO) {
        failed = goal;
        if (level == Prover.LEVELS - 1) {
          rival().raise(1 - goal);
        }
      }
    }

    private synchronized void raise(int lead) {
      floor = Math.max(floor, lead);
    }
  }
}
