package games.iroko.core.arena;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.base.LazyList;
import games.iroko.core.base.Lists;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.spi.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays games on one thread. Agents without memory are asked on the simulator. Only for the others
 * does it keep a state in step, and show them their views and events.
 */
final class Referee<V extends View> {
  /** What each seat spent in the last game. */
  static final class Effort {
    long moves;
    long positions;
    long nanos;
  }

  private final Game<V> game;
  private final Run run;
  private final int openings;
  private final boolean timed;
  private final Simulator board;
  private static final Agent<View> RANDOM = Player.random().newAgent();

  private final MoveDice dice = new MoveDice();
  private final List<Seat> seats = new ArrayList<>();
  private byte[] actions = new byte[256];
  private int length;
  private @Nullable State<V> state;
  private List<Fault> faults = List.of();

  private final class Seat {
    List<Event> seen = new ArrayList<>();
    Agent<? super V> agent = RANDOM;

    /** The same agent, if it is fast: a test for an interface costs as much as a move. */
    @Nullable Reflex fast;

    Effort effort = new Effort();
  }

  Referee(Game<V> game, Run run, int openings, boolean timed) {
    this.game = game;
    this.run = run;
    this.openings = openings;
    this.timed = timed;
    this.board = game.start(Chance.seeded(0)).simulator();
    for (int seat = 0; seat < game.seats(); seat++) {
      seats.add(new Seat());
    }
  }

  PlayedGame play(long number, long seed, List<? extends Player<? super V>> players) {
    board.reset(seed);
    length = 0;
    state = null;
    faults = List.of();
    for (int seat = 0; seat < seats.size(); seat++) {
      seat(seat, players.get(seat), seed);
    }
    // Those who could not be seated go first, and only now, as the state must be kept from move 0.
    for (Fault fault : faults) {
      if (!board.isOver() && !leaves(fault.seat)) {
        faults = List.of(fault);
        return played(number, seed, fault.seat);
      }
    }
    int round = board.round();
    int opened = length;
    for (int seat = board.turn(); seat >= 0; seat = board.turn()) {
      if (openings > 0 && board.round() != round) {
        round = board.round();
        opened = length;
      }
      try {
        apply(length - opened < openings ? opening(seed) : choose(seat, seed));
      } catch (Throwable cause) {
        blame(players.get(seat), seat, cause);
        if (!leaves(seat)) {
          return played(number, seed, seat);
        }
      }
    }
    return played(number, seed, -1);
  }

  private void seat(int seat, Player<? super V> player, long seed) {
    Seat taken = seats.get(seat);
    taken.effort = new Effort();
    taken.seen = new ArrayList<>();
    try {
      taken.agent = player.newAgent();
    } catch (Throwable cause) {
      blame(player, seat, cause);
    }
    taken.fast = taken.agent instanceof Reflex fast ? fast : null;
    if (taken.fast == null && state == null) {
      state = game.start(Chance.seeded(seed));
    }
  }

  private void blame(Player<?> player, int seat, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    faults = Lists.plus(faults, new Fault(player, seat, cause));
  }

  /** Takes out a seat that failed, if the game is to go on without it. */
  private boolean leaves(int seat) {
    if (run.onFault() != Run.OnFault.LEAVE || !game.allowsLeaving() || game.seats() < 3) {
      return false;
    }
    if (state != null) {
      state = tell(state, Leave.of(seat));
    }
    board.leave(seat);
    note(~seat);
    return true;
  }

  Effort effort(int seat) {
    return seats.get(seat).effort;
  }

  private PlayedGame played(long number, long seed, int forfeiter) {
    Outcome outcome = forfeiter < 0 ? Outcome.of(board) : Outcome.ofForfeit(board, forfeiter);
    return new PlayedGame(
        game, number, seed, Arrays.copyOf(actions, length), outcome, forfeiter, faults);
  }

  private int opening(long seed) {
    return Bits.random(board.legal(), dice.seek(true, seed, length));
  }

  private int choose(int mover, long seed) {
    Seat seat = seats.get(mover);
    Reflex fast = seat.fast;
    dice.seek(seat.agent == RANDOM, seed, length);
    long started = timed ? System.nanoTime() : 0;
    int action = fast == null ? ask(seat, requireNonNull(state)) : fast.choose(board, dice);
    if (timed) {
      seat.effort.nanos += System.nanoTime() - started;
      seat.effort.moves++;
      seat.effort.positions += fast == null ? 0 : fast.positions(board);
    }
    if (action < 0 || action >= Long.SIZE || ((board.legal() >>> action) & 1) == 0) {
      throw new IllegalMoveException("action " + action, Violation.General.NOT_ALLOWED);
    }
    return action;
  }

  private int ask(Seat seat, State<V> now) {
    List<Event> seen = seat.seen;
    int size = seen.size();
    List<Event> soFar = new LazyList<>(() -> new ArrayList<>(seen.subList(0, size)));
    Turn<V> turn = Turn.of(now.view(now.turn()), soFar, dice).cancelledWhen(run::isCancelled);
    Decision decision = requireNonNull(seat.agent.decide(turn), "the agent returned null");
    Optional<Violation> violation = turn.view().check(decision.move());
    if (violation.isPresent()) {
      throw new IllegalMoveException(decision.move().toString(), violation.get());
    }
    seat.effort.positions += decision.positionsExamined();
    return decision.move().id();
  }

  private void apply(int action) {
    if (state != null) {
      state = tell(state, game.moves().get(action));
    }
    board.apply(action);
    note(action);
  }

  private void note(int action) {
    if (length == actions.length) {
      actions = Arrays.copyOf(actions, 2 * length);
    }
    actions[length++] = (byte) action;
  }

  private State<V> tell(State<V> before, Move move) {
    for (int seat = 0; seat < seats.size(); seat++) {
      if (seats.get(seat).fast == null) {
        seats.get(seat).seen.addAll(before.events(move, seat));
      }
    }
    return before.play(move);
  }
}
