package games.iroko.whot;

import games.iroko.core.spi.Text;

/** What a card can command. The rules say which number bears each. */
public enum Command {
  /** The player moves again. */
  HOLD_ON,
  /** The next player owes two cards, or as many as the rules say. */
  PICK_TWO,
  /** The next player owes three cards, or as many as the rules say. */
  PICK_THREE,
  /** The next player misses a turn. */
  SUSPENSION,
  /** Every other player takes a card. */
  GENERAL_MARKET;

  @Override
  public String toString() {
    return Text.word(this);
  }
}
