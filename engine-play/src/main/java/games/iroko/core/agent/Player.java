package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.internal.StandIns;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A named factory of agents. A run makes one agent for each seat and game, on any of its threads.
 *
 * @param <V> the view that its agents need
 */
public final class Player<V extends View> {
  private static final String RANDOM = "random";

  private final String name;
  private final Supplier<? extends Agent<V>> factory;

  /** The text that {@link #named} made this player from, or empty for one that was made in code. */
  private final String recipe;

  /** The rules that it was made for, or empty if its moves do not depend on them. */
  private final String rules;

  private Player(String name, Supplier<? extends Agent<V>> factory, String recipe, String rules) {
    this.name = name;
    this.factory = factory;
    this.recipe = recipe;
    this.rules = rules;
  }

  /** A player of your own. */
  public static <V extends View> Player<V> of(String name, Supplier<? extends Agent<V>> factory) {
    return new Player<>(name, factory, "", "");
  }

  /**
   * A player that takes a policy's best move {@code percentBest} times in 100, and otherwise a
   * random candidate. Runs play it on the simulator, which is many times faster than through views.
   */
  public static Player<View> ofPolicy(
      String name, int percentBest, Supplier<? extends Policy> policy) {
    Checks.within("percentBest", percentBest, 0, 100);
    return of(name, () -> new PolicyAgent(policy.get(), percentBest));
  }

  /** The player {@code random}, which picks uniformly among the legal moves of any game. */
  public static Player<View> random() {
    return new Player<>(RANDOM, () -> RandomAgent.STANDARD, RANDOM, "");
  }

  /** A uniformly random player under another name, which draws on a stream of its own. */
  public static Player<View> random(String name) {
    return of(name, () -> RandomAgent.OWN_STREAM);
  }

  /**
   * Finds a player by name, with any options after colons: {@code expert:positions=50000}.
   *
   * @throws BadInputException if the game has no such player, or the player no such option
   */
  public static Player<View> named(Game<?> game, String text) {
    int colon = (text + ":").indexOf(':');
    String name = String.join(" ", Text.words(text.substring(0, colon)));
    String optionText = text.substring(colon).replace(':', ' ').replace(',', ' ');
    String what = "an option of " + name;
    // A bare word is first tried as a key, so that the refusal can name the player's options.
    Fields options =
        Fields.parse(
            String.join(
                " ",
                Lists.map(Text.words(optionText), word -> word.contains("=") ? word : word + "=")),
            what);
    Player<View> found = find(game, name, options);
    options.refuseUnread();
    Fields.parse(optionText, what);
    String label = String.join(":", Text.words(name + " " + optionText));
    return label.equals(RANDOM)
        ? found
        : new Player<>(label, found.factory, label, game.toString());
  }

  private static Player<View> find(Game<?> game, String name, Fields options) {
    if (name.equals(RANDOM)) {
      return random();
    }
    for (Provider provider : providers(game)) {
      if (provider.names(game).contains(name)) {
        return provider.player(game, name, options);
      }
    }
    throw Checks.unknown(name, "a player of " + game.name(), names(game));
  }

  /** The names that {@link #named} knows for a game. */
  public static List<String> names(Game<?> game) {
    Set<String> names = new LinkedHashSet<>(List.of(RANDOM));
    for (Provider provider : providers(game)) {
      names.addAll(provider.names(game));
    }
    return List.copyOf(names);
  }

  /** The game's own provider comes first, so that no other jar can take the name of its players. */
  private static List<Provider> providers(Game<?> game) {
    List<Provider> providers = new ArrayList<>(Services.ALL);
    if (Games.provider(game.name()).orElse(null) instanceof Provider own) {
      providers.removeIf(listed -> listed.getClass().equals(own.getClass()));
      providers.add(0, own);
    }
    return providers;
  }

  /**
   * This player under another name, with lapses: {@code percent} moves in 100 are the careless
   * player's. That makes a level of any strength between the two.
   */
  @CheckReturnValue
  public Player<V> withLapses(String newName, int percent, Player<? super V> careless) {
    Checks.within("percent", percent, 0, 100);
    requireNonNull(careless, "careless");
    return of(
        newName,
        () -> {
          Agent<V> usual = newAgent();
          Agent<? super V> lapse = careless.newAgent();
          return turn ->
              percent > 0 && turn.view().legalMoves().size() > 1 && turn.dice().below(100) < percent
                  ? lapse.decide(turn).withNote(Notes.LAPSE)
                  : usual.decide(turn);
        });
  }

  /** The name under which results are reported. */
  public String name() {
    return name;
  }

  /**
   * Whether this player declares that it is the one which {@link #named} makes from that text, such
   * as {@code random} or {@code hard}. A run may then play its games on a faster path. A player
   * made in code declares nothing, whatever its name; it gets the same dice, so one that wraps
   * another makes the same moves.
   */
  public boolean is(String text) {
    return !recipe.isEmpty() && recipe.equals(text);
  }

  /** Makes an agent for one seat in one game. */
  public Agent<V> newAgent() {
    return factory.get();
  }

  /** Players from {@link #named} are equal if their text and rules are. Others need one factory. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Player<?> that
        && name.equals(that.name)
        && recipe.equals(that.recipe)
        && rules.equals(that.rules)
        && (!recipe.isEmpty() || factory.equals(that.factory));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  /** A service through which {@link #named} finds players, so that a bot is one more jar. */
  public interface Provider {
    /** The lower-case names of the players that it has for a game; often none. */
    List<String> names(Game<?> game);

    /** The player with one of those names. Options that it does not read are refused. */
    Player<View> player(Game<?> game, String name, Fields options);
  }

  /** Loaded on first use. */
  private static final class Services {
    static final List<Provider> ALL = load();

    private static List<Provider> load() {
      List<Provider> all = new ArrayList<>();
      for (Provider provider : ServiceLoader.load(Provider.class)) {
        all.add(provider);
      }
      all.sort(Comparator.comparing(provider -> provider instanceof StandIns));
      return all;
    }
  }
}
