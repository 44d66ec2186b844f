package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.AT;
import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.TURN;
import static games.iroko.vector.WhyoPlanes.WAITING;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/** What the steps through the {@link WhyoPlanes} share. */
abstract class Bytes {
  static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;
  static final ByteVector ZERO = ByteVector.zero(BYTES);
  static final ByteVector ONE = ByteVector.broadcast(BYTES, (byte) 1);

  final byte[] planes;

  Bytes(byte[] planes) {
    this.planes = planes;
  }

  static int bits() {
    return BYTES.vectorBitSize();
  }

  final ByteVector read(int index) {
    return ByteVector.fromArray(BYTES, planes, index);
  }

  /** Gives each waiting lane the hole of the first bit of its {@link WhyoPlanes#CHOICE}. */
  final void startMoves() {
    for (int lane = 0; lane < LANES; lane += BYTES.length()) {
      ByteVector choice = read(CHOICE + lane);
      ByteVector first = choice.and(ZERO.sub(choice));
      ByteVector ones = first.and((byte) 0b0101010).min(ONE);
      ByteVector twos = first.and((byte) 0b1001100).min((byte) 2);
      ByteVector fours = first.and((byte) 0b1110000).min((byte) 4);
      ByteVector place = ones.add(twos).add(fours);
      ByteVector ifSecondRow = ZERO.sub(place.min(read(TURN + lane)));
      ByteVector hole = place.add(ifSecondRow.and((byte) (ROW - 1)));
      ByteVector at = read(AT + lane);
      at.add(hole.sub(at).and(ZERO.sub(read(WAITING + lane)))).intoArray(planes, AT + lane);
    }
  }
}
