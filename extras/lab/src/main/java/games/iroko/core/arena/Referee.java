package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.bulk.MoveLog;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.internal.Terse;
import games.iroko.core.internal.Trial;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays games on one thread. Built-in agents without memory are asked on the simulator. Only for
 * the others does it keep a match in step, which gives them their turns.
 *
 * <p>An agent is blamed only for what is thrown while it is being called. Whatever else fails is
 * the game's own code, and passes through.
 */
final class Referee<V extends View> {
  /** Sits in for an agent that could not be made. It is never asked for a move. */
  private static final Agent<View> STAND_IN = Player.random().newAgent();

  private static final long[] NONE = {};
  static final int FAILED = -1;

  /** An agent may have much to load, so making it has at least this long under a move limit. */
  private static final long LEAST_MILLIS_TO_START = 2000;

  private final class Seat {

    Agent<? super V> agent = STAND_IN;

    /**
     * The same agent, if it can choose on the simulator. Kept here, since testing its type at each
     * move would cost as much as the move.
     */
    @Nullable Reflex fast;
  }

  private final Schedule<V> schedule;
  private final Game<V> game;
  private final Stalls.Pulse pulse;
  private final @Nullable Timekeeper keeper;
  private final BooleanSupplier stopped;
  private final boolean timed;
  private final Simulator board;
  private final MoveLog log;
  private final MoveDice dice = new MoveDice(0);
  private final List<Seat> seats = new ArrayList<>();
  private long number;
  private long seed;
  private int[] lineup = {};
  private long[] effort = NONE;
  private @Nullable Match<V> match;
  private List<Fault> faults = List.of();
  private int forfeiter;
  private boolean waitsForBatches;

  /** A bit for each seat that has been given a turn in this game. */
  private long asked;

  Referee(
      Schedule<V> schedule,
      Stalls.Pulse pulse,
      @Nullable Timekeeper keeper,
      BooleanSupplier stopped) {
    this.schedule = schedule;
    this.game = schedule.game;
    this.pulse = pulse;
    this.keeper = keeper;
    this.stopped = stopped;
    this.timed = schedule.rotates;
    this.board = game.start(Chance.seeded(0)).simulator();
    this.log = new MoveLog(schedule.mayRepeat());
    for (int seat = 0; seat < game.seats(); seat++) {
      seats.add(new Seat());
    }
  }

  private void begin(long next) {
    number = next;
    seed = schedule.seedOf(next);
    dice.startGame(seed);
    lineup = schedule.lineupOf(next);
    effort = timed ? new long[PlayedGame.EFFORTS * lineup.length] : NONE;
    match = null;
    faults = List.of();
    asked = 0;
    forfeiter = -1;
    pulse.begins(next);
    board.reset(seed);
    log.begin(board.round());
  }

  PlayedGame play(long next) {
    start(next, false);
    return requireNonNull(playOn());
  }

  /** Begins a game, with a new agent in each seat. */
  void seatAll(long next) {
    begin(next);
    for (int seat = 0; seat < seats.size(); seat++) {
      seat(seat);
    }
  }

  /** Sets out a game. If it is to wait for batch agents, {@link #playOn} stops at their turns. */
  void start(long next, boolean waits) {
    seatAll(next);
    waitsForBatches = waits;
    // Those who could not be seated go first, and only now, as the match must be kept from move 0.
    for (Fault fault : faults) {
      if (forfeiter < 0 && !board.isOver() && !leaves(fault.seat)) {
        faults = List.of(fault);
        forfeiter = fault.seat;
      }
    }
  }

  /**
   * Plays to the end and gives the game, or gives null at a turn that waits for {@link #answer}.
   */
  @Nullable PlayedGame playOn() {
    int openings = schedule.openings;
    for (int seat = board.turn(); seat >= 0 && forfeiter < 0; seat = board.turn()) {
      Checks.goesOn(log.length());
      if (log.movesInRound() < openings) {
        apply(opening());
      } else if (waitsForBatches && schedule.players.get(lineup[seat]).batchAgent().isPresent()) {
        return null;
      } else {
        settle(seat, choose(seat));
      }
    }
    return played();
  }

  private void settle(int seat, int action) {
    if (action != FAILED) {
      apply(action);
    } else if (!leaves(seat)) {
      forfeiter = seat;
    }
  }

  /** The player that is to move. */
  int mover() {
    return lineup[board.turn()];
  }

  /** Tells the watcher of stalls that this game's mover is at work. */
  void awaitsMover() {
    pulse.begins(number);
    pulse.asks(board.turn());
  }

  /** Plays the mover's decision, which took that long, or with null asks its agent alone. */
  void answer(Turn<V> turn, @Nullable Decision decision, long nanos) {
    int seat = board.turn();
    awaitsMover();
    settle(
        seat,
        decision == null ? choose(seat) : judge(seat, turn, () -> turn.checked(decision), nanos));
  }

  /** The seat to move if its agent is to be asked, or -1 in an opening or once the game is over. */
  int asked() {
    return log.movesInRound() < schedule.openings ? -1 : board.turn();
  }

  /** The seats that have failed so far. */
  List<Integer> failed() {
    return Lists.map(faults, fault -> fault.seat);
  }

  /** The game that had these actions, as {@link PlayedGame} holds them, or null if none could. */
  @Nullable PlayedGame replay(
      long next, byte[] actions, int loser, long[] spent, List<Fault> failures) {
    begin(next);
    for (byte action : actions) {
      if (action < 0 ? !leaves(~action) : !isAmong(action, board.legal())) {
        return null;
      }
      if (action >= 0) {
        apply(action);
      }
    }
    if (spent.length != effort.length || (loser < 0 && !board.isOver()) || loser >= seats.size()) {
      return null;
    }
    effort = spent;
    faults = failures;
    forfeiter = loser;
    return played();
  }

  private void seat(int seat) {
    Seat taken = seats.get(seat);
    Player<? super V> player = schedule.players.get(lineup[seat]);

    pulse.asks(seat);
    try {
      taken.agent =
          requireNonNull(
              keeper == null
                  ? player.newAgent()
                  : keeper.<Agent<? super V>>call(
                      lineup[seat],
                      Math.max(LEAST_MILLIS_TO_START, schedule.run.moveLimit()),
                      player::newAgent),
              "the player made no agent");
    } catch (Throwable cause) {
      taken.agent = STAND_IN;
      blame(seat, cause);
    }
    pulse.answered();
    // Under a move limit a late agent runs on in a thread that is left behind, so it must not hold
    // the real board. Only random is sure to answer at once.
    taken.fast =
        taken.agent instanceof Reflex fast && (keeper == null || player.is("random")) ? fast : null;
    if (taken.agent instanceof Terse<?> terse) {
      taken.agent = turn -> (Decision) terse.decideTersely(turn.view(), turn.dice());
    }
    if (taken.fast == null && match == null) {
      match = Match.start(game, Chance.seeded(seed));
    }
  }

  /** Memory is shared, so the agent that finds none left need not be the one that took it. */
  private int blame(int seat, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    // An agent's search can be the first to meet a fault of the game's.
    if (Trial.isFault(cause)) {
      throw (BadInputException) cause;
    }
    pulse.answered();
    faults = Lists.plus(faults, Fault.of(schedule.names.get(lineup[seat]), seat, cause));
    return FAILED;
  }

  /** Takes out a seat that failed, if the game is to go on without it. */
  boolean leaves(int seat) {
    if (schedule.run.onFault() != Run.OnFault.LEAVE || !game.allowsLeaving() || game.seats() < 3) {
      return false;
    }
    if (match != null) {
      match = match.leave(seat);
    }
    board.leave(seat);
    log.add(~seat, board.round());
    return true;
  }

  private PlayedGame played() {
    Outcome outcome = forfeiter < 0 ? Outcome.of(board) : Outcome.ofForfeit(board, forfeiter);
    return new PlayedGame(schedule, number, lineup, log, outcome, forfeiter, faults, effort);
  }

  private int opening() {
    return dice.atMove(log.length()).publishedAction(board.legal());
  }

  int choose(int mover) {
    Seat seat = seats.get(mover);
    Reflex fast = seat.fast;
    if (fast == null) {
      return ask(mover);
    }
    long legal = board.legal();
    dice.atMove(log.length());
    long started = timed ? System.nanoTime() : 0;
    int action;
    pulse.asks(mover);
    try {
      action = fast.choose(board, dice);
      if (timed) {
        spend(mover, System.nanoTime() - started, fast.positions(board));
      }
    } catch (Throwable cause) {
      return blame(mover, cause);
    }
    pulse.answered();
    return isAmong(action, legal)
        ? action
        : blame(mover, new IllegalMoveException("action " + action, Violation.General.NOT_ALLOWED));
  }

  /** The mover's turn. */
  Turn<V> turn() {
    boolean first = ((asked >>> board.turn()) & 1) == 0;
    asked |= 1L << board.turn();
    return requireNonNull(match).turn(seed).cancelledWhen(stopped).inGame(number, first);
  }

  private int ask(int mover) {
    Agent<? super V> agent = seats.get(mover).agent;
    AtomicBoolean late = new AtomicBoolean();
    Turn<V> turn = turn().cancelledWhen(() -> late.get() || stopped.getAsBoolean());
    pulse.asks(mover);
    try {
      return judge(
          mover,
          turn,
          keeper == null
              ? () -> turn.ask(agent)
              : () -> keeper.call(lineup[mover], schedule.run.moveLimit(), () -> turn.ask(agent)),
          0);
    } finally {
      late.set(true);
    }
  }

  /** An agent's part in a move. */
  private interface Answer {
    Decision get() throws Throwable;
  }

  /** The action id of an answer that has cost some time already, or {@link #FAILED}. */
  private int judge(int mover, Turn<V> turn, Answer answer, long nanos) {
    long started = timed ? System.nanoTime() - nanos : 0;
    Decision decision;
    try {
      decision = answer.get();
    } catch (Throwable cause) {
      // Events are worked out when an agent reads them. If that is what failed, it fails here too.
      turn.events().forEach(Objects::requireNonNull);
      return blame(mover, cause);
    }
    pulse.answered();
    if (timed) {
      spend(mover, System.nanoTime() - started, decision.positionsExamined());
    }
    return decision.move().id();
  }

  private static boolean isAmong(int action, long legal) {
    return action >= 0 && action < Long.SIZE && ((legal >>> action) & 1) != 0;
  }

  private void spend(int seat, long nanos, long positions) {
    int at = PlayedGame.EFFORTS * seat;
    effort[at]++;
    effort[at + 1] = Sums.capped(effort[at + 1], Math.max(0, positions));
    effort[at + 2] += nanos;
  }

  void apply(int action) {
    if (match != null) {
      match = match.play(game.moves().get(action));
    }
    board.apply(action);
    log.add(action, board.round());
  }
}
