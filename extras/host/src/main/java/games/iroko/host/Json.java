package games.iroko.host;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import games.iroko.core.Chance;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/* * Reads JSON as plain data. Only Gson's streams are used, as TeaVM cannot compile its reflection.
 */
final class Json {
  private Json() {}

  /** A hash of plain data. The order of keys does not count, as a database may change it. */
  static int hash(Object value) {
    long hash = 0;
    // Telling that a value is no map and no list is slower than all the rest.
    if (value instanceof String || value instanceof Number || value instanceof Boolean) {
      hash = value.toString().hashCode();
    } else if (value instanceof Map<?, ?> members) {
      long[] sum = {0};
      members.forEach((key, member) -> sum[0] += Chance.mix(hash(key), hash(member)));
      hash = sum[0];
    } else if (value instanceof List<?> items) {
      for (Object item : items) {
        hash = Chance.mix(hash, hash(item));
      }
    } else {
      hash = value.toString().hashCode();
    }
    return (int) hash;
  }

  /**
   * The one value in a text. A whole number is a {@code Long}, and a key whose value is null is
   * left out.
   */
  static Object read(String text) throws IOException {
    JsonReader in = new JsonReader(new StringReader(text));
    in.setStrictness(Strictness.STRICT);
    Object value = read(in);
    if (in.peek() != JsonToken.END_DOCUMENT) {
      throw new IOException("more follows");
    }
    return value;
  }

  private static Object read(JsonReader in) throws IOException {
    switch (in.peek()) {
      case BEGIN_OBJECT -> {
        Map<String, Object> members = new LinkedHashMap<>();
        for (in.beginObject(); in.hasNext(); ) {
          members.put(in.nextName(), read(in));
        }
        in.endObject();
        members.values().removeIf(JsonToken.NULL::equals);
        return members;
      }
      case BEGIN_ARRAY -> {
        List<Object> items = new ArrayList<>();
        for (in.beginArray(); in.hasNext(); ) {
          items.add(read(in));
        }
        in.endArray();
        return items;
      }
      case NUMBER -> {
        double number = Double.parseDouble(in.nextString());
        return number == Math.rint(number) && Math.abs(number) < 1e15
            ? (Object) (long) number
            : (Object) number;
      }
      case BOOLEAN -> {
        return in.nextBoolean();
      }
      case NULL -> {
        in.nextNull();
        return JsonToken.NULL;
      }
      default -> {
        return in.nextString();
      }
    }
  }
}
