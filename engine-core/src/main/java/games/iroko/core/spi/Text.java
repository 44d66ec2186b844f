package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.base.Escapes;
import games.iroko.core.base.Words;
import games.iroko.core.internal.Checks;
import java.util.Collection;
import java.util.List;

/** Reads text as people type it, and words the refusals. */
public final class Text {
  private Text() {}

  /**
   * Splits text into lower-case words. Any kind of dash reads as a hyphen, and space beside {@code
   * =}, {@code ,} or {@code /} does not split.
   */
  public static List<String> words(String text) {
    return Words.words(text);
  }

  /** Whether a character is space of any kind, the no-break and invisible ones included. */
  public static boolean isSpace(char c) {
    return Words.isSpace(c);
  }

  /** The parts between the separators, empty ones included. */
  public static List<String> split(String text, char separator) {
    return Words.split(text, separator);
  }

  /** The items with commas between them, or {@code -} for none. */
  public static String commas(Collection<?> items) {
    return Words.commas(items);
  }

  /** The items with a separator between them. */
  public static String join(String separator, Collection<?> items) {
    return Words.join(separator, items);
  }

  /** A constant as text formats spell it: {@code LAST_MOVER} is {@code last-mover}. */
  public static String word(Enum<?> constant) {
    return Words.word(constant);
  }

  /**
   * The constant that a word spells.
   *
   * @param what such as "a shape", for the refusal
   */
  public static <E extends Enum<E>> E constant(String word, E[] constants, String what) {
    return Checks.constant(word, constants, what);
  }

  /** Reads a whole number in a range, or refuses it by name. */
  public static long number(String name, String word, long min, long max) {
    return Checks.number(name, word, min, max);
  }

  /** Returns a value that is in a range, or refuses it by name. */
  public static long within(String name, long value, long min, long max) {
    return Checks.within(name, value, min, max);
  }

  /** The refusal "x is not a game; choose whot or whyo". */
  public static BadInputException unknown(String word, String what, Collection<?> choices) {
    return Checks.unknown(word, what, choices);
  }

  /** A user's word as a message shows it: in quotes, and cut if it is long. */
  public static String quote(String word) {
    return Escapes.quote(word);
  }

  /**
   * The text with each character that could break a line, steer a terminal or reorder text written
   * as a backslash, a {@code u} and four hex digits. So is half a surrogate pair.
   */
  public static String printable(String text) {
    return Escapes.printable(text);
  }

  /**
   * The class and message of what someone else's code threw, even if asking for them throws too.
   *
   * @since 0.2.0
   */
  public static String failure(Throwable thrown) {
    try {
      return thrown.toString().trim();
    } catch (Throwable again) {
      return thrown.getClass().getName();
    }
  }
}
