package games.iroko.vector;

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
}
