package games.iroko.whot.ai;

import games.iroko.core.Simulator;
import games.iroko.core.internal.Rewards;
import games.iroko.core.search.MonteCarlo;
import games.iroko.core.spi.Memory;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.function.IntPredicate;

/**
 * Tries the moves of one position with the {@link Network}. It plays every seat from what that seat
 * would know, and its estimates at the mover's next few choices are the result.
 */
final class Lookahead implements MonteCarlo.Playout {
  /** What a position that the network judges takes from a budget, for the time that it takes. */
  static final int COST = 200;

  /** The mover's choices at which the network is asked for its chance. */
  private static final int CHOICES = 2;

  /** A move that it rates lower by log-odds of 1 is about this much worse. */
  private static final double WORTH = 0.006;

  private final Network network;
  private final Sure sure;
  private final Memory memory;
  private final int seat;
  private final MonteCarlo.Goal goal;
  private final double[] beliefs = new double[Long.SIZE];

  Lookahead(Whot game, Network network, WhotSimulator board, Memory memory) {
    this.network = network;
    this.memory = memory;
    sure = new Sure(game);
    seat = board.turn();
    goal =
        game.rules().mode() == WhotRules.Mode.PLAY_ON
            ? new DealGoal(game.rules(), board)
            : new WholeGame();
    network.look(board, memory);
    long choices = Network.choices(board);
    int top = network.rating(network.best(choices));
    for (long rest = board.legal(); rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      int behind = CardMasks.in(choices, action) != 0 ? top - network.rating(action) : Layer.ONE;
      beliefs[action] = network.chance() - WORTH * behind / Layer.ONE;
    }
  }

  @Override
  public double belief(int action) {
    return beliefs[action];
  }

  @Override
  public double play(Simulator sample, int first, IntPredicate spend) {
    WhotSimulator board = (WhotSimulator) sample;
    Memory known = memory.copy();
    double sum = 0;
    int left = CHOICES;
    for (int action = first; spend.test(1); ) {
      known.play(board, sure.moves.get(action));
      if (board.isOver() || goal.isReached(board)) {
        return (sum + left * goal.chance(board, seat)) / CHOICES;
      }
      long choices = Network.choices(board);
      action =
          Long.bitCount(choices) == 1
              ? Long.numberOfTrailingZeros(choices)
              : sure.runOut(board, choices);
      if (action < 0 && spend.test(COST)) {
        network.look(board, known);
        if (board.turn() == seat) {
          sum += network.chance();
          if (--left == 0) {
            return sum / CHOICES;
          }
        }
        action = network.best(choices);
      }
    }
    return 0;
  }

  /** The network values later deals too, so a playout stops only if the mover is put out. */
  private final class WholeGame implements MonteCarlo.Goal {
    @Override
    public boolean isReached(Simulator game) {
      return CardMasks.in(((WhotSimulator) game).playing(), seat) == 0;
    }

    @Override
    public double chance(Simulator game, int of) {
      return game.isOver() ? Rewards.share(game, of) : 0;
    }
  }
}
