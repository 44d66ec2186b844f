package games.iroko.core.base;

/** Makes a user's text safe to show. */
public final class Escapes {
  private static final int LONGEST_QUOTE = 60;

  private Escapes() {}

  /** A user's word as a message shows it: in quotes, and cut if it is long. */
  public static String quote(String word) {
    return "'"
        + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word)
        + "'";
  }

  /**
   * The text with each character that could break a line, steer a terminal or reorder text written
   * as a backslash, a {@code u} and four hex digits. So is half a surrogate pair.
   */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      boolean steers = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
      if (Character.isISOControl(c) || steers || (c >= 0xD800 && c <= 0xDFFF)) {
        safe.append(code((char) c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** A character as a backslash, a {@code u} and four hex digits. */
  public static String code(char c) {
    return "\\u" + Integer.toHexString(0x10000 | c).substring(1);
  }
}
