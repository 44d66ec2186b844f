package games.iroko.core.base;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Cuts text into words as people type them, and joins it again. */
public final class Words {
  private Words() {}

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
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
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
    List<String> texts = new ArrayList<>();
    for (Object item : items) {
      texts.add(item.toString());
    }
    return String.join(separator, texts);
  }

  /** A constant as text formats spell it: {@code LAST_MOVER} is {@code last-mover}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
