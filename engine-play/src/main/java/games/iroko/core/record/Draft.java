package games.iroko.core.record;

import games.iroko.core.Message;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tags and the text of the moves of one record, while it is being read. */
final class Draft {
  /** Room for the most moves that a record can have, and little enough for a small heap. */
  static final int LONGEST_BODY = 16_000_000;

  final List<Tags.Tag> tags = new ArrayList<>();

  /** Whether the tags promise that the moves end in a closing mark. */
  boolean promisesEndMark;

  /** Whatever is not a tag, with its line breaks: first any title, and then the moves. */
  private final StringBuilder body = new StringBuilder();

  private int titleLine;
  private int titleEnd;
  private int movesLine;
  private int lastBodyLine;

  /** The last line that held anything. */
  int lastLine;

  /** The first thing wrong, if any. */
  @Nullable Message fault;

  int faultLine;

  /**
   * Whether anything but tags and comments has come, so that the next tag starts another record.
   */
  boolean hasMoves;

  /** Whether another record follows, so that the last lines may be its title. */
  boolean isFollowed;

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

  /** What stands above the first tag of a file. */
  Tokens title() {
    return new Tokens(body.substring(0, titleEnd), 0, titleLine);
  }

  Tokens moves() {
    return new Tokens(body.toString(), titleEnd, movesLine);
  }

  /**
   * Whether the tags begin as Iroko writes them. The user's own then came through {@link
   * Match#withTag}, which takes any name.
   */
  boolean isSaved() {
    int at = 0;
    for (String name : Tags.RESERVED) {
      boolean isNext = at < tags.size() && tags.get(at).name.equals(name);
      if (!isNext && List.of(Tags.FORMAT, Tags.RULES, Tags.RESULT).contains(name)) {
        return false;
      }
      at += isNext ? 1 : 0;
    }
    return find(Tags.SEED) != null || find(Tags.KEY) != null;
  }

  void blankLine() {
    aboveGap = tags.size();
  }

  Tags.@Nullable Tag find(String name) {
    for (Tags.Tag tag : tags) {
      if (tag.name.equalsIgnoreCase(name)) {
        return tag;
      }
    }
    return null;
  }

  /**
   * Adds a tag. A record with no moves shows its end only when a tag comes again: below a blank
   * line, or as its first tag. Then the tags from there on are returned as the next draft.
   */
  Draft add(Tags.Tag tag) {
    Tags.Tag earlier = find(tag.name);
    int index = tags.indexOf(earlier);
    // Below the rules it is a user's own, as it is once an older release has saved the game again.
    if (tag.name.equalsIgnoreCase(Tags.END_MARK)
        && tag.value.equals(Tags.STAR)
        && find(Tags.RULES) == null) {
      promisesEndMark = true;
    } else if (earlier == null) {
      addNew(tag);
    } else if (index < aboveGap || (index == 0 && tags.size() > 1 && find(Tags.RULES) != null)) {
      Draft next = new Draft();
      List<Tags.Tag> below = tags.subList(index < aboveGap ? aboveGap : tags.size(), tags.size());
      for (Tags.Tag moved : below) {
        next = next.add(moved);
      }
      below.clear();
      return next.add(tag);
    } else if (!earlier.value.equals(tag.value)) {
      fail(
          tag.line,
          Message.of(
              "tag-twice", "the tag " + Text.quote(tag.name) + " is given twice", "tag", tag.name));
    }
    return this;
  }

  private void addNew(Tags.Tag tag) {
    int own = Tags.isReserved(tag.name) ? 0 : 1;
    for (Tags.Tag other : tags) {
      own += Tags.isReserved(other.name) ? 0 : 1;
    }
    if (own > Tags.MOST_OWN) {
      fail(tag.line, tooMany(Tags.MOST_OWN, "tags of its own", "tags"));
    } else {
      tags.add(tag);
      lastLine = tag.line;
    }
  }

  static Message tooMany(int limit, String things, String what) {
    return Message.of(
        "too-long",
        "the record has more than the limit of " + limit + " " + things,
        "what",
        what,
        "limit",
        limit);
  }

  /**
   * Takes a line from an index to its end, or to where a joined record begins, and returns where.
   */
  int addText(String text, int from, int line) {
    int at = from;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (commentLine > 0 || c == '{') {
        takeCommented(c, line);
        at++;
      } else if (c == '[' && Tags.startsAt(text, at)) {
        break;
      } else if (Tokens.startsRemark(text, at)) {
        at = text.length();
      } else {
        hasMoves = hasMoves || (!Tokens.separates(c) && !tags.isEmpty());
        at++;
      }
    }
    hasMoves |= fault != null && commentLine == 0 && Tags.skipSpace(text, from) < at;
    keep(text.substring(from, at), line);
    return at;
  }

  private void takeCommented(char c, int line) {
    // Releases that wrote no end mark left a { in a comment as it was, and never broke its line.
    if (c == '{' && commentLine > 0 && (commentLine < line || promisesEndMark || !isSaved())) {
      fail(
          commentLine,
          Message.of(
              "open-comment",
              "a comment opens with { and is still open at the next {, on line " + line));
    }
    commentLine = c == '}' ? 0 : commentLine > 0 ? commentLine : line;
  }

  private void keep(String text, int line) {
    if (fault != null || Tags.skipSpace(text, 0) == text.length()) {
      return;
    }
    if (body.length() == 0) {
      titleLine = line;
      movesLine = line;
      lastBodyLine = line;
    }
    if ((long) body.length() + text.length() + line - lastBodyLine > LONGEST_BODY) {
      fail(line, tooMany(LONGEST_BODY, "characters of moves and comments", "text"));
      hasMoves = true;
      return;
    }
    for (; lastBodyLine < line; lastBodyLine++) {
      body.append('\n');
    }
    body.append(text);
    lastLine = line;
    if (tags.isEmpty()) {
      titleEnd = body.length();
      movesLine = line;
    }
  }

  void closeComment() {
    if (commentLine > 0) {
      fail(commentLine, Message.of("open-comment", "a comment opens with { and never closes"));
      commentLine = 0;
      hasMoves = !tags.isEmpty();
    }
  }

  /** Whether the text ends in the closing mark, and has nothing that could hide it. */
  boolean plainlyCloses() {
    String text = body.toString();
    return text.length() > titleEnd + 1
        && (text.endsWith(" *") || text.endsWith("\n*"))
        && text.indexOf('{') + text.indexOf(';') + text.indexOf('%') == -3;
  }
}
