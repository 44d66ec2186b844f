package games.iroko.core;

import games.iroko.core.base.Providers;
import games.iroko.core.base.Wording;
import games.iroko.core.base.Words;
import games.iroko.core.spi.RuleBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Finds the games on the class path or module path by name. */
public final class Games {
  private static final Map<String, Game.Provider> PROVIDERS = providers();

  private Games() {}

  /**
   * Reads rules text, such as {@code whot classic players=4}.
   *
   * @throws BadInputException if the game, a preset, an option or a value is unknown
   */
  public static Game<?> parse(String rules) {
    List<String> words = Words.words(rules);
    String name = words.isEmpty() ? "" : words.get(0);
    Game.Provider provider =
        PROVIDERS.containsKey(name)
            ? PROVIDERS.get(name)
            : Providers.ofGame(name, Game.Provider.class).orElse(null);
    if (provider == null) {
      throw new BadInputException(
          Message.of(
              "unknown-word",
              Wording.unknown(name, "a game", PROVIDERS.keySet()),
              "text",
              name,
              "what",
              "a game",
              "choices",
              PROVIDERS.keySet()));
    }
    return provider.game(provider.ruleBook().parse(rules));
  }

  /**
   * Reads the text of a view of any game.
   *
   * @throws BadInputException if it is malformed or impossible
   */
  public static View parseView(String text) {
    int bar = text.indexOf('|');
    if (bar < 0) {
      throw new BadInputException(Wording.notAView(text));
    }
    return parse(text.substring(0, bar)).parseView(text);
  }

  /** The rule book of every game, in order of name. */
  public static List<RuleBook> ruleBooks() {
    List<RuleBook> books = new ArrayList<>();
    for (Game.Provider provider : PROVIDERS.values()) {
      books.add(provider.ruleBook());
    }
    return List.copyOf(books);
  }

  private static Map<String, Game.Provider> providers() {
    Map<String, Game.Provider> providers = new TreeMap<>();
    for (Game.Provider provider : ServiceLoader.load(Game.Provider.class)) {
      providers.put(provider.ruleBook().name(), provider);
    }
    return providers;
  }
}
