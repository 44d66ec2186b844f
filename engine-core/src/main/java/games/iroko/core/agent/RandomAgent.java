package games.iroko.core.agent;

import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.internal.Reflex;
import games.iroko.core.spi.Bits;
import java.util.List;

/** Picks uniformly among the legal moves. */
enum RandomAgent implements Agent<View>, Reflex {
  /** The player {@code random}, whose draws in a run are fixed by the seeded choices. */
  STANDARD,
  /** The same choice on a stream of its own. */
  OWN_STREAM;

  @Override
  public int choose(Simulator game, Dice dice) {
    return Bits.random(game.legal(), dice);
  }

  @Override
  public int positions(Simulator game) {
    return 0;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    List<? extends Move> legal = turn.view().legalMoves();
    return Listing.noted(
        Decision.of(legal.get(turn.dice().below(legal.size()))).atRandom(), turn.view());
  }
}
