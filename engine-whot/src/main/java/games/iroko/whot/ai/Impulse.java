package games.iroko.whot.ai;

import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Policy;

/**
 * The lapse of {@code ladder}: it plays a card whenever it can, but the one that serves it worst.
 */
final class Impulse extends CardPolicy {
  private final Policy careful;

  Impulse(Policy careful) {
    this.careful = careful;
  }

  @Override
  public int score(Simulator game, int action) {
    return -careful.score(game, action);
  }

  @Override
  public Decision.Candidate explain(Simulator game, Move move) {
    return careful.explain(game, move);
  }
}
