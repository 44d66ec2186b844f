package games.iroko.core.base;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Finds a game's provider where {@code ServiceLoader} cannot. A jar that joins several others may
 * keep only one service file of each name. So a game also names its provider in {@code
 * META-INF/iroko/NAME}, which no other game has.
 */
public final class Providers {
  private Providers() {}

  /** The provider that the game of that name declares, if there is one and it has that type. */
  public static <T> Optional<T> ofGame(String name, Class<T> type) {
    if (name.isEmpty() || !name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '-')) {
      return Optional.empty();
    }
    try (InputStream in = Providers.class.getResourceAsStream("/META-INF/iroko/" + name)) {
      if (in == null) {
        return Optional.empty();
      }
      String line =
          new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)).readLine();
      Object provider = Class.forName(String.valueOf(line).trim()).getConstructor().newInstance();
      return type.isInstance(provider) ? Optional.of(type.cast(provider)) : Optional.empty();
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(
          "the provider of "
              + name
              + " is not in this jar under its own name; merge the service files, as Shade's ServicesResourceTransformer does",
          e);
    }
  }
}
