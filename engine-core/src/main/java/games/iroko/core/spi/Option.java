package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One house rule: its name, its values as text, and the words that a form shows for it. Immutable.
 */
public final class Option {
  private static final String NONE = "none";

  private final String name;
  private final String meaning;
  private final String standard;
  private final List<String> choices;
  private final int min;
  private final int max;
  private final String label;
  private final Map<String, String> labels;

  /** For an option that takes several words at once: those there are now, each with its meaning. */
  private final @Nullable Supplier<Map<String, String>> several;

  private Option(
      String name,
      String meaning,
      String standard,
      List<String> choices,
      int min,
      int max,
      @Nullable Supplier<Map<String, String>> several) {
    this.several = several;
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
    this.several = option.several;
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
    return new Option(name, meaning, standard, choices, 0, 0, null);
  }

  /**
   * An option that takes {@code none}, or any of some words with commas between them, in an order
   * that matters.
   *
   * @param words gives the words that there are now, each with its meaning
   */
  public static Option several(String name, Supplier<Map<String, String>> words, String meaning) {
    return new Option(name, meaning, NONE, List.of(), 0, 0, words);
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
    return new Option(name, meaning, Integer.toString(standard), List.of(), min, max, null);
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
    for (String choice : choices()) {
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
    if (several == null) {
      return choices;
    }
    List<String> all = new ArrayList<>(List.of(NONE));
    all.addAll(several.get().keySet());
    return Collections.unmodifiableList(all);
  }

  /**
   * For an option that takes {@link #several} words at once, each word with its meaning. Otherwise
   * empty.
   */
  public Optional<Map<String, String>> several() {
    return Optional.ofNullable(several).map(Supplier::get);
  }

  /** The value once rules text has given another, which for most options replaces the first. */
  String after(String old, String given) {
    if (several == null || old.equals(NONE) || given.equals(NONE)) {
      return given;
    }
    Set<String> both = new LinkedHashSet<>(Text.split(old, ','));
    both.addAll(Text.split(given, ','));
    return String.join(",", both);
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
    if (several != null && !value.equals(NONE)) {
      Set<String> known = several.get().keySet();
      List<String> words = Text.split(value, ',');
      for (String word : words) {
        if (!known.contains(word)) {
          throw Checks.unknown(
              word, "registered, or listed on the class path, for " + name + "=", known);
        }
        if (words.indexOf(word) != words.lastIndexOf(word)) {
          throw new BadInputException(
              Message.of("field-twice", Text.quote(word) + " is given twice", "key", word));
        }
      }
    }
    if (several != null) {
      return value;
    }
    if (choices.isEmpty()) {
      return Long.toString(Checks.number(name, value, min, max));
    }
    if (!choices.contains(value)) {
      throw Checks.unknown(value, "a value of " + name, choices);
    }
    return value;
  }
}
