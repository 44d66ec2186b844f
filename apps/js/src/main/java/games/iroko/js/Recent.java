package games.iroko.js;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps a few immutable values that are slow to make, and that JavaScript names again and again.
 */
final class Recent<V> {
  private static final int MOST = 64;

  /** Counts the times that a name may have come to mean something else. */
  private static int changes;

  private final Map<String, V> values = new HashMap<>();
  private int changesSeen;

  /** Forgets every value, since a rule has been defined. */
  static void forgetAll() {
    changes++;
  }

  V get(String name, Supplier<V> maker) {
    if (values.size() > MOST || changesSeen != changes) {
      changesSeen = changes;
      values.clear();
    }
    // A maker can run a rule's hook, which may ask for another value.
    V known = values.get(name);
    V value = known == null ? maker.get() : known;
    values.put(name, value);
    return value;
  }
}
