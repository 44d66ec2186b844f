package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The syntax of {@code [Name "value"]}, both ways. */
final class Tags {
  static final String FORMAT = "Format";
  static final String RULES = "Rules";
  static final String SEED = "Seed";
  static final String KEY = "Key";
  static final String POSITION = "Position";
  static final String FORFEIT = "Forfeit";
  static final String RESULT = "Result";

  /** With the value {@link #STAR} and above the rules, this says that the moves end in a star. */
  static final String END_MARK = "EndMark";

  static final String STAR = "*";
  static final int MOST_OWN = 250;
  static final int LONGEST_NAME = 100;
  static final int LONGEST_VALUE = 100_000;

  /** In the order in which every release has written them. */
  static final List<String> RESERVED = List.of(FORMAT, RULES, SEED, KEY, POSITION, FORFEIT, RESULT);

  /** Straight, then what word processors make of it. */
  private static final String QUOTES = "\"“”„«»";

  /** A tag as read. */
  static final class Tag {
    final String name;
    final String value;
    final int line;

    Tag(String name, String value, int line) {
      this.name = name;
      this.value = value;
      this.line = line;
    }
  }

  private Tags() {}

  static boolean isReserved(String name) {
    for (String reserved : RESERVED) {
      if (reserved.equalsIgnoreCase(name)) {
        return true;
      }
    }
    return false;
  }

  /** The format's tag that a name is one slip away from. */
  static Optional<String> nearlyReserved(String name) {
    return RESERVED.stream().filter(reserved -> Slips.isSlip(name, reserved)).findFirst();
  }

  static Map<String, String> with(Map<String, String> tags, String name, String value) {
    if (nameEnd(name, 0) != name.length() || isReserved(name)) {
      throw new BadInputException(
          Message.of(
              "bad-tag-name",
              Text.quote(name)
                  + " cannot name a tag: use letters, digits, - and _, and none of "
                  + Text.join(", ", RESERVED),
              "tag",
              name));
    }
    checkLengths(name, value);
    Map<String, String> more = new LinkedHashMap<>(tags);
    more.keySet().removeIf(old -> old.equalsIgnoreCase(name));
    more.put(name, value);
    Checks.within("the number of a record's own tags", more.size(), 0, MOST_OWN);
    return Collections.unmodifiableMap(more);
  }

  private static void checkLengths(String name, String value) {
    Checks.within("the length of a tag's name", name.length(), 1, LONGEST_NAME);
    Checks.within("the length of a tag's value", value.length(), 0, LONGEST_VALUE);
  }

  static String line(String name, String value) {
    return "["
        + name
        + " \""
        + Text.printable(value.replace("\\", "\\\\").replace("\"", "\\\""))
        + "\"]\n";
  }

  /**
   * Reads the tag whose {@code [} is at {@code from}, and returns the index after its {@code ]}.
   */
  static int read(String text, int from, int line, Consumer<Tag> into) {
    int start = skipSpace(text, from + 1);
    int end = nameEnd(text, start);
    String name = text.substring(start, end);
    int open = skipSpace(text, end);
    open =
        text.startsWith(":", open) || text.startsWith("=", open) ? skipSpace(text, open + 1) : open;
    if (!name.isEmpty() && isQuoteAt(text, open)) {
      // Inside straight quotes a curly one is text, so that any value survives being written.
      String closers = text.charAt(open) == '"' ? "\"" : QUOTES;
      StringBuilder value = new StringBuilder();
      int at = open + 1;
      while (at < text.length()) {
        int after = closers.indexOf(text.charAt(at)) < 0 ? text.length() : skipSpace(text, at + 1);
        if (text.startsWith("]", after)) {
          if (swallowsATag(text.substring(open + 1, at))) {
            throw malformed(name);
          }
          checkLengths(name, value.toString());
          into.accept(new Tag(name, value.toString(), line));
          return after + 1;
        }
        at = unescape(text, at, value);
      }
    }
    String sloppy = name.isEmpty() || open == end ? null : sloppyValue(text.substring(open).trim());
    if (sloppy == null || swallowsATag(sloppy)) {
      throw malformed(name);
    }
    checkLengths(name, sloppy);
    into.accept(new Tag(name, sloppy, line));
    return text.length();
  }

  /**
   * Whether a value, as it was typed, has run on into the next tag: a quote that is not escaped
   * follows a bracket or the name of one of the format's tags. Iroko escapes every such quote.
   */
  private static boolean swallowsATag(String typed) {
    boolean bracket = false;
    String word = "";
    for (int at = 0; at < typed.length(); ) {
      char c = typed.charAt(at);
      if (c == '"' && (bracket || isReserved(word))) {
        return true;
      }
      bracket |= c == '[' || c == ']';
      int end = nameEnd(typed, at);
      word = end > at || !Text.isSpace(c) ? typed.substring(at, end) : word;
      at = Math.max(end, at + (c == '\\' ? 2 : 1));
    }
    return false;
  }

  /** The line is not quoted, as it may hold a key. */
  private static BadInputException malformed(String name) {
    return new BadInputException(
        Message.of(
            "malformed-tag",
            (name.isEmpty() ? "a tag" : "the tag " + Text.quote(name))
                + " is malformed; write it as [Name \"value\"]",
            "tag",
            name));
  }

  /**
   * The value in the rest of a line that holds no tidy one, if it has one meaning: it lacks its
   * quotes, one of them or its bracket, or ends in a backslash. It is taken as it stands.
   */
  private static @Nullable String sloppyValue(String rest) {
    boolean bracket = rest.endsWith("]");
    String value = bracket ? rest.substring(0, rest.length() - 1).trim() : rest;
    String quotes =
        value.length() > 1 && value.startsWith("'") && value.endsWith("'") ? "'" : QUOTES;
    int from = !value.isEmpty() && quotes.indexOf(value.charAt(0)) >= 0 ? 1 : 0;
    int to =
        value.length() > from && quotes.indexOf(value.charAt(value.length() - 1)) >= 0
            ? value.length() - 1
            : value.length();
    boolean isClosed = bracket || to < value.length();
    return isClosed && value.indexOf('[') < 0 && value.indexOf(']') < 0
        ? value.substring(from, to)
        : null;
  }

  /**
   * Whether a name and a quote follow the {@code [} at an index, as where two files were joined.
   */
  static boolean startsAt(String text, int from) {
    int end = nameEnd(text, from + 1);
    int open = skipSpace(text, end);
    return end > from + 1 && isQuoteAt(text, open);
  }

  /** Whether one of the format's tags starts at an index, but for its opening bracket. */
  static boolean lacksItsBracket(String text, int from) {
    return startsAt(text, from - 1) && isReserved(text.substring(from, nameEnd(text, from)));
  }

  static boolean isQuoteAt(String text, int at) {
    return at < text.length() && QUOTES.indexOf(text.charAt(at)) >= 0;
  }

  private static int unescape(String text, int at, StringBuilder value) {
    if (text.charAt(at) == '\\' && at + 1 < text.length()) {
      char next = text.charAt(at + 1);
      if (next == '\\' || QUOTES.indexOf(next) >= 0) {
        value.append(next);
        return at + 2;
      }
      int code = next == 'u' ? hex(text, at + 2) : -1;
      if (code >= 0) {
        value.append((char) code);
        return at + 6;
      }
    }
    value.append(text.charAt(at));
    return at + 1;
  }

  static int hex(String text, int from) {
    int code = 0;
    for (int at = from; at < from + 4; at++) {
      int digit = at < text.length() ? Character.digit(text.charAt(at), 16) : -1;
      if (digit < 0) {
        return -1;
      }
      code = 16 * code + digit;
    }
    return code;
  }

  static int nameEnd(String text, int from) {
    int at = from;
    while (at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || "-_".indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return at;
  }

  static int skipSpace(String text, int from) {
    int at = from;
    while (at < text.length() && Text.isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
