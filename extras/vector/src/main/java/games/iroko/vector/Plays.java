package games.iroko.vector;

import static games.iroko.vector.WhotPlanes.DEBT;
import static games.iroko.vector.WhotPlanes.DUE;
import static games.iroko.vector.WhotPlanes.GOING_ROUND;
import static games.iroko.vector.WhotPlanes.LAID;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.MARKET;
import static games.iroko.vector.WhotPlanes.MOVERS;
import static games.iroko.vector.WhotPlanes.PICKED;
import static games.iroko.vector.WhotPlanes.PICKED_PLANE;
import static games.iroko.vector.WhotPlanes.PILE;
import static games.iroko.vector.WhotPlanes.RANK;
import static games.iroko.vector.WhotPlanes.SET;
import static games.iroko.vector.WhotPlanes.SIZE;
import static games.iroko.vector.WhotPlanes.STOPPED;
import static games.iroko.vector.WhotPlanes.TAKER;
import static games.iroko.vector.WhotPlanes.TAKING;
import static games.iroko.vector.WhotPlanes.TOP_BIT;
import static games.iroko.vector.WhotPlanes.TOP_SHAPE;
import static games.iroko.vector.WhotPlanes.TURN;
import static games.iroko.vector.WhotPlanes.WHOTS;
import static games.iroko.vector.WhotPlanes.hand;
import static games.iroko.vector.WhotPlanes.plane;

import games.iroko.whot.Command;
import games.iroko.whot.WhotRules;
import java.util.List;
import java.util.function.IntConsumer;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** Takes, lays or draws in every lane of the {@link WhotPlanes}, as {@link Picks} has picked. */
final class Plays extends Shorts {
  private static final VectorSpecies<Short> PART = ShortVector.SPECIES_128;

  private final long[] stacked = new long[PART.vectorBitSize() / Long.SIZE];
  private final short seats;
  private final short pickTwoCards;
  private final short pickThreeCards;

  /** The bits of the commands' numbers. */
  private final short pickTwo;

  private final short pickThree;
  private final short suspension;
  private final short generalMarket;
  private final short again;

  Plays(WhotRules rules, short[] planes) {
    super(planes);
    seats = (short) rules.players();
    pickTwoCards = (short) rules.pickTwoCards();
    pickThreeCards = (short) rules.pickThreeCards();
    pickTwo = bitOf(rules, Command.PICK_TWO);
    pickThree = bitOf(rules, Command.PICK_THREE);
    suspension = bitOf(rules, Command.SUSPENSION);
    generalMarket = bitOf(rules, Command.GENERAL_MARKET);
    again = (short) (bitOf(rules, Command.HOLD_ON) | (rules.marketReplay() ? generalMarket : 0));
  }

  static short bitOf(WhotRules rules, Command command) {
    return (short) ((1 << rules.numberOf(command).orElse(0)) >>> 1);
  }

  List<Runnable> steps() {
    return List.of(
        this::passCards,
        this::changeSizes,
        this::changeHands,
        this::changeTops,
        this::makeCardsDue,
        this::passTurns);
  }

  /**
   * Takes the card from the market or adds it to the pile, and leaves in MOVERS what a hand gains.
   */
  private void passCards() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector picked = read(PICKED + lane);
      ShortVector taken = ZERO.blend(picked, read(TAKING + lane).eq(ONE));
      ShortVector laid = picked.sub(taken);
      ShortVector ahead = read(PICKED_PLANE + lane);
      for (int number = 0; number <= WHOTS; number++) {
        int at = plane(number) + lane;
        VectorMask<Short> here = ahead.eq(ZERO);
        read(MARKET + at).sub(ZERO.blend(taken, here)).intoArray(planes, MARKET + at);
        read(PILE + at).add(ZERO.blend(laid, here)).intoArray(planes, PILE + at);
        ZERO.blend(taken.sub(laid), here).intoArray(planes, MOVERS + at);
        ahead = ahead.sub(ONE);
      }
    }
  }

  /** Does the same to the sizes. */
  private void changeSizes() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      int at = plane(SIZE) + lane;
      ShortVector taken = read(TAKING + lane);
      ShortVector laid = read(PICKED + lane).min(ONE).sub(taken);
      ShortVector market = read(MARKET + at).sub(taken);
      ZERO.blend(ONE, read(MOVERS + at).sub(laid).min(market).eq(ZERO))
          .intoArray(planes, STOPPED + lane);
      market.intoArray(planes, MARKET + at);
      read(PILE + at).add(laid).intoArray(planes, PILE + at);
      taken.sub(laid).intoArray(planes, MOVERS + at);
    }
  }

  private void changeHands() {
    for (short seat = 0; seat < seats; seat++) {
      int hand = hand(seat);
      for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
        VectorMask<Short> acts =
            read(TURN + lane).blend(read(TAKER + lane), read(TAKING + lane).eq(ONE)).eq(seat);
        for (int number = 0; number < SET; number++) {
          int at = plane(number) + lane;
          read(hand + at).add(ZERO.blend(read(MOVERS + at), acts)).intoArray(planes, hand + at);
        }
      }
    }
  }

  private void changeTops() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector picked = read(PICKED + lane);
      ShortVector plane = read(PICKED_PLANE + lane);
      VectorMask<Short> lays = read(TAKING + lane).lt(picked.min(ONE));
      VectorMask<Short> whot = plane.eq((short) WHOTS);
      read(TOP_SHAPE + lane)
          .blend(plane.blend(read(RANK + lane), whot), lays)
          .intoArray(planes, TOP_SHAPE + lane);
      ShortVector bit = ZERO.blend(picked.blend(ZERO, whot), lays);
      read(TOP_BIT + lane).blend(bit, lays).intoArray(planes, TOP_BIT + lane);
      bit.intoArray(planes, LAID + lane);
    }
  }

  /** A draw makes the debt due, or one card, and a general market one for each other seat. */
  private void makeCardsDue() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector laid = read(LAID + lane);
      ShortVector debt = read(DEBT + lane);
      ShortVector taking = read(TAKING + lane);
      VectorMask<Short> draws = read(PICKED + lane).eq(ZERO);
      VectorMask<Short> moves = taking.eq(ZERO);
      ShortVector market = laid.and(generalMarket).min(ONE);
      ShortVector due = market.mul((short) (seats - 1)).blend(debt.max(ONE), draws);
      read(DUE + lane).sub(taking).add(due).intoArray(planes, DUE + lane);
      ShortVector goingRound = read(GOING_ROUND + lane).blend(market, moves);
      goingRound.intoArray(planes, GOING_ROUND + lane);
      ShortVector taker = read(TAKER + lane).blend(read(TURN + lane), moves).add(goingRound);
      taker.blend(ZERO, taker.eq(seats)).intoArray(planes, TAKER + lane);
      ShortVector two = laid.and(pickTwo).min(ONE).mul(pickTwoCards);
      ShortVector three = laid.and(pickThree).min(ONE).mul(pickThreeCards);
      debt.add(two).add(three).blend(ZERO, draws).intoArray(planes, DEBT + lane);
    }
  }

  private void passTurns() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector laid = read(LAID + lane);
      ShortVector stays = laid.and(again).min(ONE).add(read(TAKING + lane));
      ShortVector turn = read(TURN + lane).add(ONE).sub(stays).add(laid.and(suspension).min(ONE));
      turn.sub(seats).blend(turn, turn.lt(seats)).intoArray(planes, TURN + lane);
    }
  }

  /** Acts on each stopped lane. As in {@link WhyoLanes}, the plane's parts are stacked into one. */
  void eachStopped(IntConsumer action) {
    stackStopped();
    for (int word = 0; word < stacked.length; word++) {
      for (long rest = stacked[word]; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        action.accept((bit & 15) * PART.length() + word * (Long.SIZE / Short.SIZE) + (bit >>> 4));
      }
    }
  }

  private void stackStopped() {
    ShortVector bits = ShortVector.zero(PART);
    for (int first = LANES - PART.length(); first >= 0; first -= PART.length()) {
      bits = bits.add(bits).add(ShortVector.fromArray(PART, planes, STOPPED + first));
    }
    bits.reinterpretAsLongs().intoArray(stacked, 0);
  }
}
