package games.iroko.core.record;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match's start, or one of its moves. Steps link backwards, so that matches share their past and
 * a move costs the same however long the game. Only some keep their state, which bounds both the
 * memory of a long game and the work of going back.
 */
final class Step<V extends View> {
  private static final int KEPT_EVERY = 32;

  /** The number of moves up to and including this one. */
  final int number;

  /** Empty for none. */
  final String comment;

  private final @Nullable Step<V> earlier;
  private final @Nullable Move move;
  private final @Nullable State<V> kept;

  private Step(
      int number,
      @Nullable Step<V> earlier,
      @Nullable Move move,
      @Nullable State<V> kept,
      String comment) {
    this.comment = comment;
    this.number = number;
    this.earlier = earlier;
    this.move = move;
    this.kept = kept;
  }

  static <V extends View> Step<V> first(State<V> start) {
    return new Step<>(0, null, null, start, "");
  }

  Step<V> then(Move next, State<V> after) {
    return new Step<>(number + 1, this, next, (number + 1) % KEPT_EVERY == 0 ? after : null, "");
  }

  Step<V> withComment(String text) {
    return new Step<>(number, earlier, move, kept, text);
  }

  Move move() {
    return requireNonNull(move, "the start is no move");
  }

  Step<V> earlier() {
    return requireNonNull(earlier, "nothing comes before the start");
  }

  /** The step with that number, which is at most this one's. */
  Step<V> back(int to) {
    Step<V> step = this;
    while (step.number > to) {
      step = step.earlier();
    }
    return step;
  }

  /** The steps after that number up to this one, oldest first. */
  List<Step<V>> after(int from) {
    List<Step<V>> steps = new ArrayList<>(Math.max(0, number - from));
    for (Step<V> step = this; step.number > from; step = step.earlier()) {
      steps.add(step);
    }
    Collections.reverse(steps);
    return steps;
  }

  /** The state after this step. */
  State<V> state() {
    return kept != null ? kept : earlier().state().play(move());
  }
}
