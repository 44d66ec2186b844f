package games.iroko.core.spi;

import games.iroko.core.base.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Builds the plain data of a game's own views and events.
 *
 * @since 0.2.0
 */
public final class Data {
  private Data() {}

  /**
   * A new map of keys, each followed by its value. Collections and maps are copied, an empty
   * optional leaves its key out, a constant goes as its word, and anything else but a number or
   * boolean as its text.
   */
  public static Map<String, Object> of(Object... keysAndValues) {
    return Plain.map(keysAndValues);
  }

  /** Adds such keys and values to a map, and returns it. */
  public static Map<String, Object> with(Map<String, Object> data, Object... keysAndValues) {
    data.putAll(of(keysAndValues));
    return data;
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
