package games.iroko.core.record;

import games.iroko.core.spi.Text;
import java.util.List;

/** Cuts the text of a record's moves into pieces, one at a time. It knows no game. */
final class Tokens {
  enum Kind {
    /** A move, half of one, a move number, or junk. */
    WORD,
    /** In braces. */
    COMMENT,
    /** The rest of a line after a free-standing semicolon. */
    REMARK,
    /** The rest of a line that starts with a percent sign. */
    ESCAPE,
    /** A closing star or result. */
    END,
    /** An opening bracket. */
    OPEN,
    /** The bracket that closes one. */
    CLOSE,
    /** The text is used up. */
    NONE
  }

  private static final List<String> ENDS = List.of("*", "1-0", "0-1", "1/2-1/2", "½-½");

  /** The signs that may stand alone as a mark, besides those of ASCII. */
  private static final String SIGNS = "±∓∞×…–—−•·→←‼⁇⁈⁉";

  private final String text;
  private int at;
  private int lineAt;

  /** How many brackets are open. */
  int depth;

  /** The piece in hand. */
  Kind kind = Kind.NONE;

  String word = "";
  int line;

  /** The line on which the piece before it ended, or 0. */
  int lineBefore;

  Tokens(String text, int from, int firstLine) {
    this.text = text;
    this.at = from;
    this.lineAt = firstLine;
    next();
    lineBefore = 0;
  }

  private Tokens(Tokens from) {
    text = from.text;
    at = from.at;
    lineAt = from.lineAt;
    depth = from.depth;
    kind = from.kind;
    word = from.word;
    line = from.line;
    lineBefore = from.lineBefore;
  }

  /** For looking ahead. */
  Tokens copy() {
    return new Tokens(this);
  }

  static boolean separates(char c) {
    return Text.isSpace(c) || c == ',' || c == ';' || c == '\u001A'; // The last ends a DOS file.
  }

  /** Whether the rest of the line is no moves: after a free-standing semicolon, or PGN's escape. */
  static boolean startsRemark(String text, int at) {
    if (text.charAt(at) != ';' && text.charAt(at) != '%') {
      return false;
    }
    char before = at == 0 ? '\n' : text.charAt(at - 1);
    return text.charAt(at) == ';' ? Text.isSpace(before) : before == '\n';
  }

  /** Moves to the next piece, past annotations that stand alone. */
  void next() {
    lineBefore = lineAt;
    while (at < text.length()) {
      line = lineAt;
      if (readPiece(text.charAt(at))) {
        return;
      }
    }
    kind = Kind.NONE;
    line = lineAt;
    word = "";
  }

  private boolean readPiece(char first) {
    if (first == '{' || startsRemark(text, at)) {
      kind = first == '{' ? Kind.COMMENT : first == ';' ? Kind.REMARK : Kind.ESCAPE;
      word = upTo(first == '{' ? '}' : '\n');
      return true;
    }
    int from = at++;
    if (isBracket(from)) {
      kind = first == '(' ? Kind.OPEN : Kind.CLOSE;
      depth += first == '(' ? 1 : -1;
      word = "";
      return true;
    }
    if (separates(first)) {
      lineAt += first == '\n' ? 1 : 0;
      return false;
    }
    while (at < text.length() && !endsWord(at)) {
      at++;
    }
    word = text.substring(from, at);
    kind = word.length() <= 7 && isEnd(word) ? Kind.END : Kind.WORD;
    return kind == Kind.END || !isAnnotation(word);
  }

  private boolean endsWord(int index) {
    char c = text.charAt(index);
    return (c < 'a' || c > 'z') && (separates(c) || c == '{' || isBracket(index));
  }

  /** The mouth of a smiley is no bracket. But "(a =)" closes, as = also judges a position. */
  private boolean isBracket(int index) {
    char c = text.charAt(index);
    if (c != '(' && (c != ')' || depth == 0)) {
      return false;
    }
    int eyes = index > 0 && "-'’^".indexOf(text.charAt(index - 1)) >= 0 ? index - 2 : index - 1;
    return eyes < 0 || (c == '(' ? ":;=" : ":;").indexOf(text.charAt(eyes)) < 0;
  }

  /** The text after the opening character and before the closing one, which ends a comment too. */
  private String upTo(char closing) {
    int from = ++at;
    while (at < text.length() && text.charAt(at) != closing) {
      lineAt += text.charAt(at++) == '\n' ? 1 : 0;
    }
    String inside = text.substring(from, at);
    at += closing == '}' ? 1 : 0;
    return inside;
  }

  private static boolean isEnd(String word) {
    return !Character.isLetter(word.charAt(0)) && ENDS.contains(String.join("", Text.words(word)));
  }

  /**
   * Signs alone, such as !? or +-, or PGN's $12. Its null move, two hyphens, is not passed over.
   */
  private static boolean isAnnotation(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (Character.isLetter(c)
          || (c > '~' && SIGNS.indexOf(c) < 0)
          || Character.isISOControl(c)
          || "[]}".indexOf(c) >= 0
          || (Character.isDigit(c) && "$+".indexOf(word.charAt(0)) < 0)) {
        return false;
      }
    }
    return !word.equals("--");
  }
}
