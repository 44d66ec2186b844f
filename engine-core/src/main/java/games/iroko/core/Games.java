package games.iroko.core;

import games.iroko.core.spi.Checks;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Services;
import games.iroko.core.spi.Text;
import games.iroko.core.spi.ViewText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Finds the games on the class path or module path by name. */
public final class Games {
  private static final Services<Game.Provider> PROVIDERS =
      new Services<>(loader -> ServiceLoader.load(Game.Provider.class, loader));

  private Games() {}

  /**
   * Reads rules text, such as {@code whot classic players=4}.
   *
   * @throws BadInputException if the game, a preset, an option or a value is unknown
   */
  public static Game<?> parse(String rules) {
    List<String> words = Text.words(rules);
    String name = words.isEmpty() ? "" : words.get(0);
    Game.Provider provider =
        provider(name).orElseThrow(() -> Checks.unknown(name, "a game", byName().keySet()));
    return provider.game(provider.ruleBook().parse(rules));
  }

  /** The provider of the game with that lower-case name. */
  public static Optional<Game.Provider> provider(String name) {
    Game.Provider listed = byName().get(name);
    return listed == null ? shippedWithIroko(name) : Optional.of(listed);
  }

  /**
   * A build that joins several jars keeps only one of their service files, unless it is told to
   * merge them. Iroko's own games survive that, because the name of the provider's class follows
   * from the name of the game.
   */
  private static Optional<Game.Provider> shippedWithIroko(String name) {
    try {
      return Optional.of(
          Class.forName("games.iroko." + name + ".ai.Registration")
              .asSubclass(Game.Provider.class)
              .getConstructor()
              .newInstance());
    } catch (ReflectiveOperationException noSuchGame) {
      return Optional.empty();
    }
  }

  /**
   * Reads the text of a view of any game.
   *
   * @throws BadInputException if it is malformed or impossible
   */
  public static View parseView(String text) {
    return parse(ViewText.rules(text)).parseView(text);
  }

  /** The rule book of every game, in order of name. */
  public static List<RuleBook> ruleBooks() {
    List<RuleBook> books = new ArrayList<>();
    for (Game.Provider provider : byName().values()) {
      books.add(provider.ruleBook());
    }
    return List.copyOf(books);
  }

  private static Map<String, Game.Provider> byName() {
    Map<String, Game.Provider> providers = new TreeMap<>();
    for (Game.Provider provider : PROVIDERS.all()) {
      providers.put(provider.ruleBook().name(), provider);
    }
    return providers;
  }
}
