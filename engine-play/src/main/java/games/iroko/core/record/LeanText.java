package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Event;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.View;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An update as lines of text, both ways. The first line is its number. A line {@code =VIEW} gives
 * the whole view. A line {@code @KEEP DROP TEXT} edits the text of the view before: it keeps that
 * many more characters, drops that many, and adds the text. Any other line is an event.
 */
final class LeanText {
  private LeanText() {}

  static String write(Update<?> update, @Nullable View before) {
    StringBuilder text = new StringBuilder().append(update.number());
    if (before == null) {
      text.append("\n=").append(line(update.view()));
    } else {
      addEdits(line(before), line(update.view()), text);
    }
    for (Event event : update.events()) {
      text.append('\n').append(line(event));
    }
    return text.toString();
  }

  /** Readers take any space alike, so a game's own line breaks can go. */
  private static String line(Object value) {
    return value.toString().replace('\n', ' ');
  }

  /** Each word but the first begins with its space. */
  private static int wordEnd(String text, int from) {
    int space = text.indexOf(' ', from + 1);
    return space < 0 ? text.length() : space;
  }

  private static int words(String text) {
    int count = 0;
    for (int from = 0; from < text.length(); from = wordEnd(text, from)) {
      count++;
    }
    return count;
  }

  /** Pairs the words in order, but for those whose key only the longer text has there. */
  private static void addEdits(String old, String now, StringBuilder text) {
    int surplus = words(old) - words(now);
    int keep = 0;
    for (int i = 0, j = 0; i < old.length() || j < now.length(); ) {
      int oldEnd = wordEnd(old, i);
      int nowEnd = wordEnd(now, j);
      boolean paired =
          surplus == 0
              || (i < old.length()
                  && j < now.length()
                  && key(old.substring(i, oldEnd)).equals(key(now.substring(j, nowEnd))));
      oldEnd = paired || surplus > 0 ? oldEnd : i;
      nowEnd = paired || surplus < 0 ? nowEnd : j;
      surplus -= paired ? 0 : Integer.signum(surplus);
      boolean same = oldEnd - i == nowEnd - j && old.regionMatches(i, now, j, oldEnd - i);
      keep =
          same
              ? keep + oldEnd - i
              : addEdit(keep, old.substring(i, oldEnd), now.substring(j, nowEnd), text);
      i = oldEnd;
      j = nowEnd;
    }
  }

  private static String key(String word) {
    return word.substring(0, word.indexOf('=') + 1);
  }

  /** Adds the edit of one word, and returns how many characters at its end are left to keep. */
  private static int addEdit(int keep, String from, String to, StringBuilder text) {
    int shorter = Math.min(from.length(), to.length());
    int front = 0;
    while (front < shorter && isShared(from.charAt(front), to.charAt(front))) {
      front++;
    }
    int back = 0;
    while (front + back < shorter
        && isShared(from.charAt(from.length() - 1 - back), to.charAt(to.length() - 1 - back))) {
      back++;
    }
    text.append("\n@").append(keep + front).append(' ').append(from.length() - front - back);
    text.append(' ').append(to, front, to.length() - back);
    return back;
  }

  /** Half of a surrogate pair would not survive being sent as UTF-8. */
  private static boolean isShared(char a, char b) {
    return a == b && !Character.isSurrogate(a);
  }

  static int number(String text) {
    int end = (text + "\n").indexOf('\n');
    return (int) Checks.number("an update's number", text.substring(0, end), 0, Integer.MAX_VALUE);
  }

  static Update<?> read(String text, @Nullable Update<?> before) {
    int number = number(text);
    List<String> lines = Text.split(text, '\n');
    int at = 1;
    View view;
    if (lines.size() > 1 && lines.get(1).startsWith("=")) {
      view = Games.parseView(lines.get(at++).substring(1));
    } else if (before == null || before.number() != number - 1) {
      throw malformed("update " + number + " holds only changes, and needs the update before it");
    } else {
      while (at < lines.size() && lines.get(at).startsWith("@")) {
        at++;
      }
      view = before.view().game().parseView(edited(line(before.view()), lines.subList(1, at)));
    }
    List<Event> events = new ArrayList<>();
    for (String event : lines.subList(at, lines.size())) {
      events.add(view.game().parseEvent(event));
    }
    return new Update<>(number, List.copyOf(events), view);
  }

  private static String edited(String old, List<String> edits) {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (String edit : edits) {
      int first = edit.indexOf(' ');
      int second = edit.indexOf(' ', first + 1);
      if (second < 0) {
        throw malformed(Text.quote(edit) + " is not an edit; that is @KEEP DROP TEXT");
      }
      int kept = at + count(edit.substring(1, first), old.length() - at);
      text.append(old, at, kept).append(edit, second + 1, edit.length());
      at = kept + count(edit.substring(first + 1, second), old.length() - kept);
    }
    return text.append(old, at, old.length()).toString();
  }

  private static int count(String word, int most) {
    return (int) Checks.number("a count in an update's edit", word, 0, most);
  }

  private static BadInputException malformed(String cause) {
    return new BadInputException(Message.of("malformed-message", cause));
  }
}
