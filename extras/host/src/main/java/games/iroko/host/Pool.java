package games.iroko.host;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Keeps one copy of each value for as long as something uses it. A game's compiled rules can be
 * larger than a whole table, and every restored table would otherwise have its own.
 */
final class Pool<T> {
  private final Map<T, WeakReference<T>> copies = new WeakHashMap<>();

  /** The copy in use that equals this value, or else the value itself. */
  synchronized T shared(T value) {
    WeakReference<T> known = copies.get(value);
    T copy = known == null ? null : known.get();
    if (copy != null) {
      return copy;
    }
    copies.put(value, new WeakReference<>(value));
    return value;
  }
}
