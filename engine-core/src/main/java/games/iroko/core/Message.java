package games.iroko.core;

import static java.util.Objects.requireNonNull;

import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Something that a player is told: a stable code and its arguments, from which a client can say it
 * in any language. Immutable; {@code toString()} is the English, which may change.
 */
public final class Message implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_ARGUMENT = 200;

  private final String code;
  private final String english;
  private final LinkedHashMap<String, Object> arguments;

  private Message(String code, String english, Map<String, Object> arguments) {
    this.code = code;
    this.english = english;
    this.arguments = new LinkedHashMap<>(arguments);
    // A refusal goes back to whoever sent the words, and must not grow with them.
    for (Map.Entry<String, Object> argument : this.arguments.entrySet()) {
      if (argument.getValue() instanceof String text && !argument.getKey().equals("file")) {
        argument.setValue(Text.cut(text, LONGEST_ARGUMENT));
      }
    }
  }

  /**
   * A message, with any control characters of its English escaped.
   *
   * @param arguments names, each followed by its value
   */
  public static Message of(String code, String english, Object... arguments) {
    requireNonNull(code, "code");
    return new Message(code, Text.printable(english), Data.of(arguments));
  }

  /** This message with other English and more arguments, such as where its cause stands. */
  @CheckReturnValue
  public Message within(String wider, Object... more) {
    Map<String, Object> all = arguments();
    all.putAll(Data.of(more));
    return new Message(code, Text.printable(wider), all);
  }

  /** What is said, such as {@code not-in-hand}. Later releases add codes, and change none. */
  public String code() {
    return code;
  }

  /** A new map of the arguments. They hold up to 200 characters as typed, so show them as text. */
  public Map<String, Object> arguments() {
    Map<String, Object> copy = new LinkedHashMap<>();
    for (Map.Entry<String, Object> argument : arguments.entrySet()) {
      copy.putAll(Data.of(argument.getKey(), argument.getValue()));
    }
    return copy;
  }

  /** The {@code code}, {@code arguments} and English {@code text}, as new plain data. */
  public Map<String, Object> data() {
    return Data.of("code", code, "arguments", arguments, "text", english);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Message that && data().equals(that.data());
  }

  @Override
  public int hashCode() {
    return english.hashCode();
  }

  @Override
  public String toString() {
    return english;
  }
}
