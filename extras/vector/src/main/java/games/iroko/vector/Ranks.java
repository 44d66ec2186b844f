package games.iroko.vector;

import static games.iroko.vector.SplitMix.STEP;
import static games.iroko.vector.WhotPlanes.COUNT;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.RANK;
import static games.iroko.vector.WhotPlanes.TAKING;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import games.iroko.core.Chance;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link Chance#mix} and {@link Chance#pick} for every lane of the {@link WhotPlanes}. A game has
 * two streams, one for its moves and one for its cards, and each is kept as the sum that mix starts
 * from. A long overlays four lanes, so the sums lie in four planes, by the lane's place in its
 * long.
 */
final class Ranks extends Shorts {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int PLACES = Long.SIZE / Short.SIZE;

  private final long[] seeds = new long[LANES];
  private final long[] ofMoves = new long[LANES];
  private final long[] ofCards = new long[LANES];

  /** The words of this pass, short of the mix's last step. They are laid out as the sums are. */
  private final long[] words = new long[LANES];

  Ranks(short[] planes) {
    super(planes);
  }

  private static int index(int lane) {
    return lane % PLACES * (LANES / PLACES) + lane / PLACES;
  }

  void startGame(int lane, long seed, int dealt) {
    seeds[lane] = seed;
    ofMoves[index(lane)] = ~seed;
    ofCards[index(lane)] = seed + dealt * STEP;
  }

  int moves(int lane) {
    return SplitMix.steps(~seeds[lane], ofMoves[index(lane)]);
  }

  int cardsDrawn(int lane) {
    return SplitMix.steps(seeds[lane], ofCards[index(lane)]);
  }

  void mix() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      LongVector taking = read(TAKING + lane).reinterpretAsLongs();
      for (int place = 0; place < PLACES; place++) {
        int at = place * (LANES / PLACES) + lane / PLACES;
        VectorMask<Long> makesMove = taking.and(1).eq(0);
        LongVector move = LongVector.fromArray(LONGS, ofMoves, at);
        LongVector card = LongVector.fromArray(LONGS, ofCards, at);
        LongVector z = card.blend(move, makesMove).add(STEP);
        move.blend(z, makesMove).intoArray(ofMoves, at);
        z.blend(card, makesMove).intoArray(ofCards, at);
        z = z.lanewise(XOR, z.lanewise(LSHR, 30)).mul(SplitMix.FIRST_FACTOR);
        z.lanewise(XOR, z.lanewise(LSHR, 27)).mul(SplitMix.SECOND_FACTOR).intoArray(words, at);
        taking = taking.lanewise(LSHR, Short.SIZE);
      }
    }
  }

  /**
   * A pick needs only a word's top half, so it works in ints, which multiply far faster than longs.
   * An int overlays two lanes: first the lower of each pair gets its rank, and then the upper.
   */
  void pick() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      IntVector counts = read(COUNT + lane).reinterpretAsInts();
      IntVector ranks = IntVector.zero(IntVector.SPECIES_PREFERRED);
      for (int place = 0; place < 2; place++) {
        int at = place * (LANES / PLACES) + lane / PLACES;
        LongVector upper = LongVector.fromArray(LONGS, words, at + LANES / 2).and(-1L << 32);
        IntVector tops =
            LongVector.fromArray(LONGS, words, at).lanewise(LSHR, 32).or(upper).reinterpretAsInts();
        tops = tops.lanewise(XOR, tops.lanewise(LSHR, 31));
        IntVector count = counts.and(0xFFFF);
        IntVector carry = tops.and(0xFFFF).mul(count).lanewise(LSHR, 16);
        IntVector rank = tops.lanewise(LSHR, 16).mul(count).add(carry);
        ranks = ranks.lanewise(LSHR, 16).or(rank.and(0xFFFF0000));
        counts = counts.lanewise(LSHR, 16);
      }
      ranks.reinterpretAsShorts().intoArray(planes, RANK + lane);
    }
  }
}
