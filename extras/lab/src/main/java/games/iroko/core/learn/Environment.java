package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import java.util.Optional;

/**
 * One game at a time, stepped by action id, in which the seats act in turn. Not thread-safe.
 * Episode g after {@code reset(seed)} is dealt like game g of a run with that seed.
 */
public final class Environment {
  private final Scenario<?> scenario;
  private final Game<?> game;
  private final Episodes<?> episodes;

  private Environment(Scenario<?> scenario) {
    this.scenario = scenario;
    this.game = scenario.game;
    this.episodes = new Episodes<>(scenario, false, () -> Thread.currentThread().isInterrupted());
    scenario.getOpponentsReady();
  }

  /** An environment with a seed of its own, at the start of its first episode. */
  public static Environment of(Game<?> game, long seed) {
    return of(Scenario.of(game), seed);
  }

  /** The same with opponents, a first position or a step limit. */
  public static Environment of(Scenario<?> scenario, long seed) {
    Environment environment = new Environment(scenario);
    environment.reset(seed);
    return environment;
  }

  /**
   * An environment that goes on where one of the same scenario was {@link #save saved}, with the
   * same cards. Its opponents are new agents, which are shown the episode's events.
   *
   * @throws BadInputException if the bytes do not fit the scenario
   */
  public static Environment restore(Scenario<?> scenario, byte[] saved) {
    Environment environment = new Environment(scenario);
    SavedEpisodes.read(saved, environment.episodes);
    return environment;
  }

  /**
   * The seed, the episode's number and its moves, for {@link #restore}. They give away the cards.
   */
  public byte[] save() {
    return SavedEpisodes.write(episodes);
  }

  /** Starts the first episode of a seed. The rules stay. */
  public void reset(long newSeed) {
    episodes.reset(newSeed);
  }

  /** Starts the next episode of the same seed. */
  public void reset() {
    episodes.reset();
  }

  /**
   * Plays an action for the seat to move, and then any opponents' moves.
   *
   * @throws BadInputException if it is not legal, unless {@link Scenario#withIllegalActionsLosing
   *     that loses}; nothing has changed then
   */
  public void step(int action) {
    if (!Masks.has(episodes.accepts(), action)) {
      throw new BadInputException(episodes.refusal(action));
    }
    episodes.step(action);
  }

  /** The seat to move, which against opponents is the learner's, or -1 once the episode is over. */
  public int seat() {
    return episodes.legal == 0 ? -1 : episodes.seat;
  }

  /** A new array that says for each action id whether it is legal. */
  public boolean[] actionMask() {
    boolean[] mask = new boolean[game.moves().size()];
    Masks.mark(episodes.legal, mask, 0);
    return mask;
  }

  /**
   * A new array with what the seat may know, as {@link View#observation()} lays it out. It lacks
   * perfect recall, which {@link Node#informationKey} has.
   */
  public float[] observation(int seat) {
    Checks.within("a seat", seat, 0, game.seats() - 1);
    float[] observation = new float[scenario.entries];
    episodes.observe(seat, observation, 0);
    return observation;
  }

  /**
   * A new array with the {@link Scenario#stateHighs state}, which begins with the seat to move, or
   * with the last that did.
   */
  public float[] state() {
    float[] state = new float[scenario.stateHighs().length];
    episodes.state(state, 0);
    return state;
  }

  /** What a seat, or the {@link View#SPECTATOR}, knows now. */
  public View view(int seat) {
    return match().view(seat);
  }

  /** This episode so far, with its events, its record and every hidden card. */
  public Match<?> match() {
    return episodes.match();
  }

  /**
   * A new array of rewards by seat, which sum to 0. They are all 0 until the game ends; then a sole
   * winner gets 1 and the others share -1. A game that was cut short is ranked too.
   */
  public float[] rewards() {
    float[] rewards = new float[game.seats()];
    for (int seat = 0; seat < rewards.length; seat++) {
      rewards[seat] = episodes.reward(seat);
    }
    return rewards;
  }

  /** Whether the game has ended by its rules, their limits included. */
  public boolean terminated() {
    return episodes.terminated();
  }

  /**
   * The {@link Scenario#withIllegalActionsLosing illegal move} that lost this episode, if one did.
   */
  public Optional<Move> illegalMove() {
    int id = episodes.illegalAction;
    return id < 0 ? Optional.empty() : Optional.of(game.moves().get(id));
  }

  /** Whether a {@link Scenario#withStepLimit step limit} has stopped a game that would go on. */
  public boolean truncated() {
    return episodes.truncated();
  }

  /** Whether it was a limit in the rules that {@link #terminated()} the game. */
  public boolean cutShort() {
    return episodes.cutShort();
  }
}
