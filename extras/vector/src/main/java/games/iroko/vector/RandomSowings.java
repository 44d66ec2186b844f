package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.PLAYERS;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.plane;

import games.iroko.core.Chance;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;

/**
 * Makes the move of {@code random} in every lane that waits for one.
 *
 * <p>Its words need 64-bit products, which bytes in a vector cannot make. So plain code queues them
 * ahead, each as a <em>roll</em>: a number of 64ths that picks what the word would pick among any
 * number of moves up to seven. There always is one, as no two fractions k/n with n up to seven are
 * closer than a 42nd.
 */
final class RandomSowings extends Bytes {
  /** 1 if the lane has used up its rolls, else 0. */
  static final int SPENT = plane(PLAYERS);

  /** The first plane of the queue. One more follows its last, and holds no roll. */
  private static final int ROLLS = plane(PLAYERS + 1);

  private static final int QUEUED = 16;
  private static final int MOST_MOVES = ROW + 1;
  private static final int WHOLE = 64;

  /** Every such fraction is a whole number of 420ths. */
  private static final int PARTS = 420;

  /** By 420th. */
  private static final byte[] ROLL = new byte[512];

  private static final byte NO_ROLL = -1;

  private static final ByteVector FRACTION = ZERO.broadcast((byte) (WHOLE - 1));

  static {
    for (int part = 1; part < PARTS; part++) {
      ROLL[part] = ROLL[part - 1];
      for (int moves = 1; moves <= MOST_MOVES; moves++) {
        if (part * moves % PARTS == 0) {
          ROLL[part] = (byte) ((part * WHOLE + PARTS - 1) / PARTS);
        }
      }
    }
  }

  /** By lane: the rolls that its game has queued so far. */
  private final int[] rolled = new int[LANES];

  RandomSowings(byte[] planes) {
    super(planes);
    Arrays.fill(planes, ROLLS + plane(QUEUED), ROLLS + plane(QUEUED + 1), NO_ROLL);
  }

  List<Runnable> steps() {
    return List.of(this::dropPassedMoves, this::startMoves, this::advanceQueues);
  }

  void startGame(int lane, long seed) {
    rolled[lane] = 0;
    roll(lane, seed);
  }

  /** Fills a lane's queue. */
  void roll(int lane, long seed) {
    long move = rolled[lane];
    rolled[lane] += QUEUED;
    for (int at = ROLLS + lane; at < ROLLS + plane(QUEUED); at += LANES) {
      planes[at] = ROLL[Chance.pick(Chance.mix(~seed, move++), PARTS) & (ROLL.length - 1)];
    }
  }

  /** The moves that a lane's game has made. */
  int moves(int lane) {
    int moves = rolled[lane] - QUEUED;
    for (int place = 0; place < QUEUED; place++) {
      moves += planes[ROLLS + plane(place) + lane] >>> 31;
    }
    return moves;
  }

  /**
   * Leaves the picked move as the first of the choice. It adds up the roll once for each legal
   * move, and drops a move whenever the sum passes a whole.
   */
  private void dropPassedMoves() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector roll = read(ROLLS + lane);
      ByteVector kept = read(CHOICE + lane);
      ByteVector uncounted = kept;
      ByteVector sum = roll;
      for (int counted = 1; counted < MOST_MOVES; counted++) {
        uncounted = uncounted.and(uncounted.sub(ONE));
        sum = sum.and(FRACTION).add(roll.blend(ZERO, uncounted.eq(ZERO)));
        kept = kept.blend(kept.and(kept.sub(ONE)), FRACTION.lt(sum));
      }
      kept.intoArray(planes, CHOICE + lane);
    }
  }

  private void advanceQueues() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      VectorMask<Byte> moved = read(WAITING + lane).eq(ONE);
      for (int place = 0; place < QUEUED; place++) {
        int at = ROLLS + plane(place) + lane;
        read(at).blend(read(at + LANES), moved).intoArray(planes, at);
      }
      ZERO.blend(ONE, read(ROLLS + lane).eq(NO_ROLL)).intoArray(planes, SPENT + lane);
    }
  }
}
