package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.base.Lists;
import games.iroko.core.base.Providers;
import games.iroko.core.base.Words;
import games.iroko.core.internal.Checks;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * A named factory of agents. A run makes one agent for each seat and game, on any of its threads.
 *
 * @param <V> the view that its agents need
 */
public final class Player<V extends View> {
  private static final Player<View> RANDOM = of("random", () -> RandomAgent.STANDARD);

  private final String name;
  private final Supplier<? extends Agent<V>> factory;

  private Player(String name, Supplier<? extends Agent<V>> factory) {
    this.name = name;
    this.factory = factory;
  }

  /** A player of your own. */
  public static <V extends View> Player<V> of(String name, Supplier<? extends Agent<V>> factory) {
    return new Player<>(name, factory);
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
    return RANDOM;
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
    String name = String.join(" ", Words.words(text.substring(0, colon)));
    String optionText = text.substring(colon).replace(':', ' ').replace(',', ' ');
    String what = "an option of " + name;
    // A bare word is first tried as a key, so that the refusal can name the player's options.
    Fields options =
        Fields.parse(
            String.join(
                " ",
                Lists.map(Words.words(optionText), word -> word.contains("=") ? word : word + "=")),
            what);
    Player<View> found = find(game, name, options);
    options.refuseUnread();
    Fields.parse(optionText, what);
    String label = String.join(":", Words.words(name + " " + optionText));
    return label.equals(found.name) ? found : of(label, found.factory);
  }

  private static Player<View> find(Game<?> game, String name, Fields options) {
    if (name.equals(RANDOM.name)) {
      return RANDOM;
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
    List<String> names = new ArrayList<>(List.of(RANDOM.name));
    for (Provider provider : providers(game)) {
      names.addAll(provider.names(game));
    }
    return List.copyOf(names);
  }

  private static List<Provider> providers(Game<?> game) {
    Optional<Provider> own = Providers.ofGame(game.name(), Provider.class);
    for (Provider provider : Services.ALL) {
      own = own.filter(found -> !found.getClass().equals(provider.getClass()));
    }
    return own.isPresent() ? Lists.plus(Services.ALL, own.get()) : Services.ALL;
  }

  /**
   * This player under another name, with lapses: {@code percent} moves in 100 are the careless
   * player's. That makes a level of any strength between the two.
   *
   * @since 0.2.0
   */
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

  /** Makes an agent for one seat in one game. */
  public Agent<V> newAgent() {
    return factory.get();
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
      return all;
    }
  }
}
