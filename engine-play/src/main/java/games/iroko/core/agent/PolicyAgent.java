package games.iroko.core.agent;

import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.spi.Bits;
import java.util.List;

/** Plays a policy's best candidate some share of the time, and otherwise a random one. */
final class PolicyAgent implements Agent<View>, Reflex {
  private final Policy policy;
  private final int percentBest;

  /** An agent that plays the best candidate {@code percentBest} times in 100. */
  PolicyAgent(Policy policy, int percentBest) {
    this.policy = policy;
    this.percentBest = percentBest;
  }

  @Override
  public int choose(Simulator game, MoveDice dice) {
    return strays(game, dice) ? Bits.random(policy.candidates(game), dice) : policy.best(game);
  }

  private boolean strays(Simulator game, Dice dice) {
    return percentBest < 100 && dice.below(100) >= percentBest && policy.candidates(game) != 0;
  }

  @Override
  public int positions(Simulator game) {
    return Long.bitCount(policy.candidates(game));
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    // A policy reads nothing hidden, so any sample serves, and the turn's dice stay as in a run.
    Simulator game = turn.view().sample(Dice.seeded(0)).simulator();
    List<? extends Move> moves = turn.view().game().moves();
    long candidates = policy.candidates(game);
    Decision decision =
        strays(game, turn.dice())
            ? Decision.of(moves.get(Bits.random(candidates, turn.dice()))).atRandom()
            : Decision.of(moves.get(policy.best(game)));
    List<Decision.Candidate> scored =
        Lists.map(Bits.select(candidates, moves), move -> policy.explain(game, move));
    decision =
        decision
            .withCandidates(scored)
            .withScale(policy.scale())
            .withPositionsExamined(positions(game));
    return Listing.noted(decision, turn.view());
  }
}
