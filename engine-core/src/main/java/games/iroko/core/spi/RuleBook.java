package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game's name, options and presets, from which its rules text is read. Immutable. */
public final class RuleBook {
  /** The newest format that every game reads. */
  public static final int COMMON_FORMAT = 3;

  private final String name;
  private final List<Option> options;
  private final Map<String, String> presets;
  private final Map<String, String> meanings;
  private final List<String> everydayWords;
  private final int newestFormat;

  private RuleBook(
      String name,
      List<Option> options,
      Map<String, String> presets,
      Map<String, String> meanings,
      List<String> everydayWords,
      int newestFormat) {
    this.everydayWords = everydayWords;
    this.newestFormat = newestFormat;
    this.name = name;
    this.options = options;
    this.presets = presets;
    this.meanings = meanings;
  }

  /** A rule book whose only preset is {@code standard}. */
  public static RuleBook of(String name, Option... options) {
    return new RuleBook(
        name, List.of(options), Map.of("standard", ""), Map.of(), List.of(), COMMON_FORMAT);
  }

  /** This book with one more preset, given as the words of rules text that it stands for. */
  @CheckReturnValue
  public RuleBook withPreset(String preset, String words) {
    return new RuleBook(
        name, options, with(presets, preset, words), meanings, everydayWords, newestFormat);
  }

  /**
   * This book with a sentence that tells a player what one of its presets is.
   *
   * @throws BadInputException if it has no such preset
   */
  @CheckReturnValue
  public RuleBook withPresetMeaning(String preset, String meaning) {
    if (!presets.containsKey(preset)) {
      throw Checks.unknown(preset, "a preset of " + name, presets.keySet());
    }
    return new RuleBook(
        name, options, presets, with(meanings, preset, meaning), everydayWords, newestFormat);
  }

  /**
   * This book with the names of those options and position fields that people also use to describe
   * a game. In a typed record, a tag such as {@code [Round "3"]} is then not taken for a misplaced
   * setting.
   */
  @CheckReturnValue
  public RuleBook withEverydayWords(String... names) {
    return new RuleBook(name, options, presets, meanings, List.of(names), newestFormat);
  }

  /** This book for a game that reads and writes records and views up to that format. */
  @CheckReturnValue
  public RuleBook withNewestFormat(int format) {
    return new RuleBook(name, options, presets, meanings, everydayWords, format);
  }

  /** Whether a name is one of the {@link #withEverydayWords everyday words}. */
  public boolean isEverydayWord(String word) {
    return everydayWords.contains(word);
  }

  /** The newest format of records and views that this game reads. */
  public int newestFormat() {
    return newestFormat;
  }

  private static Map<String, String> with(Map<String, String> map, String key, String value) {
    Map<String, String> more = new LinkedHashMap<>(map);
    more.put(key, value);
    return Collections.unmodifiableMap(more);
  }

  /** The game's name. */
  public String name() {
    return name;
  }

  /** The options, in the order that rules text writes them. */
  public List<Option> options() {
    return options;
  }

  /** Each preset, with the words that it stands for. */
  public Map<String, String> presets() {
    return presets;
  }

  /** Each preset that has a meaning, with that sentence. */
  public Map<String, String> presetMeanings() {
    return meanings;
  }

  /**
   * Reads the game's name, then presets and {@code option=value} words, later ones winning.
   *
   * @throws BadInputException for another game's name, or an unknown preset, option or value
   */
  public Settings parse(String text) {
    List<String> words = Text.words(text);
    if (words.isEmpty() || !words.get(0).equals(name)) {
      throw new BadInputException(
          Message.of(
              "other-rules",
              "rules of " + name + " start with that word, unlike " + Text.quote(text),
              "rules",
              text,
              "expected",
              name));
    }
    return apply(new Settings(this, Map.of()), words.subList(1, words.size()));
  }

  /** Returns settings of this book, and refuses those of any other. */
  public Settings own(Settings settings) {
    if (settings.book() != this) {
      throw new BadInputException("'" + settings + "' are not rules of " + name);
    }
    return settings;
  }

  private Settings apply(Settings from, List<String> words) {
    Settings settings = from;
    for (String word : words) {
      int equals = word.indexOf('=');
      String preset = presets.get(word);
      if (equals >= 0) {
        Option option = option(word.substring(0, equals));
        settings =
            settings.with(option, option.after(settings.get(option), word.substring(equals + 1)));
      } else if (preset != null) {
        settings = apply(settings, Text.words(preset));
      } else {
        List<String> choices = new ArrayList<>(presets.keySet());
        choices.add("an option=value");
        throw Checks.unknown(word, "a preset of " + name, choices);
      }
    }
    return settings;
  }

  private Option option(String word) {
    List<String> names = new ArrayList<>();
    for (Option option : options) {
      if (option.name().equals(word)) {
        return option;
      }
      names.add(option.name());
    }
    throw Checks.unknown(word, "an option of " + name, names);
  }
}
