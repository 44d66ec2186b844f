package games.iroko.core.record;

import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.spi.Checks;

/**
 * Checks that a seat may offer a move at all. Whether the move is legal is for the state to say.
 */
final class Offers {
  private Offers() {}

  static Move checked(State<?> state, int seat, Move move) {
    requireTurn(state, seat, move.toString());
    if (move instanceof Leave) {
      throw new IllegalMoveException(move.toString(), Violation.General.NOT_ALLOWED);
    }
    return move;
  }

  static Move checked(State<?> state, int seat, String move) {
    requireTurn(state, seat, move);
    return state.game().parseMove(move);
  }

  private static void requireTurn(State<?> state, int seat, String move) {
    Checks.within("a seat", seat, View.SPECTATOR, state.game().seats() - 1);
    if (state.isOver()) {
      throw new IllegalMoveException(move, Violation.General.GAME_OVER);
    }
    if (seat != state.turn()) {
      // Only a seat that already has its place is refused leave to go.
      boolean placed =
          seat != View.SPECTATOR
              && state.check(Leave.of(seat)).orElse(null) == Violation.General.NOT_PLAYING;
      throw new IllegalMoveException(
          move, placed ? Violation.General.NOT_PLAYING : Violation.General.OUT_OF_TURN);
    }
  }
}
