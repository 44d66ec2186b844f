package games.iroko.core.learn;

import games.iroko.core.Game;
import games.iroko.core.internal.Checks;

/** The caller's arrays that a {@link BatchEnvironment} fills, one row for each game. */
public final class Buffers {
  static final int MOST_GAMES = 1_000_000;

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

  /** Whether the last step ended a game by the rules of play. */
  public final boolean[] terminated;

  /** Whether the last step cut a game short. */
  public final boolean[] truncated;

  private Buffers(
      float[] observations,
      boolean[] actionMasks,
      int[] seats,
      float[] rewards,
      boolean[] terminated,
      boolean[] truncated) {
    this.observations = observations;
    this.actionMasks = actionMasks;
    this.seats = seats;
    this.rewards = rewards;
    this.terminated = terminated;
    this.truncated = truncated;
  }

  /** Uses your own arrays, without copying them. */
  public static Buffers wrap(
      float[] observations,
      boolean[] actionMasks,
      int[] seats,
      float[] rewards,
      boolean[] terminated,
      boolean[] truncated) {
    return new Buffers(observations, actionMasks, seats, rewards, terminated, truncated);
  }

  /** New arrays of the right lengths for that many games. */
  public static Buffers allocate(Game<?> game, int games) {
    Checks.within("the number of games", games, 1, MOST_GAMES);
    return wrap(
        new float[games * game.observationSize()],
        new boolean[games * game.moves().size()],
        new int[games],
        new float[games * game.seats()],
        new boolean[games],
        new boolean[games]);
  }
}
