package games.iroko.core.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An unmodifiable list whose items are worked out when it is first read. */
public final class LazyList<T> extends AbstractList<T> implements RandomAccess {
  private final Supplier<List<T>> source;
  private volatile @Nullable List<T> items;

  /** A list of what the source gives, which must always be the same. */
  public LazyList(Supplier<List<T>> source) {
    this.source = source;
  }

  private List<T> items() {
    List<T> known = items;
    if (known == null) {
      known = source.get();
      items = known;
    }
    return known;
  }

  @Override
  public T get(int index) {
    return items().get(index);
  }

  @Override
  public int size() {
    return items().size();
  }
}
