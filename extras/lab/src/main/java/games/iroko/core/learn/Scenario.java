package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Readiness;
import games.iroko.core.agent.Recall;
import games.iroko.core.arena.Arena;
import games.iroko.core.internal.Trial;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the episodes of an environment are like. Immutable. At first they start as usual, have no
 * step limit, and the caller steps every seat.
 *
 * @param <V> the game's type of view
 */
public final class Scenario<V extends View> {
  /** When a {@link BatchEnvironment} starts the next episode of a slot whose episode is over. */
  public enum Autoreset {
    /**
     * In the step that ends it. That step's rewards and flags are the old episode's, and its
     * observation, mask and seat the new one's.
     */
    SAME_STEP,
    /** In the step after, which ignores the slot's action. Until then its mask allows them all. */
    NEXT_STEP,
    /** Only when the caller resets that slot. */
    DISABLED
  }

  final Game<V> game;
  final long allActions;

  /** It tells the layouts, and is never played on. Null in a game with no memory. */
  final @Nullable Memory blank;

  // These are set only on a copy that nobody else has yet.
  @Nullable String position;
  List<Player<? super V>> opponents = List.of();
  int seat = -1;
  long stepLimit = Long.MAX_VALUE;
  boolean illegalLoses;
  Autoreset autoreset = Autoreset.SAME_STEP;
  int threads = 1;
  int entries;
  private int openings = -1;

  /** By seat. Null where a seat sees the game as it is. */
  final @Nullable Side[] sides;

  private final Side asItIs;

  private Scenario(Game<V> game) {
    this.game = game;
    this.allActions = -1L >>> (Long.SIZE - game.moves().size());
    this.sides = new Side[game.seats()];
    this.asItIs = Side.asItIs(game);
    this.blank = game instanceof Memory.Source source ? source.newMemory() : null;
    this.entries = game.observationSize();
  }

  /** The plain scenario of a game. */
  public static <V extends View> Scenario<V> of(Game<V> game) {
    Trial.require(game);
    return new Scenario<>(game);
  }

  private Scenario<V> copy() {
    Scenario<V> copy = new Scenario<>(game);
    copy.position = position;
    copy.opponents = opponents;
    copy.seat = seat;
    copy.stepLimit = stepLimit;
    copy.illegalLoses = illegalLoses;
    copy.autoreset = autoreset;
    copy.threads = threads;
    copy.entries = entries;
    copy.openings = openings;
    System.arraycopy(sides, 0, copy.sides, 0, sides.length);
    return copy;
  }

  /**
   * Starts every episode from position text, each with a chance of its own.
   *
   * @throws BadInputException if the position is malformed, impossible or finished
   */
  @CheckReturnValue
  public Scenario<V> withPosition(String text) {
    if (game.parsePosition(text, Chance.seeded(0)).isOver()) {
      throw new BadInputException("an episode cannot start from a position that is over");
    }
    Scenario<V> copy = copy();
    copy.position = text;
    return copy;
  }

  /**
   * Lets machine players move for all but one seat, which is the learner's and is drawn anew for
   * each episode. An episode that ends before the learner's first turn is skipped. Interrupting the
   * thread makes an opponent that searches move at once. A batch asks a {@link Player#ofBatch batch
   * player} once for all the games that wait on it, on the calling thread.
   *
   * @param players one for all the other seats, or one for each, from the seat after the learner on
   */
  @CheckReturnValue
  public Scenario<V> withOpponents(List<? extends Player<? super V>> players) {
    players.forEach(player -> requireNonNull(player, "an opponent"));
    int others = game.seats() - 1;
    if (players.size() != 1 && players.size() != others) {
      throw new BadInputException(
          "name one opponent, or one for each other seat (" + others + "), not " + players.size());
    }
    Scenario<V> copy = copy();
    copy.opponents = new ArrayList<>(players);
    return copy;
  }

  /**
   * Keeps the learner in one seat.
   *
   * @throws BadInputException if there is no such seat, or there are no opponents yet
   */
  @CheckReturnValue
  public Scenario<V> withSeat(int learner) {
    if (opponents.isEmpty()) {
      throw new BadInputException("a learner has a seat of its own only against opponents");
    }
    Scenario<V> copy = copy();
    copy.seat = (int) Checks.within("a seat", learner, 0, game.seats() - 1);
    return copy;
  }

  /** Truncates an episode, with no reward, after that many steps. Opponents' moves do not count. */
  @CheckReturnValue
  public Scenario<V> withStepLimit(long steps) {
    Scenario<V> copy = copy();
    copy.stepLimit = Checks.within("the step limit", steps, 1, Long.MAX_VALUE);
    return copy;
  }

  /**
   * Opens each round with that many seeded random moves, as a run does. By default there are none,
   * except against opponents from the usual start, where they are {@link Arena#openings an
   * arena's}: without them, a learner could beat a fixed opponent by learning two games by heart.
   */
  @CheckReturnValue
  public Scenario<V> withOpenings(int moves) {
    Scenario<V> copy = copy();
    copy.openings = (int) Checks.within("openings", moves, 0, 1000);
    return copy;
  }

  /** The random moves that open each round. */
  public int openings() {
    if (openings >= 0) {
      return openings;
    }
    return opponents.isEmpty() || position != null ? 0 : Arena.openings(game);
  }

  /**
   * Lets an illegal action forfeit the game, for learners that read no mask. By default it is
   * refused. A number that is no action id is always refused.
   */
  @CheckReturnValue
  public Scenario<V> withIllegalActionsLosing() {
    Scenario<V> copy = copy();
    copy.illegalLoses = true;
    return copy;
  }

  /** For a batch, another time to reset than {@link Autoreset#SAME_STEP}. */
  @CheckReturnValue
  public Scenario<V> withAutoreset(Autoreset time) {
    Scenario<V> copy = copy();
    copy.autoreset = requireNonNull(time, "time");
    return copy;
  }

  /**
   * Steps a batch on up to that many threads, the caller's included. The episodes stay the same.
   */
  @CheckReturnValue
  public Scenario<V> withThreads(int count) {
    Scenario<V> copy = copy();
    copy.threads = (int) Checks.within("threads", count, 1, 1024);
    return copy;
  }

  /**
   * Turns the table for each seat, so that one policy serves them all: observations follow {@link
   * Game#observationOrder}, and masks and actions {@link Game#actionOrder}.
   */
  @CheckReturnValue
  public Scenario<V> fromOwnSide() {
    Scenario<V> copy = copy();
    for (int each = 0; each < sides.length; each++) {
      copy.sides[each] = Side.of(game, each);
    }
    return copy;
  }

  /**
   * Adds to each observation what the events have given away, as {@link Recall#observation} does.
   *
   * @throws BadInputException for a game with secrets and no {@link Memory}
   */
  @CheckReturnValue
  public Scenario<V> withMemory() {
    Scenario<V> copy = copy();
    if (Recall.memoryVersion(game) > 0) {
      copy.entries = game.observationSize() + requireNonNull(blank).highs().length;
    }
    return copy;
  }

  /** A new one for a game of this scenario, if it has a memory. */
  @Nullable Memory newMemory() {
    return entries > game.observationSize() ? ((Memory.Source) game).newMemory() : null;
  }

  /** The game that is played. */
  public Game<V> game() {
    return game;
  }

  /** The length of an observation, with any memory. */
  public int observationSize() {
    return entries;
  }

  /** The lowest value of each of its entries. */
  public float[] observationLows() {
    return Arrays.copyOf(game.observationLows(), entries);
  }

  /** The highest value of each. */
  public float[] observationHighs() {
    int plain = game.observationSize();
    float[] highs = Arrays.copyOf(game.observationHighs(), entries);
    if (blank != null) {
      System.arraycopy(blank.highs(), 0, highs, plain, entries - plain);
    }
    return highs;
  }

  /**
   * The highest value of each entry of a state, which shows a critic what no seat may know. In Whot
   * that is every hand, and in a game with no {@link Memory} every seat's observation.
   */
  public float[] stateHighs() {
    return blank == null ? forEachSeat(game.observationHighs()) : blank.stateHighs();
  }

  /** The lowest value of each. */
  public float[] stateLows() {
    return blank == null ? forEachSeat(game.observationLows()) : new float[stateHighs().length];
  }

  private float[] forEachSeat(float[] bounds) {
    float[] all = new float[bounds.length * game.seats()];
    for (int at = 0; at < all.length; at += bounds.length) {
      System.arraycopy(bounds, 0, all, at, bounds.length);
    }
    return all;
  }

  Side sideOf(int viewer) {
    Side turned = sides[viewer];
    return turned == null ? asItIs : turned;
  }

  void getOpponentsReady() {
    Thread caller = Thread.currentThread();
    Readiness untilInterrupted =
        new Readiness() {
          @Override
          public void progress(String step, double share) {}

          @Override
          public boolean isCancelled() {
            return caller.isInterrupted();
          }
        };
    opponents.forEach(player -> player.getReady(untilInterrupted));
  }
}
