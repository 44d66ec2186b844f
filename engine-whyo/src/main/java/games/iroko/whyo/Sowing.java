package games.iroko.whyo;

import org.jspecify.annotations.Nullable;

/**
 * The first layer of the kernel: what one move does to the holes and the stores. {@link Round} and
 * {@link Board} extend it and do not hold it, so that a position is one flat object to copy.
 */
abstract class Sowing {
  /** Some sowings never end. One that is still going after this many laps is void. */
  static final int MOST_LAPS = 4096;

  final Whyo game;

  /** See {@link Rows}. Once the match is over, they are as seat 0 sees them. */
  long near;

  long far;

  /** A {@link Pair}. */
  int stores;

  /** The seat to move, or -1. */
  int turn;

  /** Derived: the mover's holes, as a set of near holes. */
  int owned;

  Sowing(Whyo game) {
    this.game = game;
  }

  /** An action id as the rows number it, or the other way. */
  final int turned(int hole) {
    return turn == 1 ? Rows.across(hole) : hole;
  }

  /** The counters in the hole with that action id. */
  public final int counters(int hole) {
    return Rows.count(near, far, turned(hole));
  }

  /** What a seat has taken in this round. */
  public final int store(int seat) {
    return Pair.get(stores, seat);
  }

  /** Sows laps from a near hole until one ends the move, and returns the lap that would be next. */
  final int sowLaps(int hole, @Nullable EventLog log) {
    int lap = Rows.firstLap(near, hole);
    long nearBefore = near;
    long farBefore = far;
    int laps = 0;
    do {
      lap = sowLap(lap, log);
      // Most void sowings soon come back to their start, and need not go round until the limit.
      if (near == nearBefore && far == farBefore && Rows.hole(lap) == hole && log == null) {
        break;
      }
    } while (goesOn(lap, ++laps) != 0);
    return lap;
  }

  /** Sows one lap, and returns the lap that would start where it ended. */
  final int sowLap(int lap, @Nullable EventLog log) {
    if (log != null) {
      log.lap(turn, turned(Rows.hole(lap)), Rows.counters(lap));
    }
    near += Rows.nearChange(lap);
    far += Rows.farChange(lap);
    if (game.takesPassingFours) {
      takePassingFours(lap, log);
    }
    return Rows.nextLap(near, far, lap);
  }

  /** 1 if the next lap is sown after that many laps, else 0. */
  final int goesOn(int nextLap, int laps) {
    return laps == MOST_LAPS ? 0 : relays(nextLap);
  }

  private int relays(int nextLap) {
    return Rows.liftsOneOf(game.relayingCounts, nextLap);
  }

  /** Takes the four that the last counter made, or undoes a sowing that did not end. */
  final void endSowing(
      int nextLap, long nearBefore, long farBefore, int storesBefore, @Nullable EventLog log) {
    if (Rows.counters(nextLap) != 1) {
      if (Rows.counters(nextLap) == 4) {
        takeLastFour(Rows.hole(nextLap), log);
      } else if (relays(nextLap) != 0) {
        near = nearBefore;
        far = farBefore;
        stores = storesBefore;
        if (log != null) {
          log.voided(this);
        }
      }
    }
  }

  private void takeLastFour(int hole, @Nullable EventLog log) {
    near -= 4 * Rows.nearOne(hole);
    far -= 4 * Rows.farOne(hole);
    int taker = takerOfFourIn(hole);
    stores += Pair.only(taker, 4);
    if (log != null) {
      log.take(taker, turned(hole));
    }
  }

  /** The mover takes a last four, except in the other seat's extra hole if the rules guard it. */
  private int takerOfFourIn(int hole) {
    // Only the mover's first hole can be that one, so the set has at most bit 0.
    int othersExtraHole = game.guardedHoles & ~owned;
    return turn ^ (othersExtraHole >>> hole);
  }

  private void takePassingFours(int lap, @Nullable EventLog log) {
    long nearFours = passed(near, Rows.nearChange(lap), Rows.nearOne(Rows.lastHole(lap)));
    long farFours = passed(far, Rows.farChange(lap), Rows.farOne(Rows.lastHole(lap)));
    near -= Rows.fours(nearFours);
    far -= Rows.fours(farFours);
    int holes = Rows.set(nearFours, farFours);
    stores +=
        Pair.only(turn, 4 * Integer.bitCount(holes & owned))
            + Pair.only(turn ^ 1, 4 * Integer.bitCount(holes & ~owned));
    if (log != null) {
      log.takeAll(Rows.turned(holes, turn), turn, Rows.turned(owned, turn));
    }
  }

  /**
   * The flag row of holes that a lap brought to four before its last counter. None can get there
   * twice.
   */
  private static long passed(long sown, long change, long lastCounter) {
    return Rows.atLeast(sown - lastCounter, 4) & ~Rows.atLeast(sown - change, 4);
  }
}
