package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The base of a game with no chance and nothing hidden. Write a {@link Board}; this class makes the
 * states, views, moves and events around it. For a game with dice or secrets, see {@link
 * HiddenGame}.
 */
public abstract class OpenGame extends BoardGame {
  private final int observationSize;

  /** A game with these settings, and these moves as lower-case words in order of action id. */
  protected OpenGame(Settings settings, List<String> words) {
    this(settings, words, 0);
  }

  /** The same for a game whose board writes observations of that size, for learning agents. */
  protected OpenGame(Settings settings, List<String> words, int observationSize) {
    super(settings, words);
    this.observationSize = observationSize;
  }

  /**
   * The board that these fields describe. With no fields it is the start.
   *
   * @throws BadInputException if the position is impossible
   */
  protected abstract Board board(Fields fields);

  @Override
  final Board readPosition(Fields fields, Chance chance) {
    return board(fields);
  }

  @Override
  final Board readView(Fields fields, int seat) {
    return board(fields);
  }

  @Override
  public final boolean usesChance() {
    return false;
  }

  @Override
  public final int observationSize() {
    return observationSize;
  }

  @Override
  public final State<View> start(Chance chance) {
    return parsePosition("", chance);
  }

  /** The rules of a game, as a simulator whose {@code toString()} is its position text. */
  public abstract static class Board implements Simulator {
    /** Takes what is told, while somebody asks for the events of a move. */
    @Nullable List<BoardEvent.Told> told;

    /** For subclasses. */
    protected Board() {}

    /** Two, unless overridden here and in the game. */
    @Override
    public int seats() {
      return 2;
    }

    @Override
    public abstract Board copy();

    @Override
    public abstract String toString();

    /** Writes nothing, unless overridden in a game that has observations. */
    @Override
    public void observe(int seat, float[] into, int offset) {}

    /** The rule that the mover breaks with a move that is not legal. See {@link Violation#of}. */
    protected Violation whyNot(int action) {
      return Violation.General.NOT_ALLOWED;
    }

    /** What a view's data holds under {@code board}. By default, the fields of its text. */
    protected Map<String, ?> boardData() {
      return Fields.parse(toString(), "a field of a position").unread();
    }

    /** The lines of a {@link View#picture()}. By default, its text. */
    protected List<String> drawing() {
      return List.of(toString());
    }

    /**
     * Call this in {@link #apply} to add an event that every seat sees. It costs nothing in a
     * search.
     *
     * @param kind one of the game's {@code eventSentences()}
     * @param seat the seat concerned, or -1
     */
    protected final void tell(Enum<?> kind, int seat, int count) {
      if (told != null) {
        told.add((game, turn) -> BoardEvent.own(game, kind, seat, count, turn));
      }
    }

    /**
     * This board without what the seat cannot see. It may be drawn or written, but not played on.
     */
    Board seenBy(int seat) {
      return this;
    }

    /** A board that the seat cannot tell from this one. */
    Board sample(int seat, Dice dice) {
      return this;
    }

    /** What the seat now sees that the move from an earlier board does not show by itself. */
    String shownSince(Board earlier, int seat) {
      return "";
    }

    @Override
    public final boolean equals(Object other) {
      return other instanceof Board && toString().equals(other.toString());
    }

    @Override
    public final int hashCode() {
      return Long.hashCode(hash());
    }
  }
}
