package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The base of a game with no chance and nothing hidden. Write a {@link Board}; this class makes the
 * states, views, moves and events around it.
 */
public abstract class OpenGame implements Game<View> {
  private final Settings settings;
  private final List<Move> moves = new ArrayList<>();
  private final int observationSize;

  /** A game with these settings, and these moves as lower-case words in order of action id. */
  protected OpenGame(Settings settings, List<String> words, int observationSize) {
    Checks.within("the number of moves", words.size(), 1, Long.SIZE);
    this.settings = settings;
    this.observationSize = observationSize;
    for (String word : words) {
      if (!canBeReadBack(word) || Collections.frequency(words, word) > 1) {
        throw new BadInputException(
            Text.quote(word)
                + " cannot name a move: no record could read it back; use a lower-case word of its own, of letters, digits and -");
      }
      moves.add(new Word(moves.size(), word));
    }
  }

  /** A record cuts its moves at some signs, and takes others for a number, a result or a remark. */
  private static boolean canBeReadBack(String word) {
    return Text.words(word).equals(List.of(word))
        && word.length() <= 100
        && word.chars().anyMatch(Character::isLetterOrDigit)
        && word.chars().noneMatch(c -> ",;{(".indexOf(c) >= 0 || Character.isISOControl(c))
        && !word.matches("([\\[%$+#]|\\d*[.):…]).*|1-0|0-1|1/2-1/2");
  }

  /**
   * The board that these fields describe. With no fields it is the start.
   *
   * @throws BadInputException if the position is impossible
   */
  protected abstract Board board(Fields fields);

  @Override
  public final Settings settings() {
    return settings;
  }

  /** Two, unless overridden. */
  @Override
  public int seats() {
    return 2;
  }

  @Override
  public final boolean usesChance() {
    return false;
  }

  @Override
  public final boolean allowsLeaving() {
    return false;
  }

  @Override
  public final List<Move> moves() {
    return Collections.unmodifiableList(moves);
  }

  @Override
  public final int observationSize() {
    return observationSize;
  }

  @Override
  public final State<View> start(Chance chance) {
    return parsePosition("", chance);
  }

  @Override
  public final State<View> parsePosition(String text, Chance chance) {
    return new OpenState(
        this, read(Fields.parse(text, "a field of a " + name() + " position")), -1);
  }

  @Override
  public final View parseView(String text) {
    ViewText view = ViewText.parse(this, text);
    return new OpenState(this, read(view.fields()), view.forfeiter()).view(view.seat());
  }

  private Board read(Fields fields) {
    Board board = board(fields);
    fields.refuseUnread();
    return board;
  }

  @Override
  public final Move parseMove(String text) {
    String word = String.join("-", Text.words(text));
    for (Move move : moves) {
      if (move.toString().equals(word)) {
        return move;
      }
    }
    throw new BadInputException(
        Message.of(
            "not-a-move",
            Checks.unknown(text, "a move of " + name(), moves).message().toString(),
            "text",
            text));
  }

  @Override
  public final Event parseEvent(String text) {
    return OpenEvent.parse(this, text);
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof OpenGame that && settings.equals(that.settings);
  }

  @Override
  public final int hashCode() {
    return settings.hashCode();
  }

  @Override
  public final String toString() {
    return settings.toString();
  }

  private static final class Word implements Move {
    private final int id;
    private final String text;

    Word(int id, String text) {
      this.id = id;
      this.text = text;
    }

    @Override
    public int id() {
      return id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Word that && id == that.id && text.equals(that.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** The rules of an open game, as a simulator whose {@code toString()} is its position text. */
  public abstract static class Board implements Simulator {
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
