package games.iroko.core.record;

import games.iroko.core.Message;
import games.iroko.core.base.Escapes;
import games.iroko.core.base.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tags and words of one record while it is being read. */
final class Draft {
  private static final int LONGEST_WORD = 100;

  /** A word among the moves. */
  static final class Word {
    final String text;
    final int line;

    Word(String text, int line) {
      this.text = text;
      this.line = line;
    }
  }

  final List<Tags.Tag> tags = new ArrayList<>();
  final List<Word> words = new ArrayList<>();

  /** By the number of words before them. */
  final Map<Integer, StringBuilder> comments = new HashMap<>();

  /** The first thing wrong, if any. */
  @Nullable Message fault;

  int faultLine;

  /** Whether anything but tags has come, so that the next tag starts another record. */
  boolean hasBody;

  /** The line on which an open comment began, or 0. */
  int commentLine;

  /** How many tags stand above the last blank line. */
  private int aboveGap;

  boolean isEmpty() {
    return tags.isEmpty() && fault == null;
  }

  void fail(int line, Message message) {
    if (fault == null) {
      fault = message;
      faultLine = line;
    }
  }

  void blankLine() {
    aboveGap = tags.size();
  }

  /**
   * Adds a tag. A record with no moves shows its end only when a tag comes again below a blank
   * line: then the tags from that line on are returned as the next draft.
   */
  Draft add(Tags.Tag tag) {
    int earlier = 0;
    int own = Tags.isReserved(tag.name) ? 0 : 1;
    while (earlier < tags.size() && !tags.get(earlier).name.equalsIgnoreCase(tag.name)) {
      own += Tags.isReserved(tags.get(earlier++).name) ? 0 : 1;
    }
    if (earlier < aboveGap) {
      Draft next = new Draft();
      List<Tags.Tag> below = tags.subList(aboveGap, tags.size());
      next.tags.addAll(below);
      next.tags.add(tag);
      below.clear();
      return next;
    }
    if (earlier < tags.size()) {
      fail(
          tag.line,
          Message.of(
              "tag-twice",
              "the tag " + Escapes.quote(tag.name) + " is given twice",
              "tag",
              tag.name));
    } else if (own > Tags.MOST_OWN) {
      fail(
          tag.line,
          Message.of(
              "too-long",
              "the record has more than the limit of " + Tags.MOST_OWN + " tags of its own",
              "what",
              "tags",
              "limit",
              Tags.MOST_OWN));
    } else {
      tags.add(tag);
    }
    return this;
  }

  /** Adds the words of a line of moves, without its comments, commas and move numbers. */
  void addMoves(String text, int from, int line) {
    int at = from;
    while (at < text.length()) {
      char c = text.charAt(at);
      int end = at + 1;
      if (commentLine > 0 || c == '{') {
        int close = text.indexOf('}', at);
        addComment(
            text.substring(commentLine > 0 ? at : at + 1, close >= 0 ? close : text.length()));
        commentLine = close >= 0 ? 0 : commentLine > 0 ? commentLine : line;
        end = close >= 0 ? close + 1 : text.length();
      } else if (!separates(c)) {
        while (end < text.length() && !separates(text.charAt(end)) && text.charAt(end) != '{') {
          end++;
        }
        addWord(withoutNumber(text.substring(at, end)), line);
      }
      at = end;
    }
  }

  /** Lines and comments that follow one move make one text, which is cut at the limit. */
  private void addComment(String line) {
    String text = Comments.read(line);
    if (!tags.isEmpty() && fault == null && !text.isEmpty()) {
      StringBuilder all = comments.computeIfAbsent(words.size(), count -> new StringBuilder());
      all.append(all.length() == 0 ? "" : " ").append(text);
      all.setLength(Math.min(all.length(), Comments.LONGEST));
    }
  }

  private static boolean separates(char c) {
    return Words.isSpace(c) || c == ',' || c == ';' || c == '\u001A'; // The last ends a DOS file.
  }

  /** Drops "12.", "12..." or "12)". A bare number stays, as it may be the 7 of "circle 7". */
  private static String withoutNumber(String word) {
    int digits = 0;
    while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
      digits++;
    }
    int end = digits;
    while (end < word.length() && ".)…".indexOf(word.charAt(end)) >= 0) {
      end++;
    }
    return end > digits ? word.substring(end) : word;
  }

  private void addWord(String word, int line) {
    hasBody = true;
    if (word.length() > LONGEST_WORD) {
      fail(
          line,
          Message.of(
              "too-long",
              Escapes.quote(word) + " is too long to be a move",
              "what",
              "move",
              "limit",
              LONGEST_WORD));
    } else if (words.size() == 2 * RecordText.MOST_MOVES) { // A move takes two words at most.
      fail(line, GameRecord.TOO_MANY_MOVES);
    } else if (fault == null && !word.isEmpty() && !word.equals("*")) {
      words.add(new Word(word, line));
    }
  }

  void closeComment() {
    if (commentLine > 0) {
      fail(commentLine, Message.of("open-comment", "a comment opens with { and never closes"));
      commentLine = 0;
      hasBody = true;
    }
  }
}
