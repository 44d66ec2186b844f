package games.iroko.host;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A JSON object from outside: a client's message or a saved table. Either may hold secrets, so a
 * refusal names a key and never quotes a value.
 */
final class JsonFields {
  private static final Gson GSON =
      new GsonBuilder().setStrictness(Strictness.STRICT).disableHtmlEscaping().create();

  private final JsonObject object;
  private final String code;

  private JsonFields(JsonElement element, String code) {
    this.code = code;
    if (!element.isJsonObject()) {
      throw refusal(code, "that is not a JSON object");
    }
    object = element.getAsJsonObject();
  }

  static String write(Map<String, ?> data) {
    return GSON.toJson(data);
  }

  /** Reads an object, whose every refusal has the given code. */
  static JsonFields parse(String text, String code) {
    try {
      JsonElement element = GSON.fromJson(text, JsonElement.class);
      if (element == null) {
        throw refusal(code, "the text is empty");
      }
      return new JsonFields(element, code);
    } catch (JsonParseException e) {
      throw refusal(code, "the text is not whole JSON");
    }
  }

  boolean has(String key) {
    return object.has(key) && !object.get(key).isJsonNull();
  }

  String text(String key) {
    return value(key, JsonPrimitive::isString, "text").getAsString();
  }

  /** A share or a seal, in lower case. */
  String hex(String key) {
    String digits = text(key).toLowerCase(Locale.ROOT);
    if (digits.length() != 64 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw wrong(key, "64 hex digits");
    }
    return digits;
  }

  boolean flag(String key) {
    return value(key, JsonPrimitive::isBoolean, "true or false").getAsBoolean();
  }

  long number(String key, long min, long max) {
    String kind = "a whole number from " + min + " to " + max;
    double number = value(key, JsonPrimitive::isNumber, kind).getAsDouble();
    if (number < (double) min || number > (double) max || number != Math.rint(number)) {
      throw wrong(key, kind);
    }
    return (long) number;
  }

  List<JsonFields> objects(String key, int size) {
    if (!has(key) || !object.get(key).isJsonArray() || object.getAsJsonArray(key).size() != size) {
      throw wrong(key, "a list of " + size);
    }
    return object.getAsJsonArray(key).asList().stream()
        .map(each -> new JsonFields(each, code))
        .toList();
  }

  private JsonPrimitive value(String key, Predicate<JsonPrimitive> fits, String kind) {
    if (object.get(key) instanceof JsonPrimitive value && fits.test(value)) {
      return value;
    }
    throw wrong(key, kind);
  }

  BadInputException wrong(String key, String kind) {
    return refusal(code, "'" + key + "' must be " + kind);
  }

  private static BadInputException refusal(String code, String cause) {
    return new BadInputException(Message.of(code, cause));
  }
}
