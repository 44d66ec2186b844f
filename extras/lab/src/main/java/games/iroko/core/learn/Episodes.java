package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Memory;
import games.iroko.core.spi.Text;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A series of episodes on one simulator: all of an environment, or one slot of a batch. */
final class Episodes<V extends View> {
  private static final int MOST_SKIPPED = 10_000;

  final Simulator board;

  final @Nullable Memory memory;

  /** The caller's legal actions, as it numbers them. None unless it is the caller's turn. */
  long legal;

  /** The seat that acts next; once the episode is over, the one that acted last. */
  int seat;

  /** The game's id for the illegal action that lost this episode, or -1. */
  int illegalAction = -1;

  /** The opponent whose move the batch must fetch and pass to {@link #answer}, if any. */
  @Nullable BatchAgent<? super V> awaited;

  private final Scenario<V> scenario;
  private final Transcript<V> transcript;
  private final @Nullable Opponents<V> opponents;
  private final MoveDice dice = new MoveDice(0);
  private final int openings;
  private final boolean inBatch;
  private @Nullable Side side;
  private final Lens lens;
  private long seed;
  private long started;
  private long steps;
  private int skipped;
  private int round;

  /** The number of the first move after this round's random opening. */
  private int openingEnd;

  /** Call {@link #reset(long)} next. Opponents that search stop when {@code hurry} is true. */
  Episodes(Scenario<V> scenario, boolean inBatch, BooleanSupplier hurry) {
    this.scenario = scenario;
    this.board = scenario.game.start(Chance.seeded(0)).simulator();
    this.transcript = new Transcript<>(scenario);
    this.opponents =
        scenario.opponents.isEmpty() ? null : new Opponents<>(scenario, transcript, hurry);
    this.openings = scenario.openings();
    this.inBatch = inBatch;
    this.lens = new Lens(scenario);
    this.memory = scenario.newMemory();
  }

  Game<V> game() {
    return scenario.game;
  }

  void reset(long newSeed) {
    seed = newSeed;
    started = 0;
    reset();
  }

  void reset() {
    skipped = 0;
    start();
    advance();
  }

  private void start() {
    long gameSeed = Chance.mix(seed, started++);
    legal = 0;
    steps = 0;
    illegalAction = -1;
    awaited = null;
    if (scenario.position == null) {
      board.reset(gameSeed);
    } else {
      scenario
          .game
          .parsePosition(scenario.position, Chance.seeded(gameSeed))
          .simulator()
          .copyInto(board);
    }
    if (memory != null) {
      memory.start(board);
    }
    transcript.start(gameSeed);
    dice.startGame(gameSeed);
    round = board.round();
    openingEnd = openings;
    if (opponents != null) {
      opponents.seat(gameSeed);
    }
  }

  /** Plays an action that it {@link #accepts}, and the machine's moves after it. */
  void step(int action) {
    int id = actionId(action);
    boolean isLegal = Masks.has(legal, action);
    legal = 0; // Should an opponent throw, the episode stays closed until a reset.
    steps++;
    if (isLegal) {
      apply(id);
      advance();
    } else {
      illegalAction = id;
    }
  }

  /** The turn of the {@link #awaited} opponent. */
  Turn<V> awaitedTurn(int slot) {
    return requireNonNull(opponents).turn(slot);
  }

  /** Whether that opponent is now asked for the first time in this episode. */
  boolean asksFirst() {
    return requireNonNull(opponents).asksFirst(board.turn());
  }

  /** Plays the move of the {@link #awaited} opponent, and goes on. */
  void answer(int action) {
    awaited = null;
    apply(action);
    advance();
  }

  /** Plays on until it is the caller's turn, an opponent is awaited, or the episode is over. */
  private void advance() {
    while (true) {
      int mover = board.turn();
      if (mover < 0) {
        if (steps > 0) {
          return;
        }
        skip();
      } else if (openings > 0 && transcript.length() < openingEnd) {
        apply(dice.atMove(transcript.length()).publishedAction(board.legal()));
      } else if (opponents != null && mover != opponents.learner) {
        awaited = inBatch ? opponents.batchAgentIn(mover) : null;
        if (awaited != null) {
          return;
        }
        apply(opponents.choose(board, dice.atMove(transcript.length())));
      } else {
        if (steps < scenario.stepLimit) {
          offer(mover);
        }
        return;
      }
    }
  }

  private void skip() {
    if (++skipped == MOST_SKIPPED) {
      throw new BadInputException(
          MOST_SKIPPED
              + " games in a row ended before the learner's first turn; give it another seat or"
              + " position, or fewer openings");
    }
    start();
  }

  private void apply(int id) {
    if (memory == null) {
      board.apply(id);
    } else {
      memory.play(board, scenario.game.moves().get(id));
    }
    transcript.add(id);
    if (openings > 0 && board.round() != round) {
      round = board.round();
      openingEnd = transcript.length() + openings;
    }
  }

  private void offer(int mover) {
    seat = mover;
    Side turned = scenario.sides[seat];
    // Writing a reference costs the collector's barrier, and this one is nearly always null.
    if (turned != null || side != null) {
      side = turned;
    }
    legal = turned == null ? board.legal() : turned.turn(board.legal());
  }

  private int actionId(int action) {
    return side == null ? action : side.actionId(action);
  }

  /** The actions that may be given to {@link #step}, as a mask. */
  long accepts() {
    return scenario.illegalLoses && legal != 0 ? scenario.allActions : legal;
  }

  /** The mask that a batch shows. It is never empty while a step can be taken. */
  long maskInBatch() {
    return legal == 0 && scenario.autoreset == Scenario.Autoreset.NEXT_STEP
        ? scenario.allActions
        : legal;
  }

  String refusal(long action) {
    List<String> choices = new ArrayList<>();
    for (long rest = legal; rest != 0; rest &= rest - 1) {
      int each = Long.numberOfTrailingZeros(rest);
      choices.add(each + " (" + scenario.game.moves().get(actionId(each)) + ")");
    }
    return "action "
        + action
        + " is not legal; "
        + (choices.isEmpty()
            ? "the episode is over, so reset it"
            : "the legal ones are " + Text.join(", ", choices));
  }

  void observe(int viewer, float[] into, int offset) {
    lens.observe(board, memory, viewer, into, offset);
  }

  /** Writes over zeros, beginning with the seat whose observation is shown. */
  void state(float[] into, int offset) {
    lens.state(board, seat, into, offset);
  }

  /** See {@link Simulator#observeBytes}. */
  boolean observeBytes(long[] zeros, int offset) {
    return lens.observeBytes(board, memory, seat, zeros, offset);
  }

  float reward(int of) {
    if (illegalAction >= 0) {
      return (float) Payoffs.of(Outcome.ofForfeit(board, seat))[of];
    }
    return board.isOver() ? Payoffs.of(board, of) : 0;
  }

  boolean isOver() {
    return legal == 0 && awaited == null;
  }

  boolean terminated() {
    return illegalAction >= 0 || board.isOver();
  }

  boolean truncated() {
    return steps == scenario.stepLimit && !terminated();
  }

  boolean cutShort() {
    return board.isOver() && board.isCutShort();
  }

  Match<V> match() {
    return illegalAction < 0 ? transcript.match() : transcript.match().forfeit(seat);
  }

  /** The number of bytes that {@link #save} writes. */
  int savedSize() {
    return 3 * Long.BYTES + 2 + Integer.BYTES + transcript.length();
  }

  /** Pickles hold these bytes, so their layout must stay readable. */
  void save(ByteBuffer out) {
    out.putLong(seed).putLong(started).putLong(steps).put((byte) seat).put((byte) illegalAction);
    out.putInt(transcript.length());
    transcript.writeTo(out);
  }

  /** Deals the saved episode again, and replays its moves. */
  void restore(ByteBuffer in) {
    seed = in.getLong();
    started = in.getLong() - 1;
    start();
    steps = in.getLong();
    seat = (int) Checks.within("a seat", in.get(), 0, board.seats() - 1);
    side = scenario.sides[seat];
    illegalAction = in.get();
    for (int moves = in.getInt(); moves > 0; moves--) {
      int action = in.get();
      if (!Masks.has(board.legal(), action)) {
        throw new BadInputException("these episodes were saved in another scenario");
      }
      apply(action);
    }
    if (illegalAction < 0) {
      advance();
    }
  }
}
