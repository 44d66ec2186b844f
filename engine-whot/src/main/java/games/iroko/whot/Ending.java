package games.iroko.whot;

import games.iroko.core.spi.Text;

/** Why a deal ended. That of the last deal is the game's. */
enum Ending {
  /** A player laid their last card. */
  OUT,
  /** The market gave out. */
  COUNT,
  /** The market gave out only because the reshuffles were used up. */
  RESHUFFLE_LIMIT,
  /** All players but one left. */
  FORFEIT;

  final String reason = Text.word(this);

  /** The ending of a market that cannot be refilled. */
  static Ending ofDryMarket(long pile, int reshuffles) {
    return pile != 0 && reshuffles > 0 ? RESHUFFLE_LIMIT : COUNT;
  }
}
