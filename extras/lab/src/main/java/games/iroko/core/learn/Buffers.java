package games.iroko.core.learn;

import games.iroko.core.Game;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;

/** The caller's arrays that a {@link BatchEnvironment} fills, one row for each game. */
public final class Buffers {
  private static final int MOST_GAMES = 1_000_000;

  /** Rows of {@link Game#observationSize()}: what the seat to move knows. */
  public final float[] observations;

  /** Rows of one entry for each action id: whether it is legal. */
  public final boolean[] actionMasks;

  /** The seat to move. */
  public final int[] seats;

  /**
   * Rows of one entry for each seat: its {@link Environment#rewards() reward} for the last step.
   */
  public final float[] rewards;

  /** Whether the last step ended a game by its rules, their limits included. */
  public final boolean[] terminated;

  /** Whether the last step reached a {@link Scenario#withStepLimit step limit}. */
  public final boolean[] truncated;

  /** Whether it was a limit in the rules that terminated the game. */
  public final boolean[] cutShort;

  /** The game's id for an {@link Scenario#withIllegalActionsLosing action that lost}, or -1. */
  public final byte[] illegalActions;

  /**
   * Rows like {@link #observations}: how the slot's last finished episode ended, as the seat that
   * took its last step saw it. Empty unless you ask {@link #withLastObservations()}.
   */
  public final float[] lastObservations;

  private Buffers(
      float[] observations,
      boolean[] actionMasks,
      int[] seats,
      float[] rewards,
      boolean[] terminated,
      boolean[] truncated,
      int lastEntries) {
    this.observations = observations;
    this.actionMasks = actionMasks;
    this.seats = seats;
    this.rewards = rewards;
    this.terminated = terminated;
    this.truncated = truncated;
    this.cutShort = new boolean[seats.length];
    this.illegalActions = new byte[seats.length];
    this.lastObservations = new float[lastEntries];
  }

  /** Uses your own Java arrays, without copying them. For NumPy, take {@link DirectBuffers}. */
  public static Buffers wrap(
      float[] observations,
      boolean[] actionMasks,
      int[] seats,
      float[] rewards,
      boolean[] terminated,
      boolean[] truncated) {
    return new Buffers(observations, actionMasks, seats, rewards, terminated, truncated, 0);
  }

  /** Buffers over the same six arrays that also keep {@link #lastObservations}. */
  @CheckReturnValue
  public Buffers withLastObservations() {
    return new Buffers(
        observations, actionMasks, seats, rewards, terminated, truncated, observations.length);
  }

  static int checkedGames(int games) {
    return (int) Checks.within("the number of games", games, 1, MOST_GAMES);
  }

  /** New arrays of the right lengths for that many games. */
  public static Buffers allocate(Game<?> game, int games) {
    return allocate(Scenario.of(game), games);
  }

  /** The same for a scenario, which may have a memory. */
  public static Buffers allocate(Scenario<?> scenario, int games) {
    return sized(scenario, checkedGames(games));
  }

  static Buffers sized(Scenario<?> scenario, int games) {
    Game<?> game = scenario.game;
    return wrap(
        new float[Math.multiplyExact(games, scenario.entries)],
        new boolean[games * game.moves().size()],
        new int[games],
        new float[games * game.seats()],
        new boolean[games],
        new boolean[games]);
  }
}
