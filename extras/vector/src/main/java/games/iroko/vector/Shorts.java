package games.iroko.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** What the steps through the {@link WhotPlanes} share. */
abstract class Shorts {
  static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  static final ShortVector ZERO = ShortVector.zero(SHORTS);
  static final ShortVector ONE = ShortVector.broadcast(SHORTS, (short) 1);

  final short[] planes;

  Shorts(short[] planes) {
    this.planes = planes;
  }

  final ShortVector read(int index) {
    return ShortVector.fromArray(SHORTS, planes, index);
  }

  /** Adds neighbouring bits, then pairs, fours and bytes. JDK 17 cannot count bits in a vector. */
  final ShortVector countBits(int index) {
    ShortVector sums = read(index);
    sums = sums.sub(sums.lanewise(ASHR, 1).and((short) 0x5555));
    sums = sums.and((short) 0x3333).add(sums.lanewise(ASHR, 2).and((short) 0x3333));
    sums = sums.add(sums.lanewise(ASHR, 4)).and((short) 0x0F0F);
    return sums.mul((short) 0x0101).lanewise(ASHR, 8);
  }
}
