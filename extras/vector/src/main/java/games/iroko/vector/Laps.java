package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.AT;
import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.FILLED;
import static games.iroko.vector.WhyoPlanes.HAND;
import static games.iroko.vector.WhyoPlanes.HOLES;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.LAPS;
import static games.iroko.vector.WhyoPlanes.LAST;
import static games.iroko.vector.WhyoPlanes.MOST_LAPS;
import static games.iroko.vector.WhyoPlanes.OWNED;
import static games.iroko.vector.WhyoPlanes.QUIET;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.STOPPED;
import static games.iroko.vector.WhyoPlanes.STORE;
import static games.iroko.vector.WhyoPlanes.TURN;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.WRAPS;
import static games.iroko.vector.WhyoPlanes.plane;

import games.iroko.whyo.WhyoRules;
import java.util.ArrayList;
import java.util.List;
import jdk.incubator.vector.ByteVector;

/**
 * Sows one lap in each of the many games of Whyo that the {@link WhyoPlanes} hold side by side.
 *
 * <p>All games take the same instructions, so no step may branch on a game's own numbers. Where the
 * rule has an "if", the code works out a number for each game instead. {@code x.max(ZERO).min(ONE)}
 * is 1 where x is positive and 0 elsewhere. Taking 1 from such a flag gives a byte of all ones
 * where the flag was 0, and {@code and} with that byte keeps a value in just those games. The
 * Vector API's own masks would say this more plainly, but they make the lap a fifth slower.
 */
final class Laps extends Bytes {
  private static final ByteVector FOUR = ByteVector.broadcast(BYTES, (byte) 4);
  private static final ByteVector TWELVE = ByteVector.broadcast(BYTES, (byte) HOLES);

  /** The bit of each seat's extra hole in a {@link WhyoPlanes#CHOICE}. */
  private static final ByteVector HOLE_G = ByteVector.broadcast(BYTES, (byte) (1 << ROW));

  private static final ByteVector HOLE_A = ONE;

  private final boolean takesPassingFours;
  private final byte quietLimit;

  /** All ones if a last four in an extra hole goes to its owner, else 0. */
  private final byte guarded;

  Laps(WhyoRules rules, byte[] planes) {
    super(planes);
    takesPassingFours = rules.passingFours() == WhyoRules.PassingFours.OWNER;
    quietLimit = (byte) rules.quietLimit();
    guarded = (byte) (rules.extraHoleFours() == WhyoRules.ExtraHoleFours.OWNER ? -1 : 0);
  }

  List<Runnable> steps() {
    List<Runnable> steps = new ArrayList<>(List.of(this::lift, this::aim));
    if (takesPassingFours) {
      steps.addAll(List.of(() -> takePassingFours(0), () -> takePassingFours(1)));
    }
    steps.addAll(
        List.of(
            () -> sowRow(0),
            () -> sowRow(1),
            this::takeLastFours,
            this::passTurns,
            this::findChoices));
    return steps;
  }

  /** Takes up the hole that a new move starts from. Where a move goes on, that is empty already. */
  private void lift() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector ahead = read(AT + lane);
      ByteVector hand = read(HAND + lane);
      for (int number = 0; number < HOLES; number++) {
        ByteVector counters = read(plane(number) + lane);
        ByteVector lifted = counters.and(ahead.abs().min(ONE).sub(ONE));
        counters.sub(lifted).intoArray(planes, plane(number) + lane);
        hand = hand.add(lifted);
        ahead = ahead.sub(ONE);
      }
      hand.intoArray(planes, HAND + lane);
    }
  }

  /** Finds where each lap ends, and empties the hand. */
  private void aim() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector last = read(AT + lane).add(read(HAND + lane));
      ByteVector wraps = ByteVector.zero(BYTES);
      for (int wrap = 0; wrap < 4; wrap++) {
        ByteVector beyond = last.sub((byte) (HOLES - 1)).max(ZERO).min(ONE);
        wraps = wraps.add(beyond);
        last = last.sub(TWELVE.and(ZERO.sub(beyond)));
      }
      last.intoArray(planes, LAST + lane);
      wraps.intoArray(planes, WRAPS + lane);
      ZERO.intoArray(planes, HAND + lane);
    }
  }

  /**
   * Drops the counters into a row. A hole gets one for each wrap, one more if it lies after the
   * lap's start, and one fewer if it lies after its end. Unless the last hole then holds one, its
   * counters go into the hand: to be sown on, or as a four.
   */
  private void sowRow(int row) {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector pastAt = ZERO.broadcast((byte) (ROW * row + ROW)).sub(read(AT + lane));
      ByteVector pastLast = ZERO.broadcast((byte) (ROW * row + ROW)).sub(read(LAST + lane));
      ByteVector wraps = read(WRAPS + lane);
      ByteVector hand = read(HAND + lane);
      ByteVector filled = ByteVector.zero(BYTES);
      ByteVector nextAfterLast = pastLast.max(ZERO).min(ONE);
      for (int place = ROW - 1; place >= 0; place--) {
        int number = ROW * row + place;
        pastAt = pastAt.sub(ONE);
        pastLast = pastLast.sub(ONE);
        ByteVector afterLast = pastLast.max(ZERO).min(ONE);
        ByteVector sown =
            read(plane(number) + lane).add(wraps).add(pastAt.max(ZERO).min(ONE)).sub(afterLast);
        ByteVector lifted = sown.and(afterLast.sub(nextAfterLast).max(ONE.sub(sown)));
        nextAfterLast = afterLast;
        ByteVector left = sown.sub(lifted);
        left.intoArray(planes, plane(number) + lane);
        hand = hand.add(lifted);
        filled = filled.add(filled).add(left.min(ONE));
      }
      hand.intoArray(planes, HAND + lane);
      filled.intoArray(planes, FILLED + plane(row) + lane);
    }
  }

  /** Takes, before the lap is sown, each four that it will make before its last counter. */
  private void takePassingFours(int row) {
    ByteVector extraOfOther = ZERO.broadcast((byte) (row == 0 ? 1 : 1 << ROW));
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector at = read(AT + lane);
      ByteVector last = read(LAST + lane);
      ByteVector wraps = read(WRAPS + lane);
      ByteVector inRow = ByteVector.zero(BYTES);
      ByteVector taken = ByteVector.zero(BYTES);
      ByteVector hole = ZERO.broadcast((byte) (ROW * row + ROW));
      for (int place = ROW - 1; place >= 0; place--) {
        int number = ROW * row + place;
        hole = hole.sub(ONE);
        ByteVector before = read(plane(number) + lane);
        ByteVector passed =
            before.add(wraps).add(ZERO.blend(ONE, at.lt(hole))).sub(ONE.blend(ZERO, hole.lt(last)));
        taken = ZERO.blend(FOUR, before.lt(FOUR)).blend(ZERO, passed.lt(FOUR));
        before.sub(taken).intoArray(planes, plane(number) + lane);
        inRow = inRow.add(taken);
      }
      // The loop ends on the row's first hole, which the other seat may own.
      ByteVector owner = read(OWNED + plane(1 - row) + lane);
      ByteVector toOther = taken.blend(ZERO, owner.and(extraOfOther).eq(ZERO));
      ByteVector toSeat0 = row == 0 ? inRow.sub(toOther) : toOther;
      read(STORE + lane).add(toSeat0).intoArray(planes, STORE + lane);
      read(QUIET + lane).blend(ZERO.sub(ONE), ZERO.lt(inRow)).intoArray(planes, QUIET + lane);
    }
  }

  /** A four in the hand goes to the mover, or to the owner of a guarded extra hole. */
  private void takeLastFours() {
    ByteVector guardedG = HOLE_G.and(guarded);
    ByteVector guardedA = HOLE_A.and(guarded);
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector hand = read(HAND + lane);
      ByteVector last = read(LAST + lane);
      ByteVector ifFour = hand.sub(FOUR).abs().min(ONE).sub(ONE);
      // Each is 1 if so, and else at most 0.
      ByteVector inExtraOf0 =
          ONE.sub(last.sub((byte) ROW).abs()).min(read(OWNED + lane).and(guardedG));
      ByteVector inExtraOf1 = ONE.sub(last).min(read(OWNED + plane(1) + lane).and(guardedA));
      ByteVector taker = read(TURN + lane).min(ONE.sub(inExtraOf0)).max(inExtraOf1);
      ByteVector taken = FOUR.and(ifFour);
      read(STORE + lane).add(taken.and(taker.sub(ONE))).intoArray(planes, STORE + lane);
      read(QUIET + lane).or(ifFour).intoArray(planes, QUIET + lane);
      hand.sub(taken).intoArray(planes, HAND + lane);
      last.intoArray(planes, AT + lane);
    }
  }

  /** An empty hand ends the move. */
  private void passTurns() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector ended = ONE.sub(read(HAND + lane).min(ONE));
      ByteVector laps = read(LAPS + lane).add(ONE).and(ended.sub(ONE));
      laps.intoArray(planes, LAPS + lane);
      read(TURN + lane).sub(ended).abs().intoArray(planes, TURN + lane);
      read(QUIET + lane).add(ended).intoArray(planes, QUIET + lane);
      laps.max(ZERO).sub((byte) (MOST_LAPS - 1)).max(ended).intoArray(planes, WAITING + lane);
    }
  }

  private void findChoices() {
    ByteVector limit = ZERO.broadcast(quietLimit);
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector turn = read(TURN + lane);
      ByteVector south = read(FILLED + lane);
      ByteVector north = read(FILLED + plane(1) + lane);
      ByteVector ofFirst = south.add(HOLE_G.and(ZERO.sub(north.and(ONE)))).and(read(OWNED + lane));
      ByteVector ofSecond =
          north.add(north).add(south.and(HOLE_A)).and(read(OWNED + plane(1) + lane));
      ByteVector legal = ofFirst.and(turn.sub(ONE)).or(ofSecond.and(ZERO.sub(turn)));
      ByteVector goesOn =
          legal.min(limit.sub(read(QUIET + lane))).min(ONE.sub(read(LAPS + lane))).max(ZERO);
      legal.intoArray(planes, CHOICE + lane);
      read(WAITING + lane).sub(goesOn).max(ZERO).intoArray(planes, STOPPED + lane);
    }
  }
}
