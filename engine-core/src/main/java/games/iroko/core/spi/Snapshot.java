package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.util.List;
import java.util.Optional;

/**
 * The base of a state or view: a simulator that nobody changes any more, and any forfeit.
 *
 * @param <K> the game's kernel, whose {@code equals} compares positions
 */
public abstract class Snapshot<K extends Simulator> {
  private static final String NO_FORFEIT = "the game is over, so nobody can forfeit it";

  /** The position. Copy it before you play on it. */
  protected final K kernel;

  /** The seat that gave up, or -1. */
  protected final int forfeiter;

  /** Takes over a kernel, with the seat that gave up there or -1. */
  protected Snapshot(K kernel, int forfeiter) {
    if (forfeiter >= 0 && kernel.isOver()) {
      throw new BadInputException(Message.of("game-over", NO_FORFEIT));
    }
    this.kernel = kernel;
    this.forfeiter = forfeiter;
  }

  /** The game being played. */
  public abstract Game<?> game();

  /** The seat that plays moves on this snapshot: the mover for a state, its own seat for a view. */
  protected abstract int actor();

  /** The rule that the mover breaks with an action id that is not legal. */
  protected Violation violation(int action) {
    return Violation.General.NOT_ALLOWED;
  }

  /** The seat to move, or -1 once the game is over. */
  public final int turn() {
    return forfeiter < 0 ? kernel.turn() : -1;
  }

  /** Whether the game has ended. */
  public final boolean isOver() {
    return turn() < 0;
  }

  /**
   * How the game ended.
   *
   * @throws IllegalStateException if it is not over
   */
  public final Outcome outcome() {
    return forfeiter < 0 ? Outcome.of(kernel) : Outcome.ofForfeit(kernel, forfeiter);
  }

  /** The rule that the move would break, or empty if it is legal. */
  public final Optional<Violation> check(Move move) {
    if (isOver()) {
      return Optional.of(Violation.General.GAME_OVER);
    }
    if (move instanceof Leave leave) {
      return checkLeaving(leave.seat());
    }
    if (actor() != turn()) {
      boolean placed = actor() != View.SPECTATOR && hasPlace(actor());
      return Optional.of(placed ? Violation.General.NOT_PLAYING : Violation.General.OUT_OF_TURN);
    }
    int action = move.id();
    List<? extends Move> moves = game().moves();
    if (action < 0 || action >= moves.size() || !moves.get(action).equals(move)) {
      return Optional.of(Violation.General.OTHER_GAME);
    }
    return ((kernel.legal() >>> action) & 1) != 0
        ? Optional.empty()
        : Optional.of(violation(action));
  }

  private Optional<Violation> checkLeaving(int seat) {
    if (this instanceof View || !game().allowsLeaving()) {
      return Optional.of(Violation.General.NOT_ALLOWED);
    }
    boolean plays = seat >= 0 && seat < kernel.seats() && !hasPlace(seat);
    return plays ? Optional.empty() : Optional.of(Violation.General.NOT_PLAYING);
  }

  /** Whether a seat has its final place, and so no longer plays. */
  protected boolean hasPlace(int seat) {
    return false;
  }

  /** The actor's legal moves as a mask. */
  protected final long legal() {
    return forfeiter < 0 && actor() == kernel.turn() ? kernel.legal() : 0;
  }

  /** The action id of a legal move. Throws {@link IllegalMoveException} for any other. */
  protected final int checked(Move move) {
    Optional<Violation> violation = check(move);
    if (violation.isPresent()) {
      throw new IllegalMoveException(move.toString(), violation.get());
    }
    return move.id();
  }

  /** Returns a seat of this game, and refuses any other number. */
  protected final int checkedSeat(int seat) {
    return (int) Checks.within("a seat", seat, 0, kernel.seats() - 1);
  }

  /** Returns a seat of this game or the spectator's, and refuses any other number. */
  protected final int checkedViewer(int seat) {
    return seat == View.SPECTATOR ? seat : checkedSeat(seat);
  }

  /** Returns a seat that may give up now, and refuses any other number. */
  protected final int checkedForfeiter(int seat) {
    if (isOver()) {
      throw new BadInputException(Message.of("game-over", NO_FORFEIT));
    }
    if (hasPlace(checkedSeat(seat))) {
      throw new IllegalMoveException("forfeit", Violation.General.NOT_PLAYING);
    }
    return seat;
  }

  /** A new observation vector for a seat. */
  protected final float[] observation(int seat) {
    float[] observation = new float[game().observationSize()];
    kernel.observe(seat, observation, 0);
    return observation;
  }

  @Override
  @SuppressWarnings("EqualsGetClass") // A state never equals a view.
  public final boolean equals(Object other) {
    return other instanceof Snapshot<?> that
        && getClass() == that.getClass()
        && forfeiter == that.forfeiter
        && actor() == that.actor()
        && game().equals(that.game())
        && kernel.equals(that.kernel);
  }

  @Override
  public final int hashCode() {
    return Long.hashCode(kernel.hash()) + 31 * actor() + 961 * forfeiter;
  }
}
