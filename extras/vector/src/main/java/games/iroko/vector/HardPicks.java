package games.iroko.vector;

import static games.iroko.vector.WhotPlanes.ANY;
import static games.iroko.vector.WhotPlanes.DEBT;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.MOVERS;
import static games.iroko.vector.WhotPlanes.NEXT_SIZE;
import static games.iroko.vector.WhotPlanes.OFFERED;
import static games.iroko.vector.WhotPlanes.OF_OTHER_SHAPES;
import static games.iroko.vector.WhotPlanes.OF_THE_SHAPE;
import static games.iroko.vector.WhotPlanes.OPENING;
import static games.iroko.vector.WhotPlanes.PICKED;
import static games.iroko.vector.WhotPlanes.PICKED_PLANE;
import static games.iroko.vector.WhotPlanes.RANK;
import static games.iroko.vector.WhotPlanes.SHAPES;
import static games.iroko.vector.WhotPlanes.SIZE;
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
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;

/**
 * Puts {@code hard}'s move in place of the random one that {@link Offers} has picked, once a lane's
 * opening is over. A card's score depends only on its number, on whether it has the top's shape,
 * and on whether the next player is nearly out. So two sets of numbers are narrowed to the best
 * score, a bit of the score at a time.
 */
final class HardPicks extends Shorts {
  // Scores are in fives of hard's points.
  private static final int SAME_SHAPE = 1;
  private static final int ATTACK = 6;
  private static final int SCORE_BITS = 4;

  private static final short NEARLY_OUT = 3;

  private final short seats;

  /** By a bit of the score: the numbers that have it, in each of the four {@link #caseOf cases}. */
  private final short[] scoreBits = new short[4 * SCORE_BITS];

  HardPicks(WhotRules rules, short[] planes) {
    super(planes);
    seats = (short) rules.players();
    for (int sameShape = 0; sameShape <= 1; sameShape++) {
      for (int nearlyOut = 0; nearlyOut <= 1; nearlyOut++) {
        int plain = -1;
        for (Command command : Command.values()) {
          short number = Plays.bitOf(rules, command);
          plain &= ~number;
          int score = score(rules, command, ATTACK * nearlyOut) + SAME_SHAPE * sameShape;
          give(number, score, caseOf(sameShape, nearlyOut));
        }
        give(plain, SAME_SHAPE * sameShape, caseOf(sameShape, nearlyOut));
      }
    }
  }

  private static int caseOf(int sameShape, int nearlyOut) {
    return SCORE_BITS * (2 * sameShape + nearlyOut);
  }

  private static int score(WhotRules rules, Command command, int attack) {
    return switch (command) {
      case PICK_THREE -> 8 + attack;
      case PICK_TWO -> 6 + attack;
      case SUSPENSION -> 5 + attack;
      case GENERAL_MARKET -> (rules.marketReplay() ? 4 : 0) + attack;
      case HOLD_ON -> 4;
      default -> 0;
    };
  }

  private void give(int numbers, int score, int inCase) {
    for (int bit = 0; bit < SCORE_BITS; bit++) {
      scoreBits[inCase + bit] |= (short) (numbers * ((score >> bit) & 1));
    }
  }

  List<Runnable> steps() {
    return List.of(this::gather, this::sizeUpNext, this::keepBest, this::call, this::pickFirst);
  }

  /** The Whot that was turned up has no shape. */
  private ShortVector topShape(int lane) {
    return read(TOP_SHAPE + lane).blend(ANY, read(TOP_BIT + lane).eq(ANY));
  }

  private VectorMask<Short> chooses(int lane) {
    return read(TAKING + lane).or(read(OPENING + lane)).eq(ZERO);
  }

  private void gather() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector ahead = topShape(lane);
      ShortVector same = ShortVector.zero(SHORTS);
      ShortVector others = ShortVector.zero(SHORTS);
      for (int shape = 0; shape < SHAPES; shape++) {
        ShortVector offered = read(OFFERED + plane(shape) + lane);
        VectorMask<Short> here = ahead.eq(ZERO);
        same = same.blend(offered, here);
        others = others.or(offered.blend(ZERO, here));
        ahead = ahead.sub(ONE);
      }
      same.intoArray(planes, OF_THE_SHAPE + lane);
      others.intoArray(planes, OF_OTHER_SHAPES + lane);
    }
  }

  private void sizeUpNext() {
    for (short seat = 0; seat < seats; seat++) {
      int size = hand((seat + 1) % seats) + plane(SIZE);
      for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
        read(NEXT_SIZE + lane)
            .blend(read(size + lane), read(TURN + lane).eq(seat))
            .intoArray(planes, NEXT_SIZE + lane);
      }
    }
  }

  private void keepBest() {
    for (int bit = SCORE_BITS - 1; bit >= 0; bit--) {
      for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
        VectorMask<Short> nearlyOut = read(NEXT_SIZE + lane).lt((short) (NEARLY_OUT + 1));
        ShortVector same = read(OF_THE_SHAPE + lane);
        ShortVector others = read(OF_OTHER_SHAPES + lane);
        ShortVector sameWithBit =
            ZERO.broadcast(scoreBits[caseOf(1, 0) + bit])
                .blend(scoreBits[caseOf(1, 1) + bit], nearlyOut)
                .and(same);
        ShortVector othersWithBit =
            ZERO.broadcast(scoreBits[caseOf(0, 0) + bit])
                .blend(scoreBits[caseOf(0, 1) + bit], nearlyOut)
                .and(others);
        VectorMask<Short> none = sameWithBit.or(othersWithBit).eq(ZERO);
        sameWithBit.blend(same, none).intoArray(planes, OF_THE_SHAPE + lane);
        othersWithBit.blend(others, none).intoArray(planes, OF_OTHER_SHAPES + lane);
      }
    }
  }

  /** The shape that the hand has most of, the first among equals. Only a Whot reads it. */
  private void call() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector best = ShortVector.zero(SHORTS);
      for (int shape = 0; shape < SHAPES; shape++) {
        best = best.max(countBits(MOVERS + plane(shape) + lane).mul((short) 8).sub((short) shape));
      }
      read(RANK + lane)
          .blend(ZERO.sub(best).and((short) 7), chooses(lane))
          .intoArray(planes, RANK + lane);
    }
  }

  /** The first of the best cards. With none it plays a Whot if it may, and else it draws. */
  private void pickFirst() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      ShortVector top = topShape(lane);
      ShortVector whot = read(MOVERS + plane(WHOTS) + lane).min(ONE);
      ShortVector cards = ZERO.blend(whot, read(DEBT + lane).eq(ZERO));
      ShortVector plane = ZERO.broadcast((short) WHOTS);
      for (short shape = SHAPES - 1; shape >= 0; shape--) {
        ShortVector best =
            read(OF_OTHER_SHAPES + lane)
                .blend(read(OF_THE_SHAPE + lane), top.eq(shape))
                .and(read(OFFERED + plane(shape) + lane));
        VectorMask<Short> any = ZERO.lt(best);
        cards = cards.blend(best, any);
        plane = plane.blend(shape, any);
      }
      VectorMask<Short> chooses = chooses(lane);
      read(PICKED + lane)
          .blend(cards.and(ZERO.sub(cards)), chooses)
          .intoArray(planes, PICKED + lane);
      read(PICKED_PLANE + lane).blend(plane, chooses).intoArray(planes, PICKED_PLANE + lane);
      ShortVector opening = read(OPENING + lane).add(read(TAKING + lane)).sub(ONE);
      opening.max(ZERO).intoArray(planes, OPENING + lane);
    }
  }
}
