package games.iroko.host;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.spi.Text;

/** Why a table refuses a message, apart from the game's own reasons. None quotes the message. */
enum Refusal {
  BAD_TOKEN("that token holds no seat at this table"),
  SEAT_TAKEN("a machine took that seat, as it was empty for too long"),
  ALREADY_JOINED("this connection has joined already"),
  TOO_MANY_SPECTATORS("this table has no room for another spectator"),
  REPLACED("newer connections have taken this seat"),
  NOT_SEATED("only a connection that has joined with a token may do that"),
  SHARE_NOT_WANTED("the table is not waiting for this seat's share"),
  WRONG_SHARE("that share does not fit its seal"),
  NOT_DEALT("the game has not begun"),
  TOO_LATE("the time for this turn has run out"),
  CANCELLED("this table was cancelled"),
  NOT_OVER("the game has not ended"),
  TABLE_FULL("every seat at this table is taken"),
  REMOVED("the host has removed you from this table"),
  NO_ROOM("there is no room with that code; it may have expired"),
  TOO_MANY_ROOMS("this server has no space for another room");

  private final String reason;

  Refusal(String reason) {
    this.reason = reason;
  }

  Message message() {
    return Message.of(Text.word(this), reason);
  }

  /** Refuses the message that is being handled, if the condition holds. */
  void when(boolean condition) {
    if (condition) {
      throw new BadInputException(message());
    }
  }
}
