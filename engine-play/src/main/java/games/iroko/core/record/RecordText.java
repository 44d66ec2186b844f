package games.iroko.core.record;

import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Map;

/** Writes the record format. */
final class RecordText {

  static final int MOST_MOVES = Simulator.MOST_MOVES;
  private static final int WIDTH = 80;

  private RecordText() {}

  static String write(Start<?> start, Step<?> last, State<?> end, int forfeiter) {
    // A start can need more than the end does, and a leaver's place stays to the end.
    int format = Math.max(start.state.format(), end.format());
    StringBuilder text = head(start, format, forfeiter, result(end), last.number);
    int body = text.length();
    int column = addComment(last.back(0), text, WIDTH);
    for (Step<?> step : last.after(0)) {
      column = addComment(step, text, add(step.move().toString(), text, column));
      checkLength(text, body);
    }
    return closed(text, column);
  }

  /** The record of a game whose moves and outcome are known, which is not played again. */
  static String write(Start<?> start, byte[] actions, Outcome outcome) {
    StringBuilder text =
        head(start, start.state.format(), -1, Text.commas(outcome.ranks()), actions.length);
    List<? extends Move> moves = start.state.game().moves();
    int body = text.length();
    int column = WIDTH;
    for (byte action : actions) {
      column = add(moves.get(action).toString(), text, column);
    }
    checkLength(text, body);
    return closed(text, column);
  }

  private static void checkLength(StringBuilder text, int body) {
    // The closing mark is still to come.
    Checks.within(
        "the characters of a record's moves and comments",
        text.length() - body + 2,
        0,
        Draft.LONGEST_BODY);
  }

  private static String closed(StringBuilder text, int column) {
    add(Tags.STAR, text, column);
    return text.append("\n\n").toString();
  }

  private static StringBuilder head(
      Start<?> start, int format, int forfeiter, String result, int moves) {
    Checks.within("the number of moves in a record", moves, 0, MOST_MOVES);
    StringBuilder text = new StringBuilder(256 + 9 * moves);
    text.append(Tags.line(Tags.FORMAT, Integer.toString(format)));
    // This stands above the rules, so that no beginning of the text can pass for a typed record.
    text.append(Tags.line(Tags.END_MARK, Tags.STAR));
    text.append(Tags.line(Tags.RULES, start.state.game().toString()));
    start.chance.seed().ifPresent(seed -> text.append(Tags.line(Tags.SEED, Long.toString(seed))));
    start.chance.key().ifPresent(key -> text.append(Tags.line(Tags.KEY, key)));
    if (!start.position.isEmpty()) {
      text.append(Tags.line(Tags.POSITION, start.position));
    }
    if (forfeiter >= 0) {
      text.append(Tags.line(Tags.FORFEIT, Integer.toString(forfeiter)));
    }
    text.append(Tags.line(Tags.RESULT, result));
    for (Map.Entry<String, String> tag : start.tags.entrySet()) {
      text.append(Tags.line(tag.getKey(), tag.getValue()));
    }
    return text;
  }

  /** Adds a word to a line of that length, or to a new one, and gives the length then. */
  private static int add(String word, StringBuilder text, int column) {
    boolean fits = column + 1 + word.length() <= WIDTH;
    text.append(fits ? ' ' : '\n').append(word);
    return word.length() + (fits ? column + 1 : 0);
  }

  private static int addComment(Step<?> step, StringBuilder text, int column) {
    return step.comment.isEmpty() ? column : add(Comments.write(step.comment), text, column);
  }

  static String result(State<?> state) {
    return state.isOver() ? Text.commas(state.outcome().ranks()) : "*";
  }
}
