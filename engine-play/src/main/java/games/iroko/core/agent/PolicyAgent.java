package games.iroko.core.agent;

import games.iroko.core.Dice;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.internal.Lists;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.internal.Terse;
import games.iroko.core.internal.Trusted;
import games.iroko.core.spi.Bits;
import java.util.List;

/** Plays a policy's best candidate some share of the time, and otherwise a random one. */
class PolicyAgent implements Agent<View>, Terse<Decision> {
  final Policy policy;
  private final int percentBest;

  private PolicyAgent(Policy policy, int percentBest) {
    this.policy = policy;
    this.percentBest = percentBest;
  }

  /** An agent that plays the best candidate {@code percentBest} times in 100. */
  static Agent<View> of(Policy policy, int percentBest) {
    return policy instanceof Trusted
        ? new OnTheBoard(policy, percentBest)
        : new PolicyAgent(policy, percentBest);
  }

  final boolean strays(Dice dice) {
    return percentBest < 100 && dice.below(100) >= percentBest;
  }

  @Override
  public Decision decideTersely(View view, Dice dice) {
    boolean strays = strays(dice);
    return decide(sample(view, dice, strays), dice, strays);
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    boolean strays = strays(turn.dice());
    State<?> sample = sample(turn.view(), turn.dice(), strays);
    List<Decision.Candidate> scored =
        Lists.map(
            Bits.select(policy.candidates(sample.simulator()), sample.game().moves()),
            move -> policy.explain(sample.simulator(), move));
    return Listing.noted(
        decide(sample, turn.dice(), strays).withCandidates(scored).withScale(policy.scale()),
        turn.view());
  }

  private Decision decide(State<?> sample, Dice dice, boolean strays) {
    long candidates = policy.candidates(sample.simulator());
    boolean random = strays && candidates != 0;
    int action = random ? Bits.random(candidates, dice) : policy.best(sample.simulator());
    List<? extends Move> moves = sample.game().moves();
    if (action < 0 || action >= moves.size()) {
      throw new IllegalMoveException("action " + action, Violation.General.NOT_ALLOWED);
    }
    Decision decision =
        Decision.of(moves.get(action)).withPositionsExamined(positions(sample.simulator()));
    return random ? decision.atRandom() : decision;
  }

  public final int positions(Simulator game) {
    int count = 0;
    for (long rest = policy.candidates(game); rest != 0; rest &= rest - 1) {
      count += policy.positions(game, Long.numberOfTrailingZeros(rest));
    }
    return count;
  }

  /** Where no guess at the hidden cards can matter, the turn's dice are left for the move. */
  private State<?> sample(View view, Dice dice, boolean strays) {
    return view.sample(strays || policy instanceof Trusted ? Dice.seeded(0) : dice);
  }

  /** The agent of a {@link Trusted} policy, which a run may ask on its real simulator. */
  private static final class OnTheBoard extends PolicyAgent implements Reflex {
    OnTheBoard(Policy policy, int percentBest) {
      super(policy, percentBest);
    }

    @Override
    public int choose(Simulator game, MoveDice dice) {
      long candidates = strays(dice) ? policy.candidates(game) : 0;
      return candidates == 0 ? policy.best(game) : Bits.random(candidates, dice);
    }
  }
}
