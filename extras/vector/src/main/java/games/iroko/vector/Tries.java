package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.AT;
import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.HOLES;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.PLAYERS;
import static games.iroko.vector.WhyoPlanes.POSITION;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.STOPPED;
import static games.iroko.vector.WhyoPlanes.STORE;
import static games.iroko.vector.WhyoPlanes.TURN;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.plane;

import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;

/**
 * Makes the move of {@code hard} in every lane. It sows each legal move from a saved position, from
 * the last to the first, as the first among equals wins. A try stands as the move once nothing is
 * left to try and it is the best; else the best is tried again.
 */
final class Tries extends Bytes {
  /** Added to a plane of the position: the same at the start of the move. */
  static final int SAVED = plane(PLAYERS);

  /** 1 if the position is a new one, else 0. */
  static final int MOVED = SAVED + plane(POSITION);

  /** The hole of the latest try. */
  static final int TRIED_HOLE = MOVED + plane(1);

  /** As bits of a {@link WhyoPlanes#CHOICE}. */
  private static final int UNTRIED = MOVED + plane(2);

  private static final int TRIED = MOVED + plane(3);
  private static final int BEST = MOVED + plane(4);

  /** The mover's lead after the best try, plus 48. */
  private static final int BEST_LEAD = MOVED + plane(5);

  private static final ByteVector WHOLE_LEAD = ZERO.broadcast((byte) 96);

  Tries(byte[] planes) {
    super(planes);
  }

  List<Runnable> beforeLap() {
    return List.of(this::saveOrRestore, this::takeUntried, this::startMoves, this::noteHoles);
  }

  private void saveOrRestore() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      VectorMask<Byte> moved = read(MOVED + lane).eq(ONE);
      VectorMask<Byte> waits = read(WAITING + lane).eq(ONE);
      for (int number = 0; number < POSITION; number++) {
        int at = plane(number) + lane;
        ByteVector now = read(at);
        ByteVector saved = read(SAVED + at).blend(now, moved);
        saved.intoArray(planes, SAVED + at);
        now.blend(saved, waits).intoArray(planes, at);
      }
      read(UNTRIED + lane).blend(read(CHOICE + lane), moved).intoArray(planes, UNTRIED + lane);
      read(BEST_LEAD + lane).blend(ZERO, moved).intoArray(planes, BEST_LEAD + lane);
    }
  }

  /** Leaves the last untried move as a waiting lane's only choice. */
  private void takeUntried() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      VectorMask<Byte> waits = read(WAITING + lane).eq(ONE);
      ByteVector untried = read(UNTRIED + lane);
      ByteVector last = untried;
      for (int other = 0; other < ROW; other++) {
        ByteVector later = last.and(last.sub(ONE));
        last = later.blend(last, later.eq(ZERO));
      }
      last.intoArray(planes, CHOICE + lane);
      read(TRIED + lane).blend(last, waits).intoArray(planes, TRIED + lane);
      untried.sub(ZERO.blend(last, waits)).intoArray(planes, UNTRIED + lane);
    }
  }

  private void noteHoles() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      read(TRIED_HOLE + lane)
          .blend(read(AT + lane), read(WAITING + lane).eq(ONE))
          .intoArray(planes, TRIED_HOLE + lane);
    }
  }

  /** Judges each try that has just ended, unless its lane has stopped. */
  void judge() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector store = read(STORE + lane);
      ByteVector leadOf0 = store.add(store);
      for (int number = 0; number < HOLES; number++) {
        leadOf0 = leadOf0.add(read(plane(number) + lane));
      }
      ByteVector lead = leadOf0.blend(WHOLE_LEAD.sub(leadOf0), read(SAVED + TURN + lane).eq(ONE));
      ByteVector ended = read(WAITING + lane).sub(read(STOPPED + lane));
      ByteVector bestLead = read(BEST_LEAD + lane);
      ByteVector better = ended.blend(ZERO, lead.lt(bestLead));
      bestLead.blend(lead, better.eq(ONE)).intoArray(planes, BEST_LEAD + lane);
      ByteVector best = read(BEST + lane).blend(read(TRIED + lane), better.eq(ONE));
      best.intoArray(planes, BEST + lane);
      ByteVector untried = read(UNTRIED + lane);
      VectorMask<Byte> allTried = untried.eq(ZERO).and(ended.eq(ONE));
      untried.blend(best, allTried).intoArray(planes, UNTRIED + lane);
      ZERO.blend(better, allTried).intoArray(planes, MOVED + lane);
    }
  }
}
