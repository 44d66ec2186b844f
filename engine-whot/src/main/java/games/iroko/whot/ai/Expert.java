package games.iroko.whot.ai;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Message;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Notes;
import games.iroko.core.internal.Rewards;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import games.iroko.core.spi.Data;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Whot's {@code expert} and {@code coach}: Monte Carlo search with samples that follow the events,
 * {@link Shedding} for playouts, and {@link DealGoal} for where they stop.
 */
final class Expert implements Agent<View> {
  /**
   * A young branch plays worse than the policy does, so the tree grows only under much-visited
   * moves.
   */
  private static final int BRANCH_AFTER = 10_000;

  private static final Scale NEXT_PLACE =
      Scale.CHANCE.labelled(
          Message.of("next-place", "The mover's chance of taking the best place that is left."));
  private static final Scale ROUGH =
      Scale.CHANCE.labelled(
          Message.of("rough-chance", "The mover's rough chance of winning the whole game."));

  /** An added rule may let partners win together, and then a shared first place is a whole win. */
  private static final MonteCarlo.Goal FIRST_RANK =
      new MonteCarlo.Goal() {
        @Override
        public boolean isReached(Simulator game) {
          return false;
        }

        @Override
        public double chance(Simulator game, int seat) {
          double share = Rewards.share(game, seat);
          return share > 1.0 / game.seats() ? 1 : share > 0 ? 0.5 : 0;
        }
      };

  private final WhotRules rules;
  private final Player<View> usual;
  private final MonteCarlo search;
  private final boolean scoresEveryMove;

  Expert(Whot game, Budget budget, boolean scoresEveryMove) {
    this.rules = game.rules();
    Shedding policy = new Shedding(game);
    this.usual = Player.ofPolicy("strong", 100, () -> policy);
    this.search = MonteCarlo.of(budget).withPolicy(policy).withBranchingAfter(BRANCH_AFTER);
    this.scoresEveryMove = scoresEveryMove;
  }

  /** A client that has lost some events still gets a move, from its view alone. */
  private static MonteCarlo.Sampler guess(Turn<? extends View> turn, Simulator scratch) {
    Recall recall = turn.recall().withInferences();
    try {
      recall.sampleInto(scratch, Dice.seeded(0));
      return recall::sampleInto;
    } catch (BadInputException gap) {
      return turn.view()::sampleInto;
    }
  }

  @Override
  public Decision decide(Turn<? extends View> turn) {
    WhotView view = (WhotView) turn.view();
    WhotSimulator table = view.sample(Dice.seeded(0)).simulator();
    MonteCarlo aimed =
        rules.mode() != WhotRules.Mode.SINGLE
            ? search.withGoal(new DealGoal(rules, table))
            : rules.added().isEmpty() ? search : search.withGoal(FIRST_RANK);
    boolean urged = table.urged() >= 0;
    if (urged && !scoresEveryMove) {
      return usual.newAgent().decide(turn);
    }
    // A forced move needs no guess, and a guess reads every event of the deal.
    MonteCarlo.Sampler guess =
        scoresEveryMove || view.legalMoves().size() > 1
            ? guess(turn, table.copy())
            : view::sampleInto;
    Decision decision =
        scoresEveryMove ? aimed.scoreEveryMove(turn, guess) : aimed.decide(turn, guess);
    if (urged) {
      decision =
          Decision.of(view.game().moves().get(table.urged()))
              .withCandidates(decision.candidates())
              .withScale(decision.scale())
              .withPositionsExamined(decision.positionsExamined())
              .withNote(Notes.HABIT);
    }
    List<Decision.Candidate> candidates = new ArrayList<>();
    for (Decision.Candidate candidate : decision.candidates()) {
      candidates.add(candidate.withReasons(Reasons.of(rules, table, (WhotMove) candidate.move())));
    }
    boolean firstIsTaken = Data.bySeat(table.seats(), view::place).contains(OptionalInt.of(1));
    if (decision.unit() == Decision.Unit.CHANCE && rules.mode() != WhotRules.Mode.SINGLE) {
      boolean dealsAgain = rules.mode() != WhotRules.Mode.PLAY_ON;
      decision = decision.withScale(dealsAgain ? ROUGH : firstIsTaken ? NEXT_PLACE : Scale.CHANCE);
    }
    return decision.withCandidates(candidates);
  }
}
