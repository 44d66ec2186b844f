package games.iroko.core.spi;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What {@link OpenGame} and {@link HiddenGame} share: moves that are words, and events. */
abstract class BoardGame implements Game<View> {
  private final Settings settings;
  private final List<Move> moves = new ArrayList<>();

  BoardGame(Settings settings, List<String> words) {
    Checks.within("the number of moves", words.size(), 1, Long.SIZE);
    this.settings = settings;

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

  /** The board of a position's fields. */
  abstract OpenGame.Board readPosition(Fields fields, Chance chance);

  /** A board that agrees with the fields of a seat's view. */
  abstract OpenGame.Board readView(Fields fields, int seat);

  /**
   * The kinds of event that a board may {@code tell}, each with its sentence, such as <code>
   * "{seat} captured {count}."</code> By default there are none.
   */
  protected Map<Enum<?>, String> eventSentences() {
    return Map.of();
  }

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
  public final boolean allowsLeaving() {
    return false;
  }

  @Override
  public final List<Move> moves() {
    return Collections.unmodifiableList(moves);
  }

  @Override
  public final State<View> parsePosition(String text, Chance chance) {
    Fields fields = Fields.parse(text, "a field of a " + name() + " position");
    OpenGame.Board board = readPosition(fields, chance);
    fields.refuseUnread();
    return new BoardState(this, board, -1);
  }

  @Override
  public final View parseView(String text) {
    ViewText view = ViewText.parse(this, text);
    OpenGame.Board board = readView(view.fields(), view.seat());
    view.fields().refuseUnread();
    return new BoardState(this, board, view.forfeiter()).view(view.seat());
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
    return BoardEvent.parse(this, text);
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof BoardGame that && settings.equals(that.settings);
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
}
