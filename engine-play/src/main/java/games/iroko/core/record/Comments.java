package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;

/** The syntax of <code>{a comment}</code>, both ways. */
final class Comments {
  static final int LONGEST = 100_000;

  private Comments() {}

  static void check(String text, boolean isOnForfeit) {
    if (isOnForfeit) {
      throw new BadInputException(
          "a forfeit is no move and takes no comment; note it with withTag");
    }
    Checks.within("the length of a comment", text.length(), 0, LONGEST);
  }

  /** One line, in which nothing can open or close a comment, or be lost at its ends. */
  static String write(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean atEnd = (i == 0 || i == text.length() - 1) && Text.isSpace(c);
      safe.append(
          c == '{' || c == '}' || text.startsWith("\\u", i) || atEnd
              ? Text.escaped(c)
              : String.valueOf(c));
    }
    return "{" + Text.printable(safe.toString()) + "}";
  }

  /** Adds a comment's lines to those before it. False if together they are too long. */
  static boolean append(String inside, StringBuilder all) {
    for (int from = 0, to; from < inside.length() && all.length() <= LONGEST; from = to + 1) {
      to = inside.indexOf('\n', from);
      to = to < 0 ? inside.length() : to;
      String text = read(inside.substring(from, to));
      all.append(all.length() == 0 || text.isEmpty() ? "" : " ").append(text);
    }
    return all.length() <= LONGEST;
  }

  /** The text that one line of a comment stands for. */
  private static String read(String line) {
    int end = line.length();
    while (end > 0 && Text.isSpace(line.charAt(end - 1))) {
      end--;
    }
    StringBuilder text = new StringBuilder();
    for (int at = Tags.skipSpace(line, 0); at < end; ) {
      int code = line.startsWith("\\u", at) ? Tags.hex(line, at + 2) : -1;
      text.append(code < 0 ? line.charAt(at) : (char) code);
      at += code < 0 ? 1 : 6;
    }
    return text.toString();
  }
}
