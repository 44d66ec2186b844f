package games.iroko.whot.ai;

import games.iroko.core.Simulator;
import games.iroko.core.agent.Policy;
import games.iroko.core.internal.Trusted;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;

/**
 * What Whot's policies share: they choose among playable cards, call the shape that they hold most
 * of, say last-card or whatever an added rule urges whenever they may, and draw or pass only with
 * no card to play.
 */
abstract class CardPolicy implements Policy, Trusted {
  private static final int LAST_CARD = WhotMove.LAST_CARD.id();

  @Override
  public final long candidates(Simulator game) {
    long legal = game.legal();
    if ((legal & CardMasks.SAYINGS) != 0 && saying(game) >= 0) {
      return 0;
    }
    long cards = legal & WhotSimulator.ORDINARY;
    return (legal & WhotSimulator.WHOTS) == 0
        ? cards
        : cards | (1L << CardMasks.bestCall(((WhotSimulator) game).hand(game.turn()), legal));
  }

  @Override
  public final int fallback(Simulator game) {
    int saying = saying(game);
    return saying >= 0 ? saying : Long.numberOfTrailingZeros(game.legal());
  }

  /** What is to be said before any card, or -1. */
  private static int saying(Simulator game) {
    int urged = ((WhotSimulator) game).urged();
    return urged < 0 && CardMasks.in(game.legal(), LAST_CARD) != 0 ? LAST_CARD : urged;
  }

  /** The number of cards that the player holds who is next once that card is laid. */
  static int nextHandSize(WhotSimulator game, int action) {
    return game.handSize(game.nextSeatAfter(action));
  }
}
