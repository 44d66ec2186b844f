package games.iroko.core.learn;

import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;

/** Shows games to an {@link ArrayPolicy} as rows, and makes moves of its actions. */
final class ArrayAgent implements BatchAgent<View> {
  private final Scenario<?> scenario;
  private final ArrayPolicy policy;
  private final boolean remembers;
  private final int width;

  ArrayAgent(Scenario<?> scenario, ArrayPolicy policy) {
    this.scenario = scenario;
    this.policy = policy;
    remembers = scenario.entries > scenario.game.observationSize();
    width = scenario.game.moves().size();
  }

  /** One question to the policy. */
  private final class Rows {
    final float[] observations;
    final boolean[] masks;
    final long[] games;
    final int[] seats;
    final boolean[] firsts;

    Rows(int count) {
      observations = new float[count * scenario.entries];
      masks = new boolean[count * width];
      games = new long[count];
      seats = new int[count];
      firsts = new boolean[count];
    }

    void put(int row, long game, int seat, boolean first, long legal) {
      games[row] = game;
      seats[row] = seat;
      firsts[row] = first;
      Masks.mark(scenario.sideOf(seat).turn(legal), masks, row * width);
    }

    /** The game's own id of each answer. */
    int[] ask() {
      int[] actions = policy.chooseIn(observations, masks, games, seats, firsts).clone();
      Output.requireLength("actions", actions.length, games.length);
      for (int row = 0; row < actions.length; row++) {
        int action = (int) Checks.within("an action", actions[row], 0, width - 1);
        actions[row] = scenario.sideOf(seats[row]).actionId(action);
      }
      return actions;
    }
  }

  @Override
  public List<Decision> decideAll(List<? extends Turn<? extends View>> turns) {
    Rows rows = new Rows(turns.size());
    for (int row = 0; row < turns.size(); row++) {
      Turn<? extends View> turn = turns.get(row);
      View view = turn.view();
      long legal = 0;
      for (Move move : view.legalMoves()) {
        legal |= 1L << move.id();
      }
      float[] seen = remembers ? turn.recall().observation() : view.observation();
      System.arraycopy(seen, 0, rows.observations, row * scenario.entries, seen.length);
      scenario.sideOf(view.seat()).turn(seen, rows.observations, row * scenario.entries);
      rows.put(row, turn.game(), view.seat(), turn.isFirst(), legal);
    }
    List<Decision> decisions = new ArrayList<>();
    for (int action : rows.ask()) {
      decisions.add(Decision.of(scenario.game.moves().get(action)));
    }
    return decisions;
  }

  /** Whether {@link #choose} can be used, which is much faster than making a view of each game. */
  boolean canRead(Episodes<?> slot) {
    return slot.game().equals(scenario.game) && (!remembers || slot.memory != null);
  }

  /** A legal action id for each of these slots, which wait on this agent. */
  int[] choose(List<? extends Episodes<?>> slots, List<Integer> games) {
    Rows rows = new Rows(games.size());
    Lens lens = new Lens(scenario);
    for (int row = 0; row < games.size(); row++) {
      Episodes<?> slot = slots.get(games.get(row));
      int seat = slot.board.turn();
      lens.observe(slot.board, slot.memory, seat, rows.observations, row * scenario.entries);
      rows.put(row, games.get(row), seat, slot.asksFirst(), slot.board.legal());
    }
    int[] actions = rows.ask();
    for (int row = 0; row < actions.length; row++) {
      Episodes<?> slot = slots.get(games.get(row));
      if (!Masks.has(slot.board.legal(), actions[row])) {
        // This throws, with the reason.
        Opponents.action(
            slot.awaitedTurn(row), Decision.of(scenario.game.moves().get(actions[row])));
      }
    }
    return actions;
  }
}
