package games.iroko.core.arena;

import games.iroko.core.IllegalMoveException;
import games.iroko.core.agent.Player;

/** How the agent in one seat failed. */
final class Fault {
  private static final int LONGEST = 1000;

  final int seat;
  final String reason;

  Fault(Player<?> player, int seat, Throwable cause) {
    String why =
        player
            + " in seat "
            + seat
            + ": "
            + (cause instanceof IllegalMoveException ? cause.getMessage() : cause);
    this.seat = seat;
    this.reason = why.length() > LONGEST ? why.substring(0, LONGEST) + "..." : why;
  }
}
