package games.iroko.host;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.ToNumberPolicy;
import com.google.gson.reflect.TypeToken;
import games.iroko.core.record.Guest;
import java.util.Map;
import java.util.random.RandomGenerator;

/** What a Java client puts around a {@link Guest}. */
final class Wire {
  private static final Gson GSON =
      new GsonBuilder().setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE).create();
  private static final TypeToken<Map<String, Object>> MAP = new TypeToken<>() {};

  private Wire() {}

  static String write(Map<String, ?> message) {
    return GSON.toJson(message);
  }

  static Map<String, Object> read(String text) {
    return GSON.fromJson(text, MAP);
  }

  /** A guest whose share comes from a seed, so that a test deals the same cards each time. */
  static Guest guest(String token, RandomGenerator random) {
    return Guest.of(token, Lobby.secret(random));
  }
}
