package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.internal.Rewards;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A series of episodes on one simulator: all of an environment, or one slot of a batch. */
final class Episodes<V extends View> {
  private static final int MOST_SKIPPED = 10_000;

  final Simulator board;

  /** The caller's legal actions, as it numbers them. None once the episode is over. */
  long legal;

  /** The seat that acts next; once the episode is over, the one that acted last. */
  int seat;

  private final Scenario<V> scenario;
  private final @Nullable Transcript<V> transcript;
  private final @Nullable Opponents<V> opponents;
  private @Nullable Side side;
  private float @Nullable [] unturned;
  private long seed;
  private long started;
  private long stepsLeft;

  /** Call {@link #reset(long)} next. Without opponents, moves are kept only if {@code recorded}. */
  Episodes(Scenario<V> scenario, boolean recorded) {
    this.scenario = scenario;
    this.board = scenario.game.start(Chance.seeded(0)).simulator();
    boolean alone = scenario.opponents.isEmpty();
    Transcript<V> kept = recorded || !alone ? new Transcript<>(scenario) : null;
    this.transcript = kept;
    this.opponents = alone ? null : new Opponents<>(scenario, requireNonNull(kept));
  }

  void reset(long newSeed) {
    seed = newSeed;
    started = 0;
    reset();
  }

  void reset() {
    legal = 0;
    stepsLeft = scenario.stepLimit;
    for (int skipped = 0; skipped < MOST_SKIPPED; skipped++) {
      start(Chance.mix(seed, started++));
      if (!board.isOver()) {
        offer();
        return;
      }
    }
    throw new BadInputException(
        MOST_SKIPPED
            + " games in a row ended before the learner's first turn; give it another seat or position");
  }

  private void start(long gameSeed) {
    if (scenario.position == null) {
      board.reset(gameSeed);
    } else {
      scenario
          .game
          .parsePosition(scenario.position, Chance.seeded(gameSeed))
          .simulator()
          .copyInto(board);
    }
    if (transcript != null) {
      transcript.start(gameSeed);
    }
    if (opponents != null) {
      opponents.seat(gameSeed);
      opponents.play(board);
    }
  }

  /** Plays an action that it {@link #allows}, and returns whether the episode is over. */
  boolean step(int action) {
    legal = 0; // Should an opponent throw, the episode stays closed until a reset.
    int id = side == null ? action : side.actionId(action);
    board.apply(id);
    if (transcript != null) {
      transcript.add(id);
      if (opponents != null) {
        opponents.play(board);
      }
    }
    if (--stepsLeft == 0 || board.isOver()) {
      return true;
    }
    offer();
    return false;
  }

  private void offer() {
    seat = board.turn();
    Side turned = scenario.sides[seat];
    // Writing a reference costs the collector's barrier, and this one is nearly always null.
    if (turned != null || side != null) {
      side = turned;
    }
    legal = turned == null ? board.legal() : turned.turn(board.legal());
  }

  boolean allows(long action) {
    return action >= 0 && action < Long.SIZE && ((legal >>> action) & 1) != 0;
  }

  String refusal(long action) {
    List<String> choices = new ArrayList<>();
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int each = Long.numberOfTrailingZeros(rest);
      choices.add(
          each + " (" + scenario.game.moves().get(side == null ? each : side.actionId(each)) + ")");
    }
    return "action "
        + action
        + " is not legal; "
        + (choices.isEmpty()
            ? "the episode is over, so reset it"
            : "the legal ones are " + Text.join(", ", choices));
  }

  void mark(boolean[] cleared, int offset) {
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      cleared[offset + Long.numberOfTrailingZeros(rest)] = true;
    }
  }

  void observe(int viewer, float[] into, int offset) {
    Side turned = scenario.sides[viewer];
    if (turned == null) {
      board.observe(viewer, into, offset);
      return;
    }
    if (unturned == null) {
      unturned = new float[scenario.game.observationSize()];
    }
    board.observe(viewer, unturned, 0);
    turned.turn(unturned, into, offset);
  }

  float reward(int of) {
    return board.isOver() ? (float) zeroSum(Rewards.share(board, of), board.seats()) : 0;
  }

  /** The reward for a share of first place. */
  static double zeroSum(double share, int seats) {
    return (share * seats - 1) / (seats - 1);
  }

  boolean truncated() {
    return stepsLeft == 0 && !board.isOver();
  }

  boolean cutShort() {
    return board.isOver() && board.isCutShort();
  }

  Match<V> match() {
    return requireNonNull(transcript).match();
  }
}
