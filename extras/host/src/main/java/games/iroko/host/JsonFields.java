package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object from outside: a client's message or a saved table. Either may hold secrets, so a
 * refusal names a key and never quotes a value.
 */
final class JsonFields {
  /** The latest time in milliseconds, which JavaScript still holds exactly. */
  static final long LATEST = 999_999_999_999_999L;

  private final Map<?, ?> object;
  private final String code;

  private JsonFields(@Nullable Object value, String code) {
    this.code = code;
    if (!(value instanceof Map<?, ?> members)) {
      throw refusal(code, "that is not a JSON object");
    }
    object = members;
  }

  /** Reads an object, whose every refusal has the given code. */
  static JsonFields parse(String text, String code) {
    try {
      return new JsonFields(Json.read(text), code);
    } catch (IOException e) {
      throw refusal(code, text.isBlank() ? "the text is empty" : "the text is not whole JSON");
    }
  }

  /** Reads what a client sent. */
  static JsonFields ofClient(String message) {
    if (message.length() > OnlineTable.LONGEST_MESSAGE) {
      throw tooLong("message", OnlineTable.LONGEST_MESSAGE);
    }
    return parse(message, "malformed-message");
  }

  static BadInputException tooLong(String what, int limit) {
    return new BadInputException(
        Message.of(
            "too-long",
            "a " + what + " may have at most " + limit + " characters",
            "what",
            what,
            "limit",
            limit));
  }

  List<String> keys() {
    return Lists.map(List.copyOf(object.keySet()), Object::toString);
  }

  /** This object without one key. */
  Map<String, Object> without(String key) {
    Map<String, Object> rest = new LinkedHashMap<>();
    object.forEach((name, value) -> rest.put(name.toString(), value));
    rest.remove(key);
    return rest;
  }

  boolean has(String key) {
    return object.containsKey(key);
  }

  String text(String key) {
    return value(key, String.class, "text");
  }

  String text(String key, String otherwise) {
    return has(key) ? text(key) : otherwise;
  }

  /** A share, a seal or a token, in lower case. */
  String hex(String key) {
    String digits = text(key).toLowerCase(Locale.ROOT);
    if (digits.length() != 64
        || !digits.chars().allMatch(c -> "0123456789abcdef".indexOf(c) >= 0)) {
      throw wrong(key, "64 hex digits");
    }
    return digits;
  }

  boolean flag(String key) {
    return value(key, Boolean.class, "true or false");
  }

  boolean flag(String key, boolean otherwise) {
    return has(key) ? flag(key) : otherwise;
  }

  long number(String key, long min, long max) {
    if (object.get(key) instanceof Long number && number >= min && number <= max) {
      return number;
    }
    throw wrong(key, "a whole number from " + min + " to " + max);
  }

  /** A number from 0 up, which is 0 if it is missing. */
  int count(String key) {
    return has(key) ? (int) number(key, 0, Integer.MAX_VALUE) : 0;
  }

  /** A time in milliseconds, or null if it is missing. */
  @Nullable Long time(String key) {
    return has(key) ? number(key, -LATEST, LATEST) : null;
  }

  JsonFields object(String key) {
    return new JsonFields(value(key, Map.class, "an object"), code);
  }

  List<JsonFields> objects(String key) {
    return Lists.map(list(key, Map.class, "objects"), each -> new JsonFields(each, code));
  }

  /** A list whose items all have one type, which the words name. */
  <T> List<T> list(String key, Class<T> type, String words) {
    List<?> items = value(key, List.class, "a list of " + words);
    if (!items.stream().allMatch(type::isInstance)) {
      throw wrong(key, "a list of " + words);
    }
    return Lists.cast(items, type);
  }

  private <T> T value(String key, Class<T> type, String kind) {
    Object value = object.get(key);
    if (!type.isInstance(value)) {
      throw wrong(key, kind);
    }
    return type.cast(value);
  }

  BadInputException wrong(String key, String kind) {
    return refusal(code, Text.quote(key) + " must be " + kind);
  }

  private static BadInputException refusal(String code, String cause) {
    return new BadInputException(Message.of(code, cause));
  }
}
