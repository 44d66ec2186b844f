package games.iroko.core.spi;

import java.util.ArrayList;
import java.util.List;

/** One house rule: its name, its values as text, and what it means. Immutable. */
public final class Option {
  private final String name;
  private final String meaning;
  private final String standard;
  private final List<String> choices;
  private final int min;
  private final int max;

  private Option(
      String name, String meaning, String standard, List<String> choices, int min, int max) {
    this.name = name;
    this.meaning = meaning;
    this.standard = standard;
    this.choices = List.copyOf(choices);
    this.min = min;
    this.max = max;
  }

  /** An option that takes one of some words. */
  public static Option choice(String name, String standard, List<String> choices, String meaning) {
    return new Option(name, meaning, standard, choices, 0, 0);
  }

  /** An option that takes one of an enum's constants. The first is the standard one. */
  public static Option choice(String name, Enum<?>[] constants, String meaning) {
    List<String> words = new ArrayList<>();
    for (Enum<?> constant : constants) {
      words.add(Text.word(constant));
    }
    return choice(name, words.get(0), words, meaning);
  }

  /** An option that is {@code on} or {@code off}. */
  public static Option toggle(String name, boolean standard, String meaning) {
    return choice(name, standard ? "on" : "off", List.of("on", "off"), meaning);
  }

  /** An option that takes a whole number in a range. */
  public static Option number(String name, int standard, int min, int max, String meaning) {
    return new Option(name, meaning, Integer.toString(standard), List.of(), min, max);
  }

  /** The name in rules text. */
  public String name() {
    return name;
  }

  /** What the option does, in a sentence or two. */
  public String meaning() {
    return meaning;
  }

  /** The value under standard rules. */
  public String standard() {
    return standard;
  }

  /** The words that it takes, or none if it takes a number. */
  public List<String> choices() {
    return choices;
  }

  /** The lowest number that it takes, if it has no choices. */
  public int min() {
    return min;
  }

  /** The highest number that it takes, if it has no choices. */
  public int max() {
    return max;
  }

  String checked(String value) {
    if (choices.isEmpty()) {
      return Long.toString(Checks.number(name, value, min, max));
    }
    if (!choices.contains(value)) {
      throw Checks.unknown(value, "a value of " + name, choices);
    }
    return value;
  }
}
