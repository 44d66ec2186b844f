package games.iroko.whot.ai;

import games.iroko.core.Simulator;
import games.iroko.core.agent.Policy;
import games.iroko.core.internal.Trusted;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;

/**
 * What Whot's policies share: they choose among playable cards, call the shape that they hold most
 * of, say last-card whenever they may, and draw or pass only with no card to play.
 */
abstract class CardPolicy implements Policy, Trusted {
  private static final int LAST_CARD = WhotMove.LAST_CARD.id();

  @Override
  public final long candidates(Simulator game) {
    long legal = game.legal();
    if (CardMasks.in(legal, LAST_CARD) != 0) {
      return 0;
    }
    long cards = legal & WhotSimulator.ORDINARY;
    return (legal & WhotSimulator.WHOTS) == 0
        ? cards
        : cards | (1L << CardMasks.bestCall(((WhotSimulator) game).hand(game.turn())));
  }

  @Override
  public final int fallback(Simulator game) {
    long legal = game.legal();
    return CardMasks.in(legal, LAST_CARD) != 0 ? LAST_CARD : Long.numberOfTrailingZeros(legal);
  }

  /** The number of cards that the player holds who is next once that card is laid. */
  static int nextHandSize(WhotSimulator game, int action) {
    return game.handSize(game.nextSeatAfter(action));
  }
}
