package games.iroko.core.spi;

import games.iroko.core.Move;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Builds <em>plain data</em>: the maps, lists, strings, numbers and booleans that every JSON
 * library writes alike.
 */
public final class Data {
  private Data() {}

  /**
   * A new map of keys, each followed by its value. Collections and maps are copied. An empty
   * optional leaves its key out, since JSON libraries differ over null. An enum constant goes as
   * its {@link Text#word word}, and anything else but a number or a boolean as its text.
   */
  public static Map<String, Object> of(Object... keysAndValues) {
    return with(new Members(keysAndValues.length / 2), keysAndValues);
  }

  /** Adds such keys and values to a map, and returns it. */
  public static Map<String, Object> with(Map<String, Object> data, Object... keysAndValues) {
    if (keysAndValues.length % 2 != 0) {
      throw new IllegalArgumentException(
          "the key " + keysAndValues[keysAndValues.length - 1] + " has no value");
    }
    for (int i = 0; i < keysAndValues.length; i += 2) {
      Object value = keysAndValues[i + 1];
      if (value instanceof Optional<?> optional) {
        value = optional.orElse(null);
      } else if (value instanceof OptionalInt optional) {
        value = optional.isPresent() ? optional.getAsInt() : null;
      }
      if (value != null) {
        data.put(keysAndValues[i].toString(), plain(value));
      }
    }
    return data;
  }

  /** Only the JDK's plainest classes will do: Gson writes an anonymous list as null. */
  /** The new map that is written, piece by piece. */
  public static Map<String, Object> written(Consumer<DataWriter> writing) {
    DataTree tree = new DataTree();
    writing.accept(tree);
    return (Members) tree.top.get(0);
  }

  /** Plain data of up to 64 levels, or a view's, as JSON. */
  public static String json(Object data) {
    JsonText text = new JsonText();
    if (data instanceof View view) {
      view.write(text);
    } else {
      text.whole("", data);
    }
    return text.json.toString();
  }

  private static Object plain(Object value) {
    if (value instanceof String || value instanceof Integer || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Double number) {
      // JSON has no NaN or infinity, and a typed client reads 5.0 as no integer.
      double finite =
          number.isNaN() ? 0 : Math.max(-Double.MAX_VALUE, Math.min(number, Double.MAX_VALUE));
      return finite == (long) finite && Math.abs(finite) < 1e15
          ? (Object) (long) finite
          : (Object) finite;
    }

    if (value instanceof Number) {
      return value;
    }
    if (value instanceof Collection<?> items) {
      List<Object> list = new ArrayList<>(items.size());
      for (Object item : items) {
        list.add(plain(item));
      }
      return list;
    }
    if (value instanceof Map<?, ?> members) {
      Map<String, Object> map = new LinkedHashMap<>();
      for (Map.Entry<?, ?> member : members.entrySet()) {
        map.put(member.getKey().toString(), plain(member.getValue()));
      }
      return map;
    }
    return value instanceof Enum<?> constant && !(value instanceof Move)
        ? Text.word(constant)
        : value.toString();
  }

  /** What a function gives for each of that many seats. */
  public static <T> List<T> bySeat(int seats, IntFunction<T> each) {
    List<T> values = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      values.add(each.apply(seat));
    }
    return values;
  }
}
