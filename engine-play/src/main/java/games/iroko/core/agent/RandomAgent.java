package games.iroko.core.agent;

import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.spi.Bits;
import java.util.List;

/** Picks uniformly among the legal moves. */
enum RandomAgent implements Agent<View>, Reflex {
  /**
   * The player {@code random}. In a seeded game it makes the published pick of {@link MoveDice}.
   */
  STANDARD,
  /** The same kind of choice, drawn from the turn's dice as any other player draws. */
  OWN_STREAM;

  @Override
  public int choose(Simulator game, MoveDice dice) {
    return this == STANDARD ? dice.publishedAction(game.legal()) : Bits.random(game.legal(), dice);
  }

  @Override
  public int positions(Simulator game) {
    return 0;
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    List<? extends Move> legal = turn.view().legalMoves();
    int index = this == STANDARD ? turn.publishedPick() : turn.dice().below(legal.size());
    return Listing.noted(Decision.of(legal.get(index)).atRandom(), turn.view());
  }
}
