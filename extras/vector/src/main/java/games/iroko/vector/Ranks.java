package games.iroko.vector;

import static games.iroko.vector.WhotPlanes.COUNT;
import static games.iroko.vector.WhotPlanes.LANES;
import static games.iroko.vector.WhotPlanes.RANK;
import static games.iroko.vector.WhotPlanes.TAKING;

import games.iroko.core.Chance;
import java.math.BigInteger;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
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
  private static final long STEP = 0x9E3779B97F4A7C15L;

  /** Times {@link #STEP}, it wraps to 1. */
  private static final long PER_STEP =
      BigInteger.valueOf(STEP).modInverse(BigInteger.ONE.shiftLeft(Long.SIZE)).longValue();

  private final long[] seeds = new long[LANES];
  private final long[] ofMoves = new long[LANES];
  private final long[] ofCards = new long[LANES];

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
    return (int) ((ofMoves[index(lane)] - ~seeds[lane]) * PER_STEP);
  }

  int cardsDrawn(int lane) {
    return (int) ((ofCards[index(lane)] - seeds[lane]) * PER_STEP);
  }

  void draw() {
    for (int lane = 0; lane < LANES; lane += SHORTS.length()) {
      LongVector taking = read(TAKING + lane).reinterpretAsLongs();
      LongVector counts = read(COUNT + lane).reinterpretAsLongs();
      LongVector ranks = LongVector.zero(LONGS);
      for (int place = 0; place < PLACES; place++) {
        int at = place * (LANES / PLACES) + lane / PLACES;
        VectorMask<Long> makesMove = taking.and(1).eq(0);
        LongVector move = LongVector.fromArray(LONGS, ofMoves, at);
        LongVector card = LongVector.fromArray(LONGS, ofCards, at);
        LongVector z = card.blend(move, makesMove).add(STEP);
        move.blend(z, makesMove).intoArray(ofMoves, at);
        z.blend(card, makesMove).intoArray(ofCards, at);
        z =
            z.lanewise(VectorOperators.XOR, z.lanewise(VectorOperators.LSHR, 30))
                .mul(0xBF58476D1CE4E5B9L);
        z =
            z.lanewise(VectorOperators.XOR, z.lanewise(VectorOperators.LSHR, 27))
                .mul(0x94D049BB133111EBL);
        z =
            z.lanewise(VectorOperators.XOR, z.lanewise(VectorOperators.LSHR, 31))
                .lanewise(VectorOperators.LSHR, 32);
        LongVector rank = z.mul(counts.and(0xFFFF)).lanewise(VectorOperators.LSHR, 32);
        ranks = ranks.or(rank.lanewise(VectorOperators.LSHL, (long) Short.SIZE * place));
        taking = taking.lanewise(VectorOperators.LSHR, Short.SIZE);
        counts = counts.lanewise(VectorOperators.LSHR, Short.SIZE);
      }
      ranks.reinterpretAsShorts().intoArray(planes, RANK + lane);
    }
  }
}
