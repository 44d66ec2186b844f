package games.iroko.core.spi;

import games.iroko.core.Dice;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/** Masks of action ids: bit i stands for item i. */
public final class Bits {
  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = 0x8080808080808080L;

  /** At {@code 8 * byte + rank}, the index of that set bit of that byte. */
  private static final byte[] IN_BYTE = new byte[256 * 8];

  private static final long[] FLAGS = new long[256];

  static {
    for (int value = 0; value < 256; value++) {
      int rank = 0;
      for (int rest = value; rest != 0; rest &= rest - 1) {
        IN_BYTE[8 * value + rank++] = (byte) Integer.numberOfTrailingZeros(rest);
        FLAGS[value] |= 1L << (8 * Integer.numberOfTrailingZeros(rest));
      }
    }
  }

  private Bits() {}

  /** The index of the set bit that has {@code rank} set bits below it, which must exist. */
  public static int nth(long mask, int rank) {
    return nth(mask, counts(mask), rank);
  }

  /** The running counts of a mask: byte i holds the number of set bits in bytes 0 to i. */
  public static long counts(long mask) {
    long counts = mask - ((mask >>> 1) & 0x5555555555555555L);
    counts = (counts & 0x3333333333333333L) + ((counts >>> 2) & 0x3333333333333333L);
    return ((counts + (counts >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * ONES;
  }

  /**
   * Like {@link #nth(long, int)}, and faster, for a caller that keeps the mask's {@link #counts}.
   */
  public static int nth(long mask, long counts, int rank) {
    // A byte's top bit survives the subtraction if its running count is at most the rank.
    int shift = Long.bitCount(((rank * ONES | TOPS) - counts) & TOPS) << 3;
    int below = (int) ((counts << 8) >>> shift); // Only its low three bits are used.
    return shift + IN_BYTE[(((int) (mask >>> shift) & 0xFF) << 3) | ((rank - below) & 7)];
  }

  /** The low eight bits of a mask as eight bytes: byte i is 1 if bit i is set, and otherwise 0. */
  public static long flags(long mask) {
    return FLAGS[(int) mask & 0xFF];
  }

  /** The index of a uniformly random set bit of a mask that has one. */
  public static int random(long mask, Dice dice) {
    return nth(mask, dice.below(Long.bitCount(mask)));
  }

  /** The items whose bits are set, in order, as an unmodifiable list that copies nothing. */
  public static <T> List<T> select(long mask, List<T> items) {
    return new Selection<>(mask, items);
  }

  private static final class Selection<T> extends AbstractList<T> implements RandomAccess {
    private final long mask;
    private final List<T> items;

    Selection(long mask, List<T> items) {
      this.mask = mask;
      this.items = items;
    }

    @Override
    public T get(int index) {
      return items.get(nth(mask, Objects.checkIndex(index, size())));
    }

    @Override
    public int size() {
      return Long.bitCount(mask);
    }

    @Override
    public Iterator<T> iterator() {
      return new Iterator<>() {
        private long rest = mask;

        @Override
        public boolean hasNext() {
          return rest != 0;
        }

        @Override
        public T next() {
          if (rest == 0) {
            throw new NoSuchElementException();
          }
          T item = items.get(Long.numberOfTrailingZeros(rest));
          rest &= rest - 1;
          return item;
        }
      };
    }
  }
}
