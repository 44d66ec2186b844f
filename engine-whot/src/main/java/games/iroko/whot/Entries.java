package games.iroko.whot;

import games.iroko.core.spi.Bits;
import java.nio.ByteBuffer;

/**
 * A way to store the entries of an {@link Observation}, over zeros.
 *
 * @param <T> what holds them
 */
interface Entries<T> {
  Entries<float[]> FLOATS =
      new Entries<>() {
        @Override
        public void put(float[] into, int at, int value) {
          into[at] = value;
        }

        @Override
        public void putCards(float[] into, int at, long set) {
          for (long rest = CardSet.of(set, 0); rest != 0; rest &= rest - 1) {
            into[at + Long.numberOfTrailingZeros(rest)] = 1;
          }
          into[at + CardSet.ORDINARY] = CardSet.whots(set);
        }
      };

  Entries<ByteBuffer> BYTES =
      new Entries<>() {
        @Override
        public void put(ByteBuffer into, int at, int value) {
          into.put(at, (byte) value);
        }

        /** Eight cards a write, so that no branch depends on the cards. */
        @Override
        public void putCards(ByteBuffer into, int at, long set) {
          int last = CardSet.ORDINARY - 1;
          for (int card = 0; card < last; card += Long.BYTES) {
            into.putLong(at + card, Bits.flags(set >>> card));
          }
          put(into, at + last, (int) (set >>> last) & 1);
          put(into, at + CardSet.ORDINARY, CardSet.whots(set));
        }
      };

  void put(T into, int at, int value);

  /** A flag for each ordinary card, and then the number of Whots. */
  void putCards(T into, int at, long set);
}
