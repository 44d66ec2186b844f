package games.iroko.core.agent;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.internal.LastResort;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.Services;
import games.iroko.core.spi.Text;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A named factory of agents. A run makes one agent for each seat and game, on any of its threads.
 *
 * @param <V> the view that its agents need
 */
public final class Player<V extends View> {
  private static final String RANDOM = "random";
  private static final Services<Provider> PROVIDERS =
      new Services<>(loader -> ServiceLoader.load(Provider.class, loader));

  private final String name;
  private final Supplier<? extends Agent<V>> factory;

  /** The text that {@link #named} made this player from, or empty for one that was made in code. */
  private final String recipe;

  /** The rules that it was made for, or empty if its moves do not depend on them. */
  private final String rules;

  private final Class<?> origin;
  private final Consumer<Readiness> preparation;
  private final @Nullable BatchAgent<V> batchAgent;

  private Player(
      String name,
      Supplier<? extends Agent<V>> factory,
      Class<?> origin,
      @Nullable BatchAgent<V> batchAgent) {
    this.name = name;
    this.factory = factory;
    this.origin = origin;
    this.batchAgent = batchAgent;
    recipe = "";
    rules = "";
    preparation = readiness -> {};
  }

  /** A player with the agents of another. */
  private Player(
      Player<V> agents,
      String name,
      String recipe,
      String rules,
      Class<?> origin,
      Consumer<Readiness> preparation) {
    this.name = name;
    this.recipe = recipe;
    this.rules = rules;
    this.origin = origin;
    this.preparation = preparation;
    factory = agents.factory;
    batchAgent = agents.batchAgent;
  }

  private Player<V> madeFrom(String text, String madeFor, Class<?> maker) {
    return new Player<>(this, text, text, madeFor, maker, preparation);
  }

  /** A player of your own. */
  public static <V extends View> Player<V> of(String name, Supplier<? extends Agent<V>> factory) {
    return new Player<>(name, factory, factory.getClass(), null);
  }

  /**
   * A player whose one agent sits in all its games. A run keeps many games going, and asks once for
   * all that wait for it, from each of the run's threads. The results are those of asking one by
   * one.
   */
  public static <V extends View> Player<V> ofBatch(String name, BatchAgent<V> agent) {
    return new Player<>(name, () -> agent, agent.getClass(), agent);
  }

  /**
   * A player that takes a policy's best move {@code percentBest} times in 100, and otherwise a
   * random candidate.
   */
  public static Player<View> ofPolicy(
      String name, int percentBest, Supplier<? extends Policy> policy) {
    Checks.within("percentBest", percentBest, 0, 100);
    return new Player<>(
        name, () -> PolicyAgent.of(policy.get(), percentBest), policy.getClass(), null);
  }

  /** The player {@code random}, which picks uniformly among the legal moves of any game. */
  public static Player<View> random() {
    return of(RANDOM, () -> RandomAgent.STANDARD).madeFrom(RANDOM, "", Player.class);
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
    return found.madeFrom(label, label.equals(RANDOM) ? "" : game.toString(), found.origin);
  }

  private static Player<View> find(Game<?> game, String name, Fields options) {
    if (name.equals(RANDOM)) {
      return random();
    }
    for (Provider provider : providers(game)) {
      if (provider.names(game).contains(name)) {
        return provider.player(game, name, options).madeFrom(name, "", provider.getClass());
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
    List<Provider> providers = new ArrayList<>(PROVIDERS.all());
    providers.sort(Comparator.comparing(provider -> provider instanceof LastResort));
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
    Supplier<Agent<V>> agents =
        () -> {
          Agent<V> usual = newAgent();
          Agent<? super V> lapse = careless.newAgent();
          return turn ->
              percent > 0 && turn.view().legalMoves().size() > 1 && turn.dice().below(100) < percent
                  ? lapse.decide(turn).withNote(Notes.LAPSE)
                  : usual.decide(turn);
        };
    return new Player<>(newName, agents, origin, null)
        .withPreparation(preparation.andThen(careless.preparation));
  }

  /** This player under another name in results. */
  @CheckReturnValue
  public Player<V> withName(String newName) {
    return new Player<>(
        this, requireNonNull(newName, "newName"), recipe, rules, origin, preparation);
  }

  /**
   * This player with work to do before its first game, such as loading a model, so that no move is
   * charged for it. The work is asked for before every run, and should keep what it has made.
   */
  @CheckReturnValue
  public Player<V> withPreparation(Consumer<Readiness> work) {
    return new Player<>(this, name, recipe, rules, origin, preparation.andThen(work));
  }

  /**
   * Does the work of {@link #withPreparation}, if there is any. Runs call this themselves.
   *
   * @throws BadInputException with the cause, if the player cannot get ready
   */
  public void getReady(Readiness readiness) {
    try {
      preparation.accept(readiness);
    } catch (RuntimeException | Error cause) {
      boolean worded = cause instanceof BadInputException || cause instanceof UncheckedIOException;
      BadInputException refusal =
          new BadInputException(
              name + " cannot get ready: " + (worded ? cause.getMessage() : Text.failure(cause)));
      refusal.initCause(cause);
      throw refusal;
    }
  }

  /** The one agent of a player from {@link #ofBatch}. */
  public Optional<BatchAgent<V>> batchAgent() {
    return Optional.ofNullable(batchAgent);
  }

  /** A class of the code that made this player: its provider, or else its factory. */
  public Class<?> origin() {
    return origin;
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
}
