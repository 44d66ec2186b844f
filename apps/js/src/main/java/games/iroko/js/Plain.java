package games.iroko.js;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Hands the engine's plain data to JavaScript as its own objects, arrays and values. */
final class Plain {
  private Plain() {}

  /** Anything but a map, list, number or boolean goes as its text. */
  static JSObject of(Object data) {
    if (data instanceof String text) {
      return JSString.valueOf(text);
    }
    if (data instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    if (data instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    if (data instanceof List<?> items) {
      return each(items, item -> item);
    }
    if (data instanceof Map<?, ?> members) {
      JSMapLike<JSObject> object = JSObjects.create();
      members.forEach((key, value) -> object.set(key.toString(), of(value)));
      return object;
    }
    return JSString.valueOf(data.toString());
  }

  /** An array of the data of each item. */
  static <T> JSObject each(List<? extends T> items, Function<T, Object> data) {
    JSArray<JSObject> array = new JSArray<>();
    for (T item : items) {
      array.push(of(data.apply(item)));
    }
    return array;
  }
}
