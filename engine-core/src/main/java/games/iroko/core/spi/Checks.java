package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Simulator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** Checks numbers and words from outside, and refuses the wrong ones by name. */
public final class Checks {
  private Checks() {}

  /**
   * The constant that a word spells.
   *
   * @param what such as "a shape", for the refusal
   */
  public static <E extends Enum<E>> E constant(String word, E[] constants, String what) {
    List<String> choices = new ArrayList<>();
    for (E constant : constants) {
      if (Text.word(constant).equals(word)) {
        return constant;
      }
      choices.add(Text.word(constant));
    }
    throw unknown(word, what, choices);
  }

  /** Reads a whole number in a range, or refuses it by name. */
  public static long number(String name, String word, long min, long max) {
    try {
      return within(name, Long.parseLong(word), min, max);
    } catch (NumberFormatException e) {
      throw outside(name, word, Text.quote(word), min, max);
    }
  }

  /** Returns a value that is in a range, or refuses it by name. */
  public static long within(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw outside(name, Long.toString(value), Long.toString(value), min, max);
    }
    return value;
  }

  private static BadInputException outside(
      String name, String value, String shown, long min, long max) {
    String range = max == Long.MAX_VALUE && min >= 0 ? min + " up" : min + " to " + max;
    return new BadInputException(
        Message.of(
            "out-of-range",
            name + " must be a whole number from " + range + ", not " + shown,
            "what",
            name,
            "text",
            value,
            "min",
            Long.toString(min),
            "max",
            Long.toString(max)));
  }

  /** The refusal "x is not a game; choose whot or whyo", where {@code what} is "a game". */
  public static BadInputException unknown(String word, String what, Collection<?> choices) {
    List<String> all = choices.stream().map(Object::toString).collect(Collectors.toList());
    int last = all.size() - 1;
    String choose =
        last < 0
            ? "there are none"
            : "choose "
                + Text.join(", ", all.subList(0, last))
                + (last > 0 ? " or " : "")
                + all.get(last);
    return new BadInputException(
        Message.of(
            "unknown-word",
            Text.quote(word) + " is not " + what + "; " + choose,
            "text",
            word,
            "what",
            what,
            "choices",
            all));
  }

  /** Returns the bound of a random draw, or refuses one that is not positive. */
  public static int bound(int bound) {
    if (bound <= 0) {
      throw new BadInputException("a draw needs a positive bound, not " + bound);
    }
    return bound;
  }

  /** Refuses one more move in a game that has lasted as long as any may. */
  public static void goesOn(int moves) {
    if (moves >= Simulator.MOST_MOVES) {
      throw new BadInputException(
          "the game has not ended after a million moves; turn() must come to give -1");
    }
  }

  /** Returns the format of some stored text, or refuses one of a later release. */
  public static long readable(String what, long format, int newest) {
    if (format > newest) {
      throw new BadInputException(
          Message.of(
              "newer-format",
              what
                  + " has format "
                  + format
                  + ", which needs a newer Iroko; this one reads formats up to "
                  + newest,
              "format",
              format,
              "newest",
              newest));
    }
    return format;
  }
}
