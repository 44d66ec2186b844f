package games.iroko.core.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The providers of one service. Threads can have different class loaders, so each new loader is
 * searched when its thread first asks, and what it has is then known to every thread.
 *
 * @param <T> the service
 */
public final class Services<T> {
  private final Function<ClassLoader, Iterable<T>> search;
  private final Map<ClassLoader, Boolean> searched = new WeakHashMap<>();
  private List<T> found = List.of();

  /** Takes the call of {@code ServiceLoader.load}, which must stand in the module that uses it. */
  public Services(Function<ClassLoader, Iterable<T>> search) {
    this.search = search;
  }

  /** One provider of each class, in the order in which they were found. */
  public synchronized List<T> all() {
    add(Services.class.getClassLoader());
    add(Thread.currentThread().getContextClassLoader());
    return found;
  }

  private void add(@Nullable ClassLoader loader) {
    if (loader == null || searched.containsKey(loader)) {
      return;
    }
    List<T> more = new ArrayList<>(found);
    for (T provider : search.apply(loader)) {
      if (more.stream().noneMatch(known -> known.getClass().equals(provider.getClass()))) {
        more.add(provider);
      }
    }
    found = List.copyOf(more);
    searched.put(loader, true);
  }
}
