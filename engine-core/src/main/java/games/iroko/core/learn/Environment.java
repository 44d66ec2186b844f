package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.base.Words;
import games.iroko.core.internal.Checks;
import games.iroko.core.internal.Rewards;
import games.iroko.core.spi.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * One game at a time, stepped by action id, in which the seats act in turn. Not thread-safe.
 * Episode g after {@code reset(seed)} is dealt like game g of a run with that seed.
 */
public final class Environment {
  private final Game<?> game;

  /** The episode under way. */
  final Simulator board;

  private long seed;
  private long episodes;

  private Environment(Game<?> game, long seed) {
    this.game = game;
    this.board = game.start(Chance.seeded(0)).simulator();
    reset(seed);
  }

  /** An environment with a seed of its own, at the start of its first episode. */
  public static Environment of(Game<?> game, long seed) {
    return new Environment(game, seed);
  }

  /** Starts the first episode of a seed. The rules stay. */
  public void reset(long newSeed) {
    seed = newSeed;
    episodes = 0;
    reset();
  }

  /** Starts the next episode of the same seed. */
  public void reset() {
    board.reset(Chance.mix(seed, episodes++));
  }

  /**
   * Plays an action for the seat to move.
   *
   * @throws BadInputException if it is not legal; nothing has changed then
   */
  public void step(int action) {
    if (!allows(action)) {
      throw new BadInputException(refusal(action));
    }
    board.apply(action);
  }

  boolean allows(int action) {
    return action >= 0 && action < Long.SIZE && ((board.legal() >>> action) & 1) != 0;
  }

  String refusal(int action) {
    List<String> legal = new ArrayList<>();
    for (Move move : Bits.select(board.legal(), game.moves())) {
      legal.add(move.id() + " (" + move + ")");
    }
    return "action "
        + action
        + " is not legal; "
        + (legal.isEmpty()
            ? "the episode is over, so reset it"
            : "the legal ones are " + Words.join(", ", legal));
  }

  /** The seat to move, or -1 once the episode is over. */
  public int seat() {
    return board.turn();
  }

  /** A new array that says for each action id whether it is legal. */
  public boolean[] actionMask() {
    boolean[] mask = new boolean[game.moves().size()];
    mark(mask, 0);
    return mask;
  }

  void mark(boolean[] mask, int offset) {
    for (long rest = board.legal(); rest != 0; rest &= rest - 1) {
      mask[offset + Long.numberOfTrailingZeros(rest)] = true;
    }
  }

  /** A new array with what the seat may know, as {@link View#observation()} lays it out. */
  public float[] observation(int seat) {
    Checks.within("a seat", seat, 0, game.seats() - 1);
    float[] observation = new float[game.observationSize()];
    board.observe(seat, observation, 0);
    return observation;
  }

  /**
   * A new array of rewards by seat, which sum to 0. They are all 0 until the end; then a sole
   * winner gets 1 and the others share -1. An episode that was cut short is ranked too.
   */
  public float[] rewards() {
    float[] rewards = new float[game.seats()];
    reward(rewards, 0);
    return rewards;
  }

  void reward(float[] into, int offset) {
    int seats = board.seats();
    for (int seat = 0; board.isOver() && seat < seats; seat++) {
      into[offset + seat] = (float) ((Rewards.share(board, seat) * seats - 1) / (seats - 1));
    }
  }

  /** Whether the episode has ended by the rules of play. */
  public boolean terminated() {
    return board.isOver() && !board.isCutShort();
  }

  /** Whether a limit has cut the episode short. */
  public boolean truncated() {
    return board.isOver() && board.isCutShort();
  }
}
