package games.iroko.core.agent;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.CheckReturnValue;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Entries;
import games.iroko.core.spi.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All that one seat knows: its view, and what the events have given away. Not thread-safe.
 *
 * <pre>{@code
 * State<?> guess = match.recall(0).sample(dice);   // agrees with all that seat 0 has seen
 * }</pre>
 */
public final class Recall {
  private final View view;
  private final List<? extends Event> events;
  private final boolean infers;
  private @Nullable BiConsumer<Simulator, Dice> sampler;

  Recall(View view, List<? extends Event> events, boolean infers) {
    this.view = view;
    this.events = events;
    this.infers = infers;
  }

  /**
   * That of a view's seat. The events are the latest that it saw, oldest first, or none.
   *
   * @throws BadInputException if an event is of another table, or at the first use if they do not
   *     lead to the view
   */
  public static Recall of(View view, List<? extends Event> events) {
    return new Recall(view, Turn.checkedCopy(view.game(), events), false);
  }

  /**
   * The same with samples that also follow what the others' choices suggest, as {@code expert}'s
   * do: a seat that drew probably had nothing to play.
   */
  @CheckReturnValue
  public Recall withInferences() {
    return new Recall(view, events, true);
  }

  /** A state that agrees with the view and the events, with a chance of its own. */
  public State<?> sample(Dice dice) {
    if (view.isOver() || !(view.game() instanceof Memory.Source)) {
      return view.sample(dice);
    }
    Simulator board = board();
    sampleInto(board, dice);
    long seed = Chance.mix(dice.below(1 << 30), dice.below(1 << 30));
    return view.game().parsePosition(board.toString(), Chance.seeded(seed));
  }

  /** Like {@link #sample} and much faster, into a simulator of the same game and rules. */
  public void sampleInto(Simulator simulator, Dice dice) {
    if (sampler == null) {
      sampler =
          view.game() instanceof Memory.Source source
              ? source.sampler(view, events, infers)
              : view::sampleInto;
    }
    sampler.accept(simulator, dice);
  }

  /**
   * A new array with the view's observation, and then the seat's memory. A game with no secrets has
   * none.
   *
   * @throws BadInputException for a spectator, or a game with secrets and no {@link Memory}
   */
  public float[] observation() {
    float[] seen = view.observation();
    if (memoryVersion(view.game()) == 0 || !(view.game() instanceof Memory.Source source)) {
      return seen;
    }
    Checks.within("a seat with a memory", view.seat(), 0, view.game().seats() - 1);
    Memory memory = source.memoryOf(view, events);
    float[] all = Arrays.copyOf(seen, seen.length + memory.highs().length);
    if (!view.isOver()) {
      memory.write(board(), view.seat(), Entries.FLOATS, all, 0, seen.length);
    }
    return all;
  }

  /**
   * The version of the memory's layout, or 0 for a game with no secrets. A trained network fits
   * only its own.
   *
   * @throws BadInputException for a game with secrets and no {@link Memory}
   */
  public static int memoryVersion(Game<?> game) {
    if (game instanceof Memory.Source source) {
      return source.newMemory().version();
    }
    if (game.usesChance()) {
      throw new BadInputException(game.name() + " has no memory; make it a Memory.Source");
    }
    return 0;
  }

  private Simulator board() {
    return view.sample(Dice.seeded(0)).simulator();
  }
}
