package games.iroko.whot;

import games.iroko.core.Violation;
import games.iroko.core.spi.Text;

/** A rule of Whot that a move can break. */
public enum WhotViolation implements Violation {
  /** A player plays only from their own hand. */
  NOT_IN_HAND("you do not hold that card"),
  /** A card follows the top card. */
  NO_MATCH("that card has neither the shape nor the number of the top card"),
  /** After a Whot, a card follows the call. */
  NOT_THE_CALLED_SHAPE("that card is not of the called shape"),
  /** A player who owes cards may only defend or draw. */
  DEBT_OWED("that card does not answer the pick; draw to take the cards that you owe"),
  /** In a double deck, only the same number may be added. */
  DECK_OPEN("only a card of the same number can be added now; add one, or pass"),
  /** Under {@code draw=forced}, a player who can play must. */
  MUST_PLAY("under these rules you may not draw while you can play"),
  /** {@code last-card} has its moment. */
  CANNOT_SAY_LAST_CARD("no warning is due now; give it once, just before the play that needs it"),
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
