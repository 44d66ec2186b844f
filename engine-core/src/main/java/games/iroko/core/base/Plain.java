package games.iroko.core.base;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Makes the maps, lists, strings, numbers and booleans that any JSON library writes alike. */
public final class Plain {
  private Plain() {}

  /**
   * A new map of keys, each followed by its value. An empty optional leaves its key out, since
   * libraries differ over null. A constant goes as its word, and anything unknown as its text.
   */
  public static Map<String, Object> map(Object... keysAndValues) {
    if (keysAndValues.length % 2 != 0) {
      throw new IllegalArgumentException(
          "the key " + keysAndValues[keysAndValues.length - 1] + " has no value");
    }
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      Object value = keysAndValues[i + 1];
      if (value instanceof Optional<?> optional) {
        value = optional.orElse(null);
      } else if (value instanceof OptionalInt optional) {
        value = optional.isPresent() ? optional.getAsInt() : null;
      }
      if (value != null) {
        map.put(keysAndValues[i].toString(), of(value));
      }
    }
    return map;
  }

  /** Only the JDK's plainest classes will do: Gson writes an anonymous list as null. */
  private static Object of(Object value) {
    if (value instanceof Double number) {
      // JSON has no NaN or infinity, and a typed client reads 5.0 as no integer.
      double finite =
          number.isNaN() ? 0 : Math.max(-Double.MAX_VALUE, Math.min(number, Double.MAX_VALUE));
      return finite == (long) finite && Math.abs(finite) < 1e15
          ? (Object) (long) finite
          : (Object) finite;
    }
    if (value instanceof Number || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Collection<?> items) {
      List<Object> list = new ArrayList<>();
      for (Object item : items) {
        list.add(of(item));
      }
      return list;
    }
    if (value instanceof Map<?, ?> members) {
      Map<String, Object> map = new LinkedHashMap<>();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        map.put(member.getKey().toString(), of(member.getValue()));
      }
      return map;
    }
    return value instanceof Enum<?> constant ? Words.word(constant) : value.toString();
  }
}
