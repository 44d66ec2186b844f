package games.iroko.core.search;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Notes;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search over information sets, for any number of seats. It starts from the view
 * and the events alone. Immutable.
 *
 * <p>Each round samples the hidden cards once and plays every remaining candidate to the end on
 * that same sample. The weaker half of the candidates is dropped at even steps of the budget. Below
 * them grows a tree of moves that all samples share. A score is the mover's estimated share of
 * first place, from 0 to 1. With a policy, it leaves that policy's move only on evidence, so a
 * small budget does no harm.
 */
public final class MonteCarlo implements Agent<View> {
  private final Budget budget;
  private final @Nullable Policy policy;
  private final int branchAfter;

  private final @Nullable Goal goal;

  private final @Nullable Playout playout;

  private MonteCarlo(
      Budget budget,
      @Nullable Policy policy,
      int branchAfter,
      @Nullable Goal goal,
      @Nullable Playout playout) {
    this.playout = playout;
    this.goal = goal;
    this.budget = budget;
    this.policy = policy;
    this.branchAfter = branchAfter;
  }

  /** A search with uniformly random playouts, whose tree branches at a move's second visit. */
  public static MonteCarlo of(Budget budget) {
    return new MonteCarlo(budget, null, 1, null, null);
  }

  /** This search with playouts in which every seat plays the policy's best move. */
  @CheckReturnValue
  public MonteCarlo withPolicy(Policy playouts) {
    return new MonteCarlo(budget, playouts, branchAfter, goal, playout);
  }

  /**
   * This search with a tree that branches below a move only after that many playouts. The better
   * the policy, the higher this should be: a young branch plays worse than a good policy does.
   */
  @CheckReturnValue
  public MonteCarlo withBranchingAfter(int playouts) {
    return new MonteCarlo(
        budget,
        policy,
        (int) Checks.within("playouts", playouts, 1, Integer.MAX_VALUE),
        goal,
        playout);
  }

  /** This search with playouts that stop at a nearer goal than the game's end. */
  @CheckReturnValue
  public MonteCarlo withGoal(Goal nearer) {
    return new MonteCarlo(budget, policy, branchAfter, requireNonNull(nearer, "goal"), playout);
  }

  /** This search with your own way to try a move, in place of its tree, policy and goal. */
  @CheckReturnValue
  public MonteCarlo withPlayout(Playout own) {
    return new MonteCarlo(budget, policy, branchAfter, goal, requireNonNull(own, "playout"));
  }

  /** Decides with samples that are uniform over what is hidden. */
  @Override
  public Decision decide(Turn<? extends View> turn) {
    return decide(turn, turn.view()::sampleInto);
  }

  /** Decides with the game's own sampler, which may weigh what the events gave away. */
  public Decision decide(Turn<? extends View> turn, Sampler sampler) {
    List<? extends Move> legal = turn.view().legalMoves();
    if (legal.size() == 1) {
      return Decision.of(legal.get(0))
          .withCandidates(List.of(Decision.Candidate.of(legal.get(0), 0)))
          .withScale(Scale.NONE)
          .withNote(Notes.FORCED);
    }
    return race(turn, sampler).decide(true);
  }

  /**
   * Like {@link #decide(Turn, Sampler)}, but gives every legal move the same playouts, even an only
   * one. That makes the scores of weak moves surer, and the choice among good ones less so.
   */
  public Decision scoreEveryMove(Turn<? extends View> turn, Sampler sampler) {
    return race(turn, sampler).decide(false);
  }

  private Halving race(Turn<? extends View> turn, Sampler sampler) {
    Meter meter = new Meter(budget, turn);
    return playout != null
        ? new Halving(turn, sampler, playout, meter)
        : new Halving(
            turn, sampler, new Tree(budget, policy, goal, branchAfter, meter, turn.dice()), meter);
  }

  /**
   * A way to try the moves of one position, such as a few moves of a network and then its value.
   */
  public interface Playout {
    /** The mover's chance after that action, as it is believed before any trial. */
    double belief(int action);

    /**
     * Plays the action on a sample, and returns the chance that it leaves the mover.
     *
     * @param spend to be given what each position takes from the budget, 1 or more. Once it answers
     *     false, the result is not used.
     */
    double play(Simulator sample, int action, IntPredicate spend);
  }

  /** Where a playout may stop early, such as at the end of a deal, and what it is worth there. */
  public interface Goal {
    /** Whether a playout stops here, though the game goes on. */
    boolean isReached(Simulator game);

    /** A seat's chance of winning, from 0 to 1, at the goal or at the game's end. */
    double chance(Simulator game, int seat);
  }

  /** A source of guesses at what is hidden. */
  @FunctionalInterface
  public interface Sampler {
    /** Puts the simulator in a position that agrees with the view. */
    void sampleInto(Simulator game, Dice dice);
  }
}
