package games.iroko.js;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps a few immutable values that are slow to make, and that JavaScript names again and again.
 */
final class Recent<V> {
  private static final int MOST = 64;

  private final Map<String, V> values = new HashMap<>();

  V get(String name, Supplier<V> maker) {
    if (values.size() > MOST) {
      values.clear();
    }
    return values.computeIfAbsent(name, unknown -> maker.get());
  }
}
