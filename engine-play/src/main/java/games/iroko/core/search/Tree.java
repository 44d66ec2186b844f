package games.iroko.core.search;

import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import games.iroko.core.agent.Policy;
import games.iroko.core.internal.Rewards;
import games.iroko.core.spi.Bits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a {@link MonteCarlo} search, in flat arrays. A node is a sequence of moves, whatever
 * the hidden cards were, so a child is weighed by how often it was legal and not by its parent's
 * visits. The arrays grow as needed. At the budget's memory the tree stops growing, and the
 * playouts go on.
 */
final class Tree {
  private static final int NODE_BYTES = 25;
  private static final int DEEPEST = 128;
  private static final int NONE = 0;
  private static final double EXPLORATION = 0.7;

  private final @Nullable Policy policy;
  private final int branchAfter;
  private final Meter meter;
  private final Dice dice;

  private final MonteCarlo.@Nullable Goal goal;
  private final int mostNodes;

  private byte[] actions = new byte[0];
  private int[] firstChildren = new int[0];
  private int[] siblings = new int[0];
  private int[] visits = new int[0];
  private int[] chances = new int[0];
  private double[] rewards = new double[0];
  private int size = NONE + 1;

  private final int[] path = new int[DEEPEST];
  private final int[] movers = new int[DEEPEST];

  Tree(
      Budget budget,
      @Nullable Policy policy,
      MonteCarlo.@Nullable Goal goal,
      int branchAfter,
      Meter meter,
      Dice dice) {
    this.policy = policy;
    this.branchAfter = branchAfter;
    this.meter = meter;
    this.dice = dice;
    this.goal = goal;
    // While the arrays double, the old ones take half as much again.
    this.mostNodes = (int) (budget.bytes * 2 / 3 / NODE_BYTES);
  }

  private void grow() {
    int capacity = Math.min(mostNodes, Math.max(2 * Long.SIZE, 2 * actions.length));
    actions = Arrays.copyOf(actions, capacity);
    firstChildren = Arrays.copyOf(firstChildren, capacity);
    siblings = Arrays.copyOf(siblings, capacity);
    visits = Arrays.copyOf(visits, capacity);
    chances = Arrays.copyOf(chances, capacity);
    rewards = Arrays.copyOf(rewards, capacity);
  }

  int add(int action) {
    if (size >= actions.length) {
      grow();
    }
    actions[size] = (byte) action;
    return size++;
  }

  /**
   * Plays a node's move and on to the end, and returns its mover's reward, unless the meter stops.
   */
  double play(int first, Simulator game) {
    int length = 0;
    for (int node = first; node != NONE && meter.spend(); ) {
      path[length] = node;
      movers[length++] = game.turn();
      game.apply(actions[node]);
      node =
          stopsAt(game) || length == DEEPEST || visits[node] < branchAfter
              ? NONE
              : select(node, game);
    }
    while (!stopsAt(game) && meter.spend()) {
      game.apply(playoutMove(game));
    }
    if (meter.isStopped()) {
      return 0;
    }
    for (int i = 0; i < length; i++) {
      visits[path[i]]++;
      rewards[path[i]] += reward(game, movers[i]);
    }
    return reward(game, movers[0]);
  }

  private boolean stopsAt(Simulator game) {
    return game.isOver() || (goal != null && goal.isReached(game));
  }

  private double reward(Simulator game, int seat) {
    return goal == null ? Rewards.share(game, seat) : goal.chance(game, seat);
  }

  int playoutMove(Simulator game) {
    return policy == null ? Bits.random(game.legal(), dice) : policy.best(game);
  }

  boolean playsAtRandom() {
    return policy == null;
  }

  /**
   * A new child for a legal move not tried yet, or else the one with the best upper confidence
   * bound.
   */
  private int select(int parent, Simulator game) {
    long untried = game.legal();
    int best = NONE;
    double bestBound = -1;
    for (int child = firstChildren[parent]; child != NONE; child = siblings[child]) {
      long bit = 1L << actions[child];
      if ((untried & bit) != 0) {
        untried ^= bit;
        // The bit length stands in for a logarithm, and is the same on every platform.
        int log = Integer.SIZE - Integer.numberOfLeadingZeros(++chances[child]);
        double bound =
            rewards[child] / visits[child] + EXPLORATION * Math.sqrt(0.7 * log / visits[child]);
        if (bound > bestBound) {
          bestBound = bound;
          best = child;
        }
      }
    }
    if (untried == 0 || size == mostNodes) {
      return best;
    }
    int child = add(Bits.random(untried, dice));
    siblings[child] = firstChildren[parent];
    firstChildren[parent] = child;
    return child;
  }
}
