package games.iroko.core.record;

import games.iroko.core.spi.Text;

/** The syntax of <code>{a comment}</code>, both ways. */
final class Comments {
  static final int LONGEST = 100_000;

  private Comments() {}

  /** One line, in which nothing can close the comment or be lost at its ends. */
  static String write(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean atEnd = (i == 0 || i == text.length() - 1) && Text.isSpace(c);
      safe.append(
          c == '}' || text.startsWith("\\u", i) || atEnd ? Text.escaped(c) : String.valueOf(c));
    }
    return "{" + Text.printable(safe.toString()) + "}";
  }

  /** The text that one line of a comment stands for. */
  static String read(String line) {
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
