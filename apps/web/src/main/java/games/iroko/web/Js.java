package games.iroko.web;

import java.util.List;
import java.util.Map;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Hands the engine's plain data to JavaScript as its own objects, arrays and values. */
final class Js {
  private Js() {}

  static JSObject of(Object plain) {
    if (plain instanceof Map<?, ?> members) {
      JSMapLike<JSObject> object = JSObjects.createWithoutProto();
      members.forEach((key, value) -> object.set(key.toString(), of(value)));
      return object;
    }
    if (plain instanceof List<?> items) {
      JSArray<JSObject> array = new JSArray<>();
      items.forEach(item -> array.push(of(item)));
      return array;
    }
    if (plain instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    return plain instanceof Boolean flag
        ? JSBoolean.valueOf(flag)
        : JSString.valueOf(plain.toString());
  }
}
