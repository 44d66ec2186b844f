package games.iroko.whot;

import games.iroko.core.spi.Bits;

/**
 * A way to store the entries of an {@link Observation}, over zeros.
 *
 * @param <T> the array that holds them
 */
abstract class Entries<T> {
  static final Entries<float[]> FLOATS =
      new Entries<>() {
        @Override
        void put(float[] into, int start, int entry, int value) {
          into[start + entry] = value;
        }

        @Override
        void putCards(float[] into, int start, int entry, long set) {
          for (long rest = CardSet.of(set, 0); rest != 0; rest &= rest - 1) {
            into[start + entry + Long.numberOfTrailingZeros(rest)] = 1;
          }
          put(into, start, entry + CardSet.ORDINARY, CardSet.whots(set));
        }
      };

  /** Eight entries to a word, so that a set of cards takes seven writes and no branch. */
  static final Entries<long[]> BYTES =
      new Entries<>() {
        @Override
        void put(long[] into, int start, int entry, int value) {
          into[start + (entry >>> 3)] |= (long) value << (entry << 3);
        }

        @Override
        void putCards(long[] into, int start, int entry, long set) {
          long cards = CardSet.of(set, 0) << (entry & 7);
          for (int word = 0; word < 7; word++) {
            into[start + (entry >>> 3) + word] |= Bits.flags(cards >>> (word << 3));
          }
          put(into, start, entry + CardSet.ORDINARY, CardSet.whots(set));
        }
      };

  /** Stores one entry of the observation that starts at that index of the array. */
  abstract void put(T into, int start, int entry, int value);

  /** Stores a flag for each ordinary card, and then the number of Whots. */
  abstract void putCards(T into, int start, int entry, long set);
}
