package games.iroko.whot;

import games.iroko.core.spi.Text;

/** What a card can command. The rules say which number bears each. Later releases add commands. */
public enum Command {
  /** The player moves again. */
  HOLD_ON(1, 1, "the player moves again"),
  /** The next player owes two cards, or as many as the rules say. */
  PICK_TWO(2, 1, "the next player owes two cards"),
  /** The next player owes three cards, or as many as the rules say. */
  PICK_THREE(5, 1, "the next player owes three cards"),
  /** The next player misses a turn. */
  SUSPENSION(8, 1, "the next player misses a turn"),
  /** Every other player takes a card. */
  GENERAL_MARKET(14, 1, "every other player takes a card"),
  /** The direction of play turns. It is off under the standard rules. */
  REVERSE(0, 3, "the direction of play turns");

  /** The number that bears it under the standard rules, or 0 if it is off there. */
  final int standardNumber;

  /** The first format of records that knows its option. */
  final int format;

  final String effect;

  Command(int standardNumber, int format, String effect) {
    this.standardNumber = standardNumber;
    this.format = format;
    this.effect = effect;
  }

  @Override
  public String toString() {
    return Text.word(this);
  }
}
