package games.iroko.core.learn;

import games.iroko.core.Game;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.BatchAgent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.List;

/** Shows views to an {@link ArrayPolicy} as rows, and makes decisions of its actions. */
final class ArrayAgent implements BatchAgent<View> {
  private final Scenario<?> scenario;
  private final ArrayPolicy policy;

  ArrayAgent(Scenario<?> scenario, ArrayPolicy policy) {
    this.scenario = scenario;
    this.policy = policy;
  }

  @Override
  public List<Decision> decideAll(List<? extends Turn<? extends View>> turns) {
    Game<?> game = scenario.game;
    int entries = game.observationSize();
    int width = game.moves().size();
    float[] observations = new float[turns.size() * entries];
    boolean[] masks = new boolean[turns.size() * width];
    for (int row = 0; row < turns.size(); row++) {
      View view = turns.get(row).view();
      Side side = scenario.sideOf(view.seat());
      long legal = 0;
      for (Move move : view.legalMoves()) {
        legal |= 1L << move.id();
      }
      side.turn(view.observation(), observations, row * entries);
      Masks.mark(side.turn(legal), masks, row * width);
    }
    int[] actions = policy.choose(observations, masks);
    Output.requireLength("actions", actions.length, turns.size());
    List<Decision> decisions = new ArrayList<>();
    for (int row = 0; row < actions.length; row++) {
      int action = (int) Checks.within("an action", actions[row], 0, width - 1);
      Side side = scenario.sideOf(turns.get(row).view().seat());
      decisions.add(Decision.of(game.moves().get(side.actionId(action))));
    }
    return decisions;
  }
}
