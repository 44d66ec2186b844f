package games.iroko.whot.ai;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Scale;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Notes;
import games.iroko.core.internal.Rewards;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import games.iroko.core.spi.Data;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Whot's {@code expert} and {@code coach}: Monte Carlo search with samples that follow the events.
 * Where the network knows the rules, a {@link Lookahead} tries the moves. Elsewhere {@link
 * Shedding} plays them out, as far as a {@link DealGoal}.
 */
final class Expert implements Agent<View> {
  /**
   * A young branch plays worse than the policy does, so the tree grows only under much-visited
   * moves.
   */
  private static final int BRANCH_AFTER = 10_000;

  private static final Message WINS =
      Message.of("certain-win", "It wins, whatever the other hands hold.");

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

  private final Whot game;
  private final WhotRules rules;
  private final boolean isLearned;
  private final Player<View> usual;
  private final MonteCarlo search;
  private final boolean scoresEveryMove;

  Expert(Whot game, Policy policy, Budget budget, boolean scoresEveryMove) {
    this.game = game;
    this.rules = game.rules();
    this.isLearned = Features.cover(game);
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
    if (!scoresEveryMove) {
      if (table.urged() >= 0) {
        return usual.newAgent().decide(turn);
      }
      // A forced move needs no guess, and a guess reads every event of the deal.
      if (view.legalMoves().size() == 1) {
        return Reasons.added(game, table, search.decide(turn));
      }
    }
    MonteCarlo.Sampler guess = guess(turn, table.copy());
    MonteCarlo aimed = aimed(turn, table);
    Decision found =
        scoresEveryMove ? aimed.scoreEveryMove(turn, guess) : aimed.decide(turn, guess);
    if (found.unit() == Decision.Unit.CHANCE) {
      found = certain(found, table).withScale(scale(view));
    }
    if (table.urged() >= 0) {
      found = with(found, game.moves().get(table.urged())).withNote(Notes.HABIT);
    }
    return Reasons.added(game, table, found);
  }

  private MonteCarlo aimed(Turn<? extends View> turn, WhotSimulator table) {
    if (isLearned) {
      return search.withPlayout(
          new Lookahead(game, new Network(game), table, Learned.memory(game, turn)));
    }
    return rules.mode() != WhotRules.Mode.SINGLE
        ? search.withGoal(new DealGoal(rules, table))
        : rules.added().isEmpty() ? search : search.withGoal(FIRST_RANK);
  }

  /** The decision with each certain result in place of its estimate, and the best move then. */
  private Decision certain(Decision found, WhotSimulator table) {
    Sure sure = new Sure(game);
    List<Decision.Candidate> candidates = new ArrayList<>();
    Move win = null;
    for (Decision.Candidate each : found.candidates()) {
      OptionalDouble chance = sure.chance(table, each.move().id());
      win = win == null && chance.orElse(0) == 1 ? each.move() : win;
      candidates.add(
          chance.isPresent()
              ? Decision.Candidate.of(each.move(), chance.getAsDouble())
                  .withCertainty(Decision.Certainty.EXACT)
              : each);
    }
    Decision proven =
        found
            .withCandidates(candidates)
            .withPositionsExamined(found.positionsExamined() + sure.tries());
    return win != null
        ? with(proven, win).withNote(WINS)
        : with(proven, proven.ranked().get(0).move());
  }

  private static Decision with(Decision decision, Move move) {
    return Decision.of(move)
        .withCandidates(decision.candidates())
        .withScale(decision.scale())
        .withPositionsExamined(decision.positionsExamined());
  }

  private Scale scale(WhotView view) {
    String level = isLearned ? "learned" : "strong";
    boolean firstIsTaken = Data.bySeat(rules.players(), view::place).contains(OptionalInt.of(1));
    boolean dealsAgain =
        rules.mode() == WhotRules.Mode.KNOCK_OUT || rules.mode() == WhotRules.Mode.POINTS;
    String assumed =
        ", if everyone then plays like "
            + (isLearned ? "a very good machine." : "the strong machine.");
    return Scale.CHANCE.labelled(
        dealsAgain && !isLearned
            ? Message.of(
                "rough-chance",
                "The rough chance of winning the whole game" + assumed,
                "level",
                level)
            : firstIsTaken
                ? Message.of(
                    "next-place",
                    "The chance of taking the best place that is left" + assumed,
                    "level",
                    level)
                : Message.of("chance", "The chance of winning" + assumed, "level", level));
  }
}
