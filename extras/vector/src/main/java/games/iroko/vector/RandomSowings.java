package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.PLAYERS;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.plane;

import games.iroko.core.Chance;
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

  /** How many of its rolls the lane has used, and the next one. */
  private static final int USED = plane(PLAYERS + 1);

  private static final int NEXT = plane(PLAYERS + 2);

  /** The first plane of the queue. */
  private static final int ROLLS = plane(PLAYERS + 3);

  private static final int QUEUED = 16;
  private static final int MOST_MOVES = ROW + 1;
  private static final int WHOLE = 64;

  /** Every such fraction is a whole number of 420ths. */
  private static final int PARTS = 420;

  /** By 420th. */
  private static final byte[] ROLL = new byte[PARTS];

  /** By the top bits of a word, or {@link #NO_ROLL} in the few cases that they leave open. */
  private static final byte[] ROLL_BY_TOP = new byte[1 << 12];

  private static final int BELOW_TOP = Long.SIZE - 12;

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
    for (long top = 0; top < ROLL_BY_TOP.length; top++) {
      byte least = rollOf(top << BELOW_TOP);
      ROLL_BY_TOP[(int) top] = least == rollOf(((top + 1) << BELOW_TOP) - 1) ? least : NO_ROLL;
    }
  }

  /** By lane: the rolls that its game has queued so far. */
  private final int[] rolled = new int[LANES];

  RandomSowings(byte[] planes) {
    super(planes);
  }

  List<Runnable> steps() {
    return List.of(this::takeRolls, this::dropPassedMoves, this::startMoves);
  }

  void startGame(int lane, long seed) {
    rolled[lane] = 0;
    roll(lane, seed);
  }

  /** Fills a lane's queue. */
  void roll(int lane, long seed) {
    long sum = ~seed + rolled[lane] * SplitMix.STEP;
    rolled[lane] += QUEUED;
    planes[USED + lane] = 0;
    for (int at = ROLLS + lane; at < ROLLS + plane(QUEUED); at += LANES) {
      sum += SplitMix.STEP;
      planes[at] = rollFrom(sum);
    }
  }

  private static byte rollOf(long word) {
    return ROLL[Chance.pick(word, PARTS)];
  }

  /** Rolls take a third of the time, and the word's top bits save a product and a step. */
  private static byte rollFrom(long sum) {
    long word = SplitMix.allButLastStep(sum);
    byte roll = ROLL_BY_TOP[(int) (word >>> BELOW_TOP) & (ROLL_BY_TOP.length - 1)];
    return roll == NO_ROLL ? rollOf(SplitMix.lastStep(word)) : roll;
  }

  /** The moves that a lane's game has made. */
  int moves(int lane) {
    return rolled[lane] - QUEUED + planes[USED + lane];
  }

  /**
   * Leaves the picked move as the first of the choice. It adds up the roll once for each legal
   * move, and drops a move whenever the sum passes a whole.
   */
  private void dropPassedMoves() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector roll = read(NEXT + lane);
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

  /**
   * Looks up each lane's next roll, and counts it as used if the lane waits for a move. To move the
   * queue up instead would cost a store for each place.
   */
  private void takeRolls() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector used = read(USED + lane);
      VectorMask<Byte> odd = used.and(ONE).eq(ONE);
      ByteVector roll = ByteVector.zero(BYTES);
      ByteVector ahead = used;
      for (int place = 0; place < QUEUED; place += 2) {
        int at = ROLLS + plane(place) + lane;
        roll = read(at).blend(read(at + LANES), odd).blend(roll, ahead.lt(ZERO));
        ahead = ahead.sub((byte) 2);
      }
      roll.intoArray(planes, NEXT + lane);
      used = used.add(read(WAITING + lane));
      used.intoArray(planes, USED + lane);
      ZERO.blend(ONE, used.eq((byte) QUEUED)).intoArray(planes, SPENT + lane);
    }
  }
}
