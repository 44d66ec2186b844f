package games.iroko.core.spi;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Cuts text into words as people type them, joins it again, and makes it safe to show. */
public final class Text {
  private static final int LONGEST_QUOTE = 60;

  private static final String[] SMALL = new String[128];

  static {
    Arrays.setAll(SMALL, Integer::toString);
  }

  private Text() {}

  /** A number in digits. The small ones are kept, as a view's text has many. */
  public static String of(int number) {
    return number >= 0 && number < SMALL.length ? SMALL[number] : Integer.toString(number);
  }

  /**
   * Splits text into lower-case words. Any kind of dash reads as a hyphen, and space beside {@code
   * =}, {@code ,} or {@code /} does not split.
   */
  public static List<String> words(String text) {
    requireNonNull(text, "text");
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = Character.toLowerCase(text.charAt(i));
      if (isSpace(c)) {
        gap = word.length() > 0;
        continue;
      }
      if (gap && !joins(c) && !joins(word.charAt(word.length() - 1))) {
        words.add(word.toString());
        word.setLength(0);
      }
      gap = false;
      word.append((c >= '\u2010' && c <= '\u2015') || c == '\u2212' ? '-' : c);
    }
    if (word.length() > 0) {
      words.add(word.toString());
    }
    return words;
  }

  private static boolean joins(char c) {
    return c == '=' || c == ',' || c == '/';
  }

  /** Whether a character is space of any kind, the no-break and invisible ones included. */
  public static boolean isSpace(char c) {
    return (c <= ' ' || c > '~')
        && (Character.isWhitespace(c)
            || Character.isSpaceChar(c)
            || Character.getType(c) == Character.FORMAT);
  }

  /** The parts between the separators, empty ones included. */
  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to = text.indexOf(separator); to >= 0; to = text.indexOf(separator, from)) {
      parts.add(text.substring(from, to));
      from = to + 1;
    }
    parts.add(text.substring(from));
    return parts;
  }

  /** The items with commas between them, or {@code -} for none. */
  public static String commas(Collection<?> items) {
    return items.isEmpty() ? "-" : join(",", items);
  }

  /** The items with a separator between them. */
  public static String join(String separator, Collection<?> items) {
    StringJoiner text = new StringJoiner(separator);
    for (Object item : items) {
      text.add(item.toString());
    }
    return text.toString();
  }

  /** A constant as text formats spell it: {@code LAST_MOVER} is {@code last-mover}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A word of a text format as a label shows it: {@code last-card} is "Last card". */
  public static String label(String word) {
    String spaced = word.replace('-', ' ');
    return spaced.isEmpty() ? "" : Character.toUpperCase(spaced.charAt(0)) + spaced.substring(1);
  }

  /** A user's word as a message shows it: in quotes, and cut if it is long. */
  public static String quote(String word) {
    return "'" + cut(word, LONGEST_QUOTE) + "'";
  }

  /** At most that many characters of a text, and three dots if there were more. */
  public static String cut(String text, int most) {
    boolean fits = text.length() <= most || text.codePointCount(0, text.length()) <= most;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
  }

  /**
   * The text with each character that could break a line, steer a terminal or reorder text written
   * as a backslash, a {@code u} and four hex digits. So is half a surrogate pair.
   */
  public static String printable(String text) {
    int plain = 0;
    while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      boolean steers = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
      if (Character.isISOControl(c) || steers || (c >= 0xD800 && c <= 0xDFFF)) {
        safe.append(escaped((char) c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** A character as a backslash, a {@code u} and four hex digits. */
  public static String escaped(char c) {
    return "\\u" + Integer.toHexString(0x10000 | c).substring(1);
  }

  /**
   * The class and message of what someone else's code threw, even if asking for them throws too.
   */
  public static String failure(Throwable thrown) {
    try {
      return thrown.toString().trim();
    } catch (Throwable again) {
      return thrown.getClass().getName();
    }
  }
}
