package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The frame of every event's text, {@code KIND FIELDS}. It keeps what a later release has added, so
 * that an installed client can go on.
 */
public final class EventFrame {
  /** The sentence of an event whose kind is not known. */
  public static final String UNKNOWN_SENTENCE =
      "Something happened that needs a newer Iroko to tell.";

  private static final String KIND = "kind";

  private final Fields fields;
  private final Map<String, String> unknown = new LinkedHashMap<>();

  private EventFrame(Fields fields) {
    this.fields = fields;
  }

  /**
   * Splits an event's text.
   *
   * @throws BadInputException if it is not a word and then {@code key=value} words
   */
  public static EventFrame parse(String text) {
    Fields fields = Fields.parse(KIND + "=" + text, "a field of this event");
    String kind = fields.text(KIND);
    if (kind.isEmpty() || !kind.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '-')) {
      throw new BadInputException(
          Text.quote(text) + " is not an event: that is a word, then fields");
    }
    return new EventFrame(fields);
  }

  /** The kind among these, or else {@code unknownKind}. */
  public <E extends Enum<E>> E kind(E[] kinds, E unknownKind) {
    return constant(KIND, kinds, unknownKind).orElse(unknownKind);
  }

  /** The constant that a field names. It is empty if the field is missing or its word unknown. */
  public <E extends Enum<E>> Optional<E> constant(String key, E[] constants) {
    return constant(key, constants, null);
  }

  private <E extends Enum<E>> Optional<E> constant(String key, E[] constants, @Nullable E except) {
    String word = fields.text(key, "");
    for (E constant : constants) {
      if (constant != except && Text.word(constant).equals(word)) {
        return Optional.of(constant);
      }
    }
    if (!word.isEmpty()) {
      unknown.put(key, Text.printable(word));
    }
    return Optional.empty();
  }

  /** The fields, for the game to read its own from. */
  public Fields fields() {
    return fields;
  }

  /** Once the game has read its own fields, the value of {@link Event#unknown()}. */
  public Map<String, String> unknown() {
    for (Map.Entry<String, String> field : fields.unread().entrySet()) {
      unknown.put(Text.printable(field.getKey()), Text.printable(field.getValue()));
    }
    return Collections.unmodifiableMap(unknown);
  }

  /** Frames an event's own fields, each of which begins with a space. */
  public static String write(Event event, String own) {
    StringBuilder text =
        new StringBuilder(event.unknown().getOrDefault(KIND, Text.word(event.kind()))).append(own);
    for (Map.Entry<String, String> field : event.unknown().entrySet()) {
      if (!field.getKey().equals(KIND)) {
        text.append(' ').append(field.getKey()).append('=').append(field.getValue());
      }
    }
    return text.toString();
  }
}
