package games.iroko.core.agent;

import games.iroko.core.View;
import java.util.List;

/**
 * An agent that decides in many games with one call, as a neural network likes to. It sits in all
 * those games at once, so it keeps nothing between turns. See {@link Player#ofBatch}.
 *
 * @param <V> the view that it needs
 */
public interface BatchAgent<V extends View> extends Agent<V> {
  /** A decision for each turn, in the same order. None may depend on the other turns. */
  List<Decision> decideAll(List<? extends Turn<? extends V>> turns);

  @Override
  default Decision decide(Turn<? extends V> turn) {
    return decideAll(List.of(turn)).get(0);
  }
}
