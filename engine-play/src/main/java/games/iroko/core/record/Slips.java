package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Optional;

/** Finds where someone plainly meant to set a game up, in words that would set nothing. */
final class Slips {

  private static final List<String> NAMES_FOR_RULES =
      List.of("rule", "ruleset", "houserules", "variant", "preset", "options");

  private final Draft draft;
  private final Game<?> game;

  Slips(Draft draft, Game<?> game) {
    this.draft = draft;
    this.game = game;
  }

  /** The format's tag that this name and value were meant for, if any. */
  Optional<String> meant(String name, String value) {
    String key = plain(name);
    String words = String.join(" ", Text.words(value));
    words = words.startsWith(game.name() + " ") ? words.substring(game.name().length() + 1) : words;
    if (NAMES_FOR_RULES.contains(key) && changesRules(words, false)) {
      return Optional.of(Tags.RULES);
    }
    Optional<String> meant = Tags.nearlyReserved(name).filter(this::isLacking);
    meant = meant.isPresent() ? meant : setting(key, words);
    int equals = words.indexOf('=');
    return meant.isPresent() || equals < 0
        ? meant
        : setting(plain(words.substring(0, equals)), words.substring(equals + 1));
  }

  private boolean isLacking(String tag) {
    return (tag.equals(Tags.SEED) || tag.equals(Tags.KEY))
        ? game.usesChance() && draft.find(Tags.SEED) == null && draft.find(Tags.KEY) == null
        : draft.find(tag) == null;
  }

  /** The tag in which {@code key=value} belongs, unless the game has that value already. */
  private Optional<String> setting(String key, String value) {
    boolean describes = game.settings().book().isEverydayWord(key);
    for (Option option : game.settings().book().options()) {
      boolean isNamed = plain(option.name()).equals(key);
      if ((isNamed || (!describes && isSlip(key, plain(option.name()))))
          && changesRules(option.name() + "=" + value, isNamed && !describes)) {
        return Optional.of(Tags.RULES);
      }
    }
    if (describes || draft.find(Tags.POSITION) != null) {
      return Optional.empty();
    }
    String start = " " + game.start(Chance.seeded(0)) + " ";
    return start.contains(" " + key + "=") && !start.contains(" " + key + "=" + value + " ")
        ? Optional.of(Tags.POSITION)
        : Optional.empty();
  }

  private boolean changesRules(String words, boolean ifRefused) {
    try {
      return !game.settings().book().parse(game + " " + words).equals(game.settings());
    } catch (BadInputException noRules) {
      return ifRefused;
    }
  }

  private static String plain(String name) {
    return lower(name).replace("-", "").replace("_", "");
  }

  /**
   * Letter by letter, because {@code String} makes two letters of İ on the JVM and one in a
   * browser.
   */
  private static String lower(String word) {
    StringBuilder lower = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      lower.append(Character.toLowerCase(word.charAt(i)));
    }
    return lower.toString();
  }

  /** Whether two words differ, letter case aside, by at most one letter or a swap of two. */
  static boolean isSlip(String typed, String meant) {
    int same = 0;
    while (typed.regionMatches(true, same, meant, same, 1)) {
      same++;
    }
    String a = lower(typed.substring(same)) + "  ";
    String b = lower(meant.substring(same)) + "  ";
    boolean swapped =
        a.charAt(0) == b.charAt(1)
            && a.charAt(1) == b.charAt(0)
            && a.substring(2).equals(b.substring(2));
    return swapped
        || a.substring(1).equals(b)
        || a.equals(b.substring(1))
        || a.substring(1).equals(b.substring(1));
  }
}
