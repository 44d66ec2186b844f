package games.iroko.core.spi;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One house rule: its name, its values as text, and the words that a form shows for it. Immutable.
 */
public final class Option {
  private final String name;
  private final String meaning;
  private final String standard;
  private final List<String> choices;
  private final int min;
  private final int max;
  private final String label;
  private final Map<String, String> labels;

  private Option(
      String name, String meaning, String standard, List<String> choices, int min, int max) {
    this.name = name;
    this.meaning = meaning;
    this.standard = standard;
    this.choices = List.copyOf(choices);
    this.min = min;
    this.max = max;
    this.label = Text.label(name);
    this.labels = Map.of();
  }

  private Option(Option option, String label, Map<String, String> labels) {
    this.name = option.name;
    this.meaning = option.meaning;
    this.standard = option.standard;
    this.choices = option.choices;
    this.min = option.min;
    this.max = option.max;
    this.label = label;
    this.labels = labels;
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
    return choice(name, standard ? "on" : "off", List.of("on", "off"), meaning)
        .withChoiceLabel("on", "Yes")
        .withChoiceLabel("off", "No");
  }

  /** An option that takes a whole number in a range. */
  public static Option number(String name, int standard, int min, int max, String meaning) {
    return new Option(name, meaning, Integer.toString(standard), List.of(), min, max);
  }

  /** This option with another {@link #label()}. */
  @CheckReturnValue
  public Option withLabel(String words) {
    return new Option(this, words, labels);
  }

  /**
   * This option with another label for one of its choices.
   *
   * @throws games.iroko.core.BadInputException if it has no such choice
   */
  @CheckReturnValue
  public Option withChoiceLabel(String choice, String words) {
    Map<String, String> more = new HashMap<>(labels);
    more.put(checked(choice), words);
    return new Option(this, label, more);
  }

  /** What a form calls the option, such as "Cards each". By default, its name in words. */
  public String label() {
    return label;
  }

  /** A new map of each choice to what a form calls it. By default, that is the choice in words. */
  public Map<String, String> choiceLabels() {
    Map<String, String> all = new LinkedHashMap<>();
    for (String choice : choices) {
      all.put(choice, labels.getOrDefault(choice, Text.label(choice)));
    }
    return all;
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
