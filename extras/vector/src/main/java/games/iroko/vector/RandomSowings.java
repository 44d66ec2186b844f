package games.iroko.vector;

import static games.iroko.vector.SplitMix.STEP;
import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.PLAYERS;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.plane;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import games.iroko.core.Chance;
import java.util.List;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Makes the move of {@code random} in every lane that waits for one, by {@link Chance#mix} and
 * {@link Chance#pick}. A game's stream is kept as the sum that mix starts from. A long overlays
 * eight lanes, so the sums lie in eight planes, by the lane's place in its long.
 */
final class RandomSowings extends Bytes {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int PLACES = Long.BYTES;
  private static final long EACH_BYTE = 0x0101010101010101L;

  /** How many moves are legal, and the rank of the one picked. */
  private static final int COUNT = plane(PLAYERS);

  private static final int RANK = plane(PLAYERS + 1);

  private final long[] sums = new long[LANES];

  RandomSowings(byte[] planes) {
    super(planes);
  }

  List<Runnable> steps() {
    return List.of(this::countMoves, this::pick, this::dropPassedMoves, this::startMoves);
  }

  private static int index(int lane) {
    return lane % PLACES * (LANES / PLACES) + lane / PLACES;
  }

  void startGame(int lane, long seed) {
    sums[index(lane)] = ~seed;
  }

  /** The moves that a lane's game has made. */
  int moves(int lane, long seed) {
    return SplitMix.steps(~seed, sums[index(lane)]);
  }

  /** Adds neighbouring bits, then pairs and fours. JDK 17 cannot count bits in a vector. */
  private void countMoves() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      LongVector bits = read(CHOICE + lane).reinterpretAsLongs();
      bits = bits.sub(bits.lanewise(LSHR, 1).and(0x55 * EACH_BYTE));
      bits = bits.and(0x33 * EACH_BYTE).add(bits.lanewise(LSHR, 2).and(0x33 * EACH_BYTE));
      bits = bits.add(bits.lanewise(LSHR, 4)).and(0x0F * EACH_BYTE);
      bits.reinterpretAsBytes().intoArray(planes, COUNT + lane);
    }
  }

  private void pick() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      LongVector waiting = read(WAITING + lane).reinterpretAsLongs();
      LongVector counts = read(COUNT + lane).reinterpretAsLongs();
      LongVector ranks = LongVector.zero(LONGS);
      for (int place = 0; place < PLACES; place++) {
        int at = place * (LANES / PLACES) + lane / PLACES;
        LongVector z = LongVector.fromArray(LONGS, sums, at).add(waiting.and(1).neg().and(STEP));
        z.intoArray(sums, at);
        z = z.lanewise(XOR, z.lanewise(LSHR, 30)).mul(SplitMix.FIRST_FACTOR);
        z = z.lanewise(XOR, z.lanewise(LSHR, 27)).mul(SplitMix.SECOND_FACTOR);
        z = z.lanewise(LSHR, 32).lanewise(XOR, z.lanewise(LSHR, 63)).mul(counts.and(0xFF));
        ranks = ranks.lanewise(LSHR, Byte.SIZE).or(z.lanewise(LSHR, 32).lanewise(LSHL, 56));
        waiting = waiting.lanewise(LSHR, Byte.SIZE);
        counts = counts.lanewise(LSHR, Byte.SIZE);
      }
      ranks.reinterpretAsBytes().intoArray(planes, RANK + lane);
    }
  }

  /** Leaves the picked move as the first of the choice. */
  private void dropPassedMoves() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector rank = read(RANK + lane);
      ByteVector kept = read(CHOICE + lane);
      for (int passed = 0; passed < ROW; passed++) {
        ByteVector drops = rank.min(ONE);
        kept = kept.and(kept.sub(drops));
        rank = rank.sub(drops);
      }
      kept.intoArray(planes, CHOICE + lane);
    }
  }
}
