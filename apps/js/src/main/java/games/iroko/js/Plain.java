package games.iroko.js;

import games.iroko.core.View;
import games.iroko.core.spi.DataWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Hands the engine's plain data to JavaScript as its own objects, arrays and values. */
final class Plain implements DataWriter {
  /** The objects and arrays that hold the open one, from the outermost on. */
  private final JSArray<JSObject> around = new JSArray<>();

  private JSObject open = new JSArray<>();
  private boolean inList = true;

  private Plain() {}

  /** A view's data, with no Java map in between. */
  static JSObject of(View view) {
    Plain plain = new Plain();
    view.write(plain);
    return array(plain.open).get(0);
  }

  @JSBody(params = "open", script = "return open;")
  private static native JSArray<JSObject> array(JSObject open);

  @JSBody(params = "open", script = "return open;")
  private static native JSMapLike<JSObject> object(JSObject open);

  private void put(String key, JSObject value) {
    if (inList) {
      array(open).push(value);
    } else {
      object(open).set(key, value);
    }
  }

  private void enter(String key, JSObject inner, boolean isList) {
    put(key, inner);
    around.push(open);
    open = inner;
    inList = isList;
  }

  @Override
  public void text(String key, String value) {
    put(key, JSString.valueOf(value));
  }

  @Override
  public void number(String key, int value) {
    put(key, JSNumber.valueOf(value));
  }

  @Override
  public void flag(String key, boolean value) {
    put(key, JSBoolean.valueOf(value));
  }

  @Override
  public void whole(String key, Object value) {
    put(key, of(value));
  }

  @Override
  public void map(String key) {
    enter(key, JSObjects.create(), false);
  }

  @Override
  public void list(String key) {
    enter(key, new JSArray<>(), true);
  }

  @Override
  public void end() {
    open = around.pop();
    inList = JSArray.isArray(open);
  }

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
