package games.iroko.core.spi;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A value for each option of a rule book. Immutable. Its {@code toString()} is rules text that
 * names only what differs from {@code standard}.
 */
public final class Settings {
  private final RuleBook book;
  private final Map<String, String> values;
  private final String text;

  Settings(RuleBook book, Map<String, String> values) {
    this.book = book;
    this.values = values;
    StringBuilder words = new StringBuilder(book.name());
    for (Option option : book.options()) {
      if (!isStandard(option)) {
        words.append(' ').append(option.name()).append('=').append(get(option));
      }
    }
    this.text = words.toString();
  }

  /** The settings of a game, and through them its rule book. */
  public static Settings of(Game<?> game) {
    return game.settings();
  }

  /** The rule book whose options these are. */
  public RuleBook book() {
    return book;
  }

  /** An option's value as text. */
  public String get(Option option) {
    return values.getOrDefault(option.name(), option.standard());
  }

  /** The constant that an option has. */
  public <E extends Enum<E>> E get(Option option, E[] constants) {
    return constants[option.choices().indexOf(get(option))];
  }

  /** The number that an option has. */
  public int number(Option option) {
    return Integer.parseInt(get(option));
  }

  /** The words of an option that takes {@link Option#several several}, in order. */
  public List<String> words(Option option) {
    return isStandard(option) ? List.of() : List.copyOf(Text.split(get(option), ','));
  }

  /** Whether an option has the value that the standard rules give it. */
  public boolean isStandard(Option option) {
    return get(option).equals(option.standard());
  }

  /** Whether an option is {@code on}. */
  public boolean isOn(Option option) {
    return get(option).equals("on");
  }

  /**
   * These settings with one value changed.
   *
   * @param value text, a number, a constant, or a boolean for {@code on} and {@code off}
   * @throws BadInputException if the option does not take it
   */
  @CheckReturnValue
  public Settings with(Option option, Object value) {
    String word = requireNonNull(value, option.name()).toString();
    if (value instanceof Boolean on) {
      word = on ? "on" : "off";
    } else if (value instanceof Enum<?> constant) {
      word = Text.word(constant);
    }
    Map<String, String> changed = new HashMap<>(values);
    changed.put(option.name(), option.checked(word));
    return new Settings(book, changed);
  }

  /** Every option with its value, range, labels and meaning, and the presets, as new plain data. */
  public Map<String, Object> data() {
    return Data.of(
        "rules",
        text,
        "game",
        book.name(),
        "options",
        book.options().stream().map(this::data).collect(Collectors.toList()),
        "presets",
        book.presets(),
        "presetMeanings",
        book.presetMeanings());
  }

  private Map<String, Object> data(Option option) {
    Map<String, Object> data =
        Data.of(
            "name",
            option.name(),
            "value",
            get(option),
            "default",
            option.standard(),
            "meaning",
            option.meaning(),
            "label",
            option.label());
    data.putAll(
        option.choices().isEmpty()
            ? Data.of("min", option.min(), "max", option.max())
            : Data.of(
                "choices",
                option.choices(),
                "choiceLabels",
                option.choiceLabels(),
                "several",
                option.several()));
    return data;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Settings that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
