package games.iroko.vector;

import static games.iroko.vector.WhotPlanes.ANY;
import static games.iroko.vector.WhotPlanes.COUNT;
import static games.iroko.vector.WhotPlanes.DEBT;
import static games.iroko.vector.WhotPlanes.DUE;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.MARKET;
import static games.iroko.vector.WhotPlanes.MOVERS;
import static games.iroko.vector.WhotPlanes.OFFERED;
import static games.iroko.vector.WhotPlanes.OFFERED_SO_FAR;
import static games.iroko.vector.WhotPlanes.PICKED;
import static games.iroko.vector.WhotPlanes.PICKED_PLANE;
import static games.iroko.vector.WhotPlanes.RANK;
import static games.iroko.vector.WhotPlanes.SET;
import static games.iroko.vector.WhotPlanes.SHAPES;
import static games.iroko.vector.WhotPlanes.SIZE;
import static games.iroko.vector.WhotPlanes.TAKING;
import static games.iroko.vector.WhotPlanes.TOP_BIT;
import static games.iroko.vector.WhotPlanes.TOP_SHAPE;
import static games.iroko.vector.WhotPlanes.TURN;
import static games.iroko.vector.WhotPlanes.WHOTS;
import static games.iroko.vector.WhotPlanes.hand;
import static games.iroko.vector.WhotPlanes.plane;

import games.iroko.whot.WhotRules;
import java.util.List;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;

/**
 * Makes one pick in every lane of the {@link WhotPlanes}: a card from the market where one is due,
 * and else a move. Either way it counts what is on offer, draws a rank, and finds that card.
 */
final class Picks extends Shorts {
  private static final int MOST_OF_A_SHAPE = 12;

  private final Ranks ranks;
  private final short seats;
  private final short calls;

  /** 1 if the mover may draw although a card fits, else 0. */
  private final short freeDraw;

  Picks(WhotRules rules, short[] planes, Ranks ranks) {
    super(planes);
    this.ranks = ranks;
    seats = (short) rules.players();
    calls = (short) rules.shapes();
    freeDraw = (short) (rules.draw() == WhotRules.Draw.FORCED ? 0 : 1);
  }

  List<Runnable> steps() {
    return List.of(
        this::copyMovers,
        this::offer,
        this::countOffers,
        this::countTheRest,
        ranks::mix,
        ranks::pick,
        this::findCards);
  }

  private void copyMovers() {
    for (short seat = 1; seat < seats; seat++) {
      int hand = hand(seat);
      int earlier = seat == 1 ? hand(0) : MOVERS;
      for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
        VectorMask<Short> moves = read(TURN + lane).eq(seat);
        for (int number = 0; number < SET; number++) {
          int at = plane(number) + lane;
          read(earlier + at).blend(read(hand + at), moves).intoArray(planes, MOVERS + at);
        }
      }
    }
  }

  /** Against a debt, only the top's number fits. */
  private void offer() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector taking = read(DUE + lane).min(ONE);
      taking.intoArray(planes, TAKING + lane);
      VectorMask<Short> takes = taking.eq(ONE);
      ShortVector topBit = read(TOP_BIT + lane);
      ShortVector ofTopShape = topBit.blend(ANY, read(DEBT + lane).eq(ZERO));
      ShortVector ahead = read(TOP_SHAPE + lane);
      for (int shape = 0; shape < SHAPES; shape++) {
        int at = plane(shape) + lane;
        ShortVector plays = read(MOVERS + at).and(topBit.blend(ofTopShape, ahead.eq(ZERO)));
        plays.blend(read(MARKET + at), takes).intoArray(planes, OFFERED + at);
        ahead = ahead.sub(ONE);
      }
    }
  }

  private void countOffers() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector soFar = ShortVector.zero(SHORTS);
      for (int shape = 0; shape < SHAPES; shape++) {
        int at = plane(shape) + lane;
        soFar = soFar.add(countBits(OFFERED + at));
        soFar.intoArray(planes, OFFERED_SO_FAR + at);
      }
    }
  }

  /** After the ordinary cards come the market's Whots, or the calls of a Whot and then the draw. */
  private void countTheRest() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector ordinary = read(OFFERED_SO_FAR + plane(SHAPES - 1) + lane);
      ShortVector plays = ordinary.add(read(MOVERS + plane(WHOTS) + lane).min(ONE).mul(calls));
      ShortVector moves =
          ordinary.add(ONE).blend(plays.add(freeDraw).max(ONE), read(DEBT + lane).eq(ZERO));
      ShortVector cards = read(MARKET + plane(SIZE) + lane);
      moves.blend(cards, read(TAKING + lane).eq(ONE)).intoArray(planes, COUNT + lane);
    }
  }

  /** Leaves in {@link WhotPlanes#RANK} the rank within the picked plane. */
  private void findCards() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector rank = read(RANK + lane);
      ShortVector plane = ZERO.broadcast((short) WHOTS);
      ShortVector bits = ShortVector.zero(SHORTS);
      ShortVector before = ShortVector.zero(SHORTS);
      for (int shape = SHAPES - 1; shape >= 0; shape--) {
        ShortVector soFar = read(OFFERED_SO_FAR + plane(shape) + lane);
        VectorMask<Short> reached = rank.lt(soFar);
        plane = plane.sub(ZERO.blend(ONE, reached));
        bits = bits.blend(read(OFFERED + plane(shape) + lane), reached);
        before = before.max(soFar.blend(ZERO, reached));
      }
      rank = rank.sub(before);
      rank.intoArray(planes, RANK + lane);
      plane.intoArray(planes, PICKED_PLANE + lane);
      for (int passed = 1; passed < MOST_OF_A_SHAPE; passed++) {
        bits = bits.and(bits.sub(rank.min(ONE)));
        rank = rank.sub(ONE).max(ZERO);
      }
      ShortVector whots = read(MOVERS + plane(WHOTS) + lane).min(ONE);
      ShortVector played =
          ZERO.blend(whots, read(DEBT + lane).eq(ZERO).and(read(RANK + lane).lt(calls)));
      ShortVector whot = played.max(read(TAKING + lane));
      bits.and(ZERO.sub(bits)).blend(whot, bits.eq(ZERO)).intoArray(planes, PICKED + lane);
    }
  }
}
