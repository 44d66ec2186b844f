package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.View;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Asks each opponent that decides in batches for all the games that wait on it. */
final class Replies {
  private Replies() {}

  /** Asks until no slot waits, and tells {@code answered} of each slot that has moved on. */
  static <V extends View> void fetchAll(List<Episodes<V>> slots, IntConsumer answered) {
    for (Map<BatchAgent<? super V>, List<Integer>> waiting = waiting(slots);
        !waiting.isEmpty();
        waiting = waiting(slots)) {
      waiting.forEach((agent, games) -> fetch(agent, slots, games, answered));
    }
  }

  private static <V extends View> Map<BatchAgent<? super V>, List<Integer>> waiting(
      List<Episodes<V>> slots) {
    Map<BatchAgent<? super V>, List<Integer>> waiting = new LinkedHashMap<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      BatchAgent<? super V> agent = slots.get(slot).awaited;
      if (agent != null) {
        waiting.computeIfAbsent(agent, first -> new ArrayList<>()).add(slot);
      }
    }
    return waiting;
  }

  private static <V extends View> void fetch(
      BatchAgent<? super V> agent,
      List<Episodes<V>> slots,
      List<Integer> games,
      IntConsumer answered) {
    if (agent instanceof ArrayAgent rows && rows.canRead(slots.get(0))) {
      int[] actions = rows.choose(slots, games);
      for (int row = 0; row < actions.length; row++) {
        slots.get(games.get(row)).answer(actions[row]);
        answered.accept(games.get(row));
      }
      return;
    }
    List<Turn<V>> turns = Lists.map(games, slot -> slots.get(slot).awaitedTurn(slot));
    List<Decision> decisions = requireNonNull(agent.decideAll(turns), "the decisions");
    if (decisions.size() != games.size()) {
      throw new BadInputException(
          "an opponent made " + decisions.size() + " decisions for " + games.size() + " turns");
    }
    for (int turn = 0; turn < games.size(); turn++) {
      slots.get(games.get(turn)).answer(Opponents.action(turns.get(turn), decisions.get(turn)));
      answered.accept(games.get(turn));
    }
  }
}
