package games.iroko.whot.ai;

import games.iroko.core.Simulator;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Trusted;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;

/**
 * A beginner's eye, for the lapses of {@code ladder}: it sees Whots and cards of the shape, but no
 * match by number, and it forgets to say last-card.
 */
final class Impulse implements Policy, Trusted {
  @Override
  public long candidates(Simulator simulator) {
    WhotSimulator game = (WhotSimulator) simulator;
    long call = 1L << CardMasks.bestCall(game.hand(game.turn()), game.legal());
    long noticed = CardMasks.shapeAfter(game.topAction()) | (call & WhotSimulator.WHOTS);
    return game.urged() < 0 ? game.legal() & noticed : 0;
  }

  /** It draws or passes, unless the rules make it play. */
  @Override
  public int fallback(Simulator game) {
    int urged = ((WhotSimulator) game).urged();
    if (urged >= 0) {
      return urged;
    }
    long idle = game.legal() & ((1L << WhotMove.DRAW.id()) | (1L << WhotMove.PASS.id()));
    return Long.numberOfTrailingZeros(idle != 0 ? idle : game.legal());
  }

  @Override
  public int score(Simulator game, int action) {
    return 0;
  }

  @Override
  public Scale scale() {
    return Scale.NONE;
  }
}
