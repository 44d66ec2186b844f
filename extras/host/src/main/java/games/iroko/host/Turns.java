package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.record.Match;
import games.iroko.host.Seat.Holder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game in play: its moves, its clock and its machines. A refusal comes before any change. */
final class Turns {
  /** The record's comment on a move that a machine made for a human. */
  static final String STAND_IN = "stand-in";

  private final TableState state;
  private final Terms terms;
  private final Audience audience;

  Turns(TableState state, Audience audience) {
    this.state = state;
    this.terms = state.terms;
    this.audience = audience;
  }

  boolean awaitsHuman() {
    return mover().holder == Holder.HUMAN && !state.isCovering;
  }

  /**
   * The time for the present move. Whoever takes a seat back must have time to move. But each
   * further return with no move in between gets a quarter as much, so that all of them together buy
   * little.
   */
  long patience() {
    if (!awaitsHuman()) {
      return terms.pause;
    }
    int quarterings = Math.min(Math.max(0, mover().returns - 1), 20);
    return Math.max(terms.turnTime >> (2 * quarterings), Math.min(terms.pause, terms.turnTime));
  }

  /** Makes a machine's move if one is due and found, and returns whether it did. */
  boolean moveForSeat(boolean isDue) {
    Seat seat = mover();
    boolean missed = awaitsHuman() && isDue;
    boolean lastMiss = missed && seat.misses + 1 >= terms.mostMisses;
    if (lastMiss && terms.leavesAfterMisses) {
      leave(match().state().turn());
      return true;
    }
    Move move = awaitsHuman() && !isDue ? null : machineMove(missed || state.isCovering, isDue);
    if (move == null) {
      return false;
    }
    Match<?> next = played(move);
    if (next == null) {
      state.begin(Phase.CANCELLED);
      return true;
    }
    // A miss counts only with its move, so that a restart in between cannot count it twice.
    boolean covers = (missed || state.isCovering) && next.state().turn() == match().state().turn();
    seat.misses += missed ? 1 : 0;
    seat.holder = lastMiss ? Holder.STAND_IN : seat.holder;
    state.isCovering = covers;
    goOnTo(seat.holder == Holder.MACHINE ? next : next.withComment(STAND_IN));
    return true;
  }

  private @Nullable Move machineMove(boolean timedOut, boolean isDue) {
    for (String name : timedOut ? terms.timeoutMoves : List.<String>of()) {
      Move move = terms.game.parseMove(name);
      // Where a draw keeps the turn, drawing on would never give it up.
      boolean repeats = state.isCovering && match().moves().get(match().length() - 1).equals(move);
      if (!repeats && match().state().legalMoves().contains(move)) {
        return isDue ? move : null;
      }
    }
    Search search = state.search;
    if (search == null) {
      search = new Search(match(), mover().player, state.now + terms.turnTime);
      state.search = search;
    }
    return isDue && (search.answer != null || state.now >= search.limit) ? search.move() : null;
  }

  /**
   * The match after that move, or after another if an added rule fails at it. Null if it fails at
   * all of them.
   */
  private @Nullable Match<?> played(Move wanted) {
    List<Move> moves = new ArrayList<>(match().state().legalMoves());
    moves.add(0, wanted);
    for (Move move : moves) {
      try {
        return match().play(move);
      } catch (RuntimeException fault) {
        Log.warn("The code of '" + terms.game + "' failed at a machine's move");
      }
    }
    return null;
  }

  /** A human's own move, which also takes the seat back from a stand-in. */
  void move(int seat, String move, int seen) {
    Refusal.CANCELLED.when(state.phase == Phase.CANCELLED);
    Refusal.NOT_DEALT.when(state.match == null);
    Match<?> next =
        missedOnlyLeavers(seat, seen) ? match().play(seat, move) : match().play(seat, move, seen);
    Refusal.TOO_LATE.when(awaitsHuman() && state.search != null);
    mover().holder = Holder.HUMAN;
    mover().misses = 0;
    mover().returns = 0;
    state.isCovering = false;
    goOnTo(next);
  }

  /** Whether a seat was to move at that update already, and since then others have only left. */
  private boolean missedOnlyLeavers(int seat, int seen) {
    Match<?> match = match();
    return seen >= 0
        && seen < match.length()
        && match.length() - seen < state.seats.size()
        && match.at(seen).state().turn() == seat
        && match.moves().subList(seen, match.length()).stream()
            .allMatch(move -> move instanceof Leave);
  }

  /** The turn's clock runs on, and one more miss brings the stand-in back. */
  void takeBack(int number) {
    Seat seat = state.seats.get(number);
    if (seat.holder == Holder.STAND_IN) {
      seat.holder = Holder.HUMAN;
      seat.returns++;
      state.mustSave = true;
      if (number == match().state().turn()) {
        state.isCovering = false;
        state.endSearch();
      }
    }
  }

  /** A bystander who leaves moves nobody's deadline. */
  void leave(int seat) {
    Match<?> next = match().leave(seat);
    boolean sameTurn = next.state().turn() == match().state().turn();
    Long since = state.since;
    state.seats.get(seat).holder = Holder.LEFT;
    state.isCovering &= sameTurn;
    goOnTo(next, sameTurn && since != null ? since : state.now);
  }

  void goOnTo(Match<?> next) {
    goOnTo(next, state.now);
  }

  private void goOnTo(Match<?> next, long since) {
    Match<?> before = state.match;
    state.match = next;
    state.begin(next.state().isOver() ? Phase.OVER : Phase.PLAYING);
    state.since = since;
    audience.tell(before, next);
  }

  private Match<?> match() {
    return requireNonNull(state.match);
  }

  private Seat mover() {
    return state.seats.get(match().state().turn());
  }
}
