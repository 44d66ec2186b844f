package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The {@code key=value} words of a position, view, event or player. Read each key that you know,
 * then call {@link #refuseUnread()}. Every method refuses bad text with a {@link
 * BadInputException}.
 */
public final class Fields {
  private final Map<String, String> values = new LinkedHashMap<>();
  private final Set<String> known = new LinkedHashSet<>();
  private final String what;

  private Fields(String what) {
    this.what = what;
  }

  /**
   * Splits text into fields.
   *
   * @param what what a key is, such as "a field of a whyo position", for refusals
   */
  public static Fields parse(String text, String what) {
    Fields fields = new Fields(what);
    for (String word : Text.words(text)) {
      int equals = word.indexOf('=');
      if (equals < 0) {
        throw new BadInputException(
            Message.of(
                "not-a-field",
                Text.quote(word) + " is not " + what + "; write key=value",
                "text",
                word));
      }
      String key = word.substring(0, equals);
      if (fields.values.put(key, word.substring(equals + 1)) != null) {
        throw new BadInputException(
            Message.of("field-twice", Text.quote(key) + " is given twice", "key", key));
      }
    }
    return fields;
  }

  /** The value of a key that must be there. */
  public String text(String key) {
    if (!values.containsKey(key)) {
      throw new BadInputException(
          Message.of("field-missing", key + "= is missing; it is required as " + what, "key", key));
    }
    return text(key, "");
  }

  /** The value of a key, or a default. */
  public String text(String key, String otherwise) {
    known.add(key);
    return values.getOrDefault(key, otherwise);
  }

  /** A whole number in a range, or a default, which need not be in it. */
  public int number(String key, int otherwise, int min, int max) {
    String value = text(key, "");
    return values.containsKey(key) ? (int) Checks.number(key, value, min, max) : otherwise;
  }

  /** Whole numbers from 0 to {@code max} with commas between them, as many as the default has. */
  public int[] numbers(String key, String otherwise, int max) {
    List<String> words = Text.split(text(key, otherwise), ',');
    int[] numbers = new int[Text.split(otherwise, ',').size()];
    if (words.size() != numbers.length) {
      throw new BadInputException(
          Message.of(
              "wrong-length",
              key + " needs " + numbers.length + " numbers, not " + words.size(),
              "key",
              key,
              "expected",
              numbers.length,
              "found",
              words.size()));
    }
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (int) Checks.number("each of " + key, words.get(i), 0, max);
    }
    return numbers;
  }

  /** A seat, or -1 for {@code -}, or a default. */
  public int seat(String key, int otherwise, int seats) {
    return text(key, "").equals("-") ? -1 : number(key, otherwise, 0, seats - 1);
  }

  /** A seat as {@link #seat} reads it. */
  public static String seatText(int seat) {
    return seat < 0 ? "-" : Text.of(seat);
  }

  /** Whether the value is {@code yes}. The default is {@code no}. */
  public boolean yes(String key) {
    String value = text(key, "no");
    if (!value.equals("yes") && !value.equals("no")) {
      throw Checks.unknown(value, "a value of " + key, List.of("yes", "no"));
    }
    return value.equals("yes");
  }

  Map<String, String> unread() {
    Map<String, String> unread = new LinkedHashMap<>(values);
    unread.keySet().removeAll(known);
    return unread;
  }

  /** Refuses any key that was not asked for, naming those that were. */
  public void refuseUnread() {
    for (String key : values.keySet()) {
      if (!known.contains(key)) {
        throw Checks.unknown(key, what, known);
      }
    }
  }
}
