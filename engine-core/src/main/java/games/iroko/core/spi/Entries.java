package games.iroko.core.spi;

import games.iroko.core.Simulator;

/**
 * A way to store the entries of an observation, so that a game lays them out once for {@link
 * Simulator#observe} and {@link Simulator#observeBytes}. An entry that is not stored must be zero
 * already.
 *
 * @param <T> the array that holds them
 */
public abstract class Entries<T> {
  /** An entry to a float. */
  public static final Entries<float[]> FLOATS =
      new Entries<>() {
        @Override
        public void put(float[] into, int start, int entry, int value) {
          into[start + entry] = value;
        }

        @Override
        public void putFlags(float[] into, int start, int entry, long flags, int value) {
          for (long rest = flags; rest != 0; rest &= rest - 1) {
            into[start + entry + Long.numberOfTrailingZeros(rest)] = value;
          }
        }
      };

  /** Eight entries to a long, so that the flags take seven writes and no branch. */
  public static final Entries<long[]> BYTES =
      new Entries<>() {
        @Override
        public void put(long[] into, int start, int entry, int value) {
          into[start + (entry >>> 3)] |= (long) value << (entry << 3);
        }

        @Override
        public void putFlags(long[] into, int start, int entry, long flags, int value) {
          long shifted = flags << (entry & 7);
          for (int word = 0; word < 7; word++) {
            into[start + (entry >>> 3) + word] |= value * Bits.flags(shifted >>> (word << 3));
          }
        }
      };

  private Entries() {}

  /** Stores one entry of the observation that starts at that index of the array. */
  public abstract void put(T into, int start, int entry, int value);

  /** Stores 49 entries from that one on: the value for each of the low 49 bits that is set. */
  public abstract void putFlags(T into, int start, int entry, long flags, int value);
}
