package games.iroko.whot;

import games.iroko.core.Violation;
import games.iroko.core.spi.Text;

/** A rule of Whot that a move can break. */
public enum WhotViolation implements Violation {
  /** A player plays only from their own hand. */
  NOT_IN_HAND("you do not hold that card"),
  /** A card follows the top card. */
  NO_MATCH("it has neither the shape nor the number of the top card"),
  /** After a Whot, a card follows the call. */
  NOT_THE_CALLED_SHAPE("it is not of the called shape"),
  /** A player who owes cards may only defend or draw. */
  DEBT_OWED("you owe cards and it does not answer the pick; draw to take them"),
  /** In a double deck, only the same number may be added. */
  DECK_OPEN("a double deck is open, so add a card of its number or pass"),
  /** Under {@code draw=forced}, a player who can play must. */
  MUST_PLAY("under these rules you may not draw while you can play"),
  /** {@code last-card} has its moment. */
  CANNOT_SAY_LAST_CARD(
      "last-card is said once, with a card that can be played, and with two cards under last-card=on or three under semi-last-card=on"),
  /** {@code pass} only closes a double deck, or follows a draw under {@code after-draw=play}. */
  NOTHING_TO_PASS("you may pass only to close a double deck, or after a draw that lets you play"),
  /** Under {@code after-draw=play}, a player draws once. */
  ALREADY_DREW("you have drawn already, so play a card or pass"),
  /** Under {@code special-last=barred}, an only card must be plain. */
  BARRED_LAST_CARD("under these rules you can go out only on a plain card"),
  /** A Whot calls only the shapes of a small deck. */
  SHAPE_NOT_IN_DECK("this deck has no card of that shape");

  private final String reason;

  WhotViolation(String reason) {
    this.reason = reason;
  }

  @Override
  public String code() {
    return Text.word(this);
  }

  @Override
  public String reason() {
    return reason;
  }
}
