package games.iroko.core.record;

import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the record format. */
final class RecordText {

  static final int MOST_MOVES = Simulator.MOST_MOVES;
  private static final int WIDTH = 80;

  private RecordText() {}

  static String write(Start<?> start, Step<?> last, State<?> end, int forfeiter) {
    Checks.within("the number of moves in a record", last.number, 0, MOST_MOVES);
    StringBuilder text = new StringBuilder();
    // A start can need more than the end does, and a leaver's place stays to the end.
    int format = Math.max(start.state.format(), end.format());
    text.append(Tags.line(Tags.FORMAT, Integer.toString(format)));
    // This stands above the rules, so that no beginning of the text can pass for a typed record.
    text.append(Tags.line(Tags.END_MARK, Tags.STAR));
    text.append(Tags.line(Tags.RULES, end.game().toString()));
    start.chance.seed().ifPresent(seed -> text.append(Tags.line(Tags.SEED, Long.toString(seed))));
    start.chance.key().ifPresent(key -> text.append(Tags.line(Tags.KEY, key)));
    if (!start.position.isEmpty()) {
      text.append(Tags.line(Tags.POSITION, start.position));
    }
    if (forfeiter >= 0) {
      text.append(Tags.line(Tags.FORFEIT, Integer.toString(forfeiter)));
    }
    text.append(Tags.line(Tags.RESULT, result(end)));
    for (Map.Entry<String, String> tag : start.tags.entrySet()) {
      text.append(Tags.line(tag.getKey(), tag.getValue()));
    }
    List<String> words = new ArrayList<>();
    addComment(last.back(0), words);
    for (Step<?> step : last.after(0)) {
      words.add(step.move().toString());
      addComment(step, words);
    }
    words.add(Tags.STAR);
    long characters = 0;
    for (String word : words) {
      characters += word.length() + 1;
    }
    Checks.within(
        "the characters of a record's moves and comments", characters, 0, Draft.LONGEST_BODY);
    int column = WIDTH;
    for (String word : words) {
      boolean fits = column + 1 + word.length() <= WIDTH;
      text.append(fits ? ' ' : '\n').append(word);
      column = word.length() + (fits ? column + 1 : 0);
    }
    return text.append("\n\n").toString();
  }

  private static void addComment(Step<?> step, List<String> words) {
    if (!step.comment.isEmpty()) {
      words.add(Comments.write(step.comment));
    }
  }

  static String result(State<?> state) {
    return state.isOver() ? Text.commas(state.outcome().ranks()) : "*";
  }
}
