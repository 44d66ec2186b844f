package games.iroko.core.spi;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.base.Lists;
import games.iroko.core.base.Plain;
import games.iroko.core.base.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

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
      if (!get(option).equals(option.standard())) {
        words.append(' ').append(option.name()).append('=').append(get(option));
      }
    }
    this.text = words.toString();
  }

  /**
   * The settings of a game, and through them its rule book.
   *
   * @throws BadInputException if the game is no {@link Holder}, and no provider has its name
   * @since 0.2.0
   */
  public static Settings of(Game<?> game) {
    return find(game)
        .orElseThrow(
            () -> new BadInputException("no provider has the rule book of " + game.name()));
  }

  /**
   * Like {@link #of}, but empty for a game whose rule book cannot be found.
   *
   * @since 0.2.0
   */
  public static Optional<Settings> find(Game<?> game) {
    if (game instanceof Holder holder) {
      return Optional.of(holder.settings());
    }
    if (game instanceof OpenGame open) {
      return Optional.of(open.settings);
    }
    for (RuleBook book : Games.ruleBooks()) {
      if (book.name().equals(game.name())) {
        return Optional.of(book.parse(game.toString()));
      }
    }
    return Optional.empty();
  }

  /**
   * The rule book whose options these are.
   *
   * @since 0.2.0
   */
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
  public Settings with(Option option, Object value) {
    String word = requireNonNull(value, option.name()).toString();
    if (value instanceof Boolean on) {
      word = on ? "on" : "off";
    } else if (value instanceof Enum<?> constant) {
      word = Words.word(constant);
    }
    Map<String, String> changed = new HashMap<>(values);
    changed.put(option.name(), option.checked(word));
    return new Settings(book, changed);
  }

  /**
   * Every option with its value, range and meaning, and the presets, as new plain data.
   *
   * @since 0.2.0
   */
  public Map<String, Object> data() {
    return Plain.map(
        "rules",
        text,
        "game",
        book.name(),
        "options",
        Lists.map(book.options(), this::data),
        "presets",
        book.presets());
  }

  private Map<String, Object> data(Option option) {
    Map<String, Object> data =
        Plain.map(
            "name",
            option.name(),
            "value",
            get(option),
            "default",
            option.standard(),
            "meaning",
            option.meaning());
    data.putAll(
        option.choices().isEmpty()
            ? Plain.map("min", option.min(), "max", option.max())
            : Plain.map("choices", option.choices()));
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

  /**
   * A game that keeps its settings, so that {@link Settings#of} need not look for them.
   *
   * @since 0.2.0
   */
  public interface Holder {
    /** The value of each of the game's options. */
    Settings settings();
  }
}
