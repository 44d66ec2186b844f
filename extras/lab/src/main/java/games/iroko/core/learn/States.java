package games.iroko.core.learn;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * A growing list of states, which are expanded and observed many at a call, for a search that is
 * written with arrays. A state is known by its index, and never changes. Not thread-safe.
 *
 * <p>Each state keeps its hidden cards and its chance, so a fair search starts from {@link
 * games.iroko.core.agent.Recall#sample samples}. It keeps no events.
 */
public final class States {
  private final Scenario<?> scenario;
  private final List<Simulator> boards = new ArrayList<>();

  private States(Scenario<?> scenario) {
    this.scenario = scenario;
  }

  /** An empty list for a scenario's game, seen from its {@link Scenario#fromOwnSide side}. */
  public static States of(Scenario<?> scenario) {
    if (scenario.newMemory() != null) {
      throw new BadInputException("states keep no events, so they cannot show a memory");
    }
    return new States(scenario);
  }

  /** The number of states, which is also the index of the next. */
  public int size() {
    return boards.size();
  }

  /**
   * Appends a state.
   *
   * @throws BadInputException if it has other rules, or a seat has forfeited it
   */
  public void add(State<?> state) {
    if (!state.game().equals(scenario.game)) {
      throw new BadInputException(
          "these are states of '" + scenario.game + "', not of '" + state.game() + "'");
    }
    Simulator board = state.simulator();
    if (state.isOver() && !board.isOver()) {
      throw new BadInputException("a game that was forfeited cannot be searched");
    }
    boards.add(board);
  }

  /**
   * Appends the state that each action leads to from its parent.
   *
   * @throws BadInputException if an index is unknown or an action illegal; nothing has changed then
   */
  public void expand(int[] parents, int[] actions) {
    Output.requireLength("actions", actions.length, parents.length);
    List<Simulator> children = new ArrayList<>(parents.length);
    for (int row = 0; row < parents.length; row++) {
      Simulator child = board(parents[row]).copy();
      if (child.isOver() || !Masks.has(legal(child), actions[row])) {
        throw new BadInputException(
            "action " + actions[row] + " is not legal in state " + parents[row]);
      }
      child.apply(scenario.sideOf(child.turn()).actionId(actions[row]));
      children.add(child);
    }
    boards.addAll(children);
  }

  /**
   * New buffers with a row for each of these states: its seat to move, that seat's observation and
   * its mask. A finished game has the seat -1, zeros, and its rewards.
   */
  public Buffers observe(int[] indices) {
    Game<?> game = scenario.game;
    int entries = game.observationSize();
    int width = game.moves().size();
    Buffers out = Buffers.sized(scenario, indices.length);
    Lens lens = new Lens(scenario);
    for (int row = 0; row < indices.length; row++) {
      Simulator board = board(indices[row]);
      int mover = board.turn();
      out.seats[row] = mover;
      out.illegalActions[row] = -1;
      if (mover >= 0) {
        lens.observe(board, null, mover, out.observations, row * entries);
        Masks.mark(legal(board), out.actionMasks, row * width);
        continue;
      }
      out.terminated[row] = true;
      out.cutShort[row] = board.isCutShort();
      for (int seat = 0; seat < game.seats(); seat++) {
        out.rewards[row * game.seats() + seat] = Payoffs.of(board, seat);
      }
    }
    return out;
  }

  /**
   * A player's action in each of these states, or -1 where the game is over. It sees only the
   * mover's view. The seed and a state's index fix its dice.
   */
  public int[] ask(Player<View> player, int[] indices, long seed, BooleanSupplier hurry) {
    int[] actions = new int[indices.length];
    for (int row = 0; row < indices.length; row++) {
      Simulator board = board(indices[row]);
      actions[row] = -1;
      if (!board.isOver()) {
        Agent<View> agent = player.newAgent();
        int id =
            agent instanceof Reflex reflex
                ? reflex.choose(board, new MoveDice(seed).atMove(indices[row]))
                : turn(board, seed, indices[row]).cancelledWhen(hurry).ask(agent).move().id();
        actions[row] = Long.numberOfTrailingZeros(scenario.sideOf(board.turn()).turn(1L << id));
      }
    }
    return actions;
  }

  private Turn<View> turn(Simulator board, long seed, int index) {
    State<?> state = scenario.game.parsePosition(board.toString(), Chance.seeded(0));
    return Turn.seeded(state.view(board.turn()), List.of(), seed, index);
  }

  private long legal(Simulator board) {
    return scenario.sideOf(board.turn()).turn(board.legal());
  }

  private Simulator board(int index) {
    return boards.get((int) Checks.within("the index of a state", index, 0, boards.size() - 1));
  }
}
