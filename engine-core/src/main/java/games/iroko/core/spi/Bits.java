package games.iroko.core.spi;

import games.iroko.core.Dice;
import games.iroko.core.base.SetBits;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Masks of action ids: bit i stands for item i. */
public final class Bits {
  private Bits() {}

  /** The index of the set bit that has {@code rank} set bits below it, which must exist. */
  public static int nth(long mask, int rank) {
    return SetBits.nth(mask, rank);
  }

  /** The running counts of a mask: byte i holds the number of set bits in bytes 0 to i. */
  public static long counts(long mask) {
    return SetBits.counts(mask);
  }

  /**
   * Like {@link #nth(long, int)}, and faster, for a caller that keeps the mask's {@link #counts}.
   */
  public static int nth(long mask, long counts, int rank) {
    return SetBits.nth(mask, counts, rank);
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
  }
}
