package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.Optional;

/** Finds moves, and anything like a tag, in text that is not played: remarks, brackets, titles. */
final class Asides {
  /** The word is not quoted, as it may hold a key. */
  static final String HOLDS_A_TAG = "holds something like a tag, which is written [Name \"value\"]";

  static final String WAY_OUT = "; to keep it as it is, put it in {braces}";

  private static final String REMARK = "ambiguous-semicolon";

  private final Spelling spelling;
  private final Slips slips;

  Asides(Spelling spelling, Slips slips) {
    this.spelling = spelling;
    this.slips = slips;
  }

  /** Why the remark or escape line in hand cannot be passed over, if it cannot. */
  Optional<Message> remarkFault(Tokens remark) {
    Tokens words = new Tokens(remark.word.replace(';', ' ').replace('%', ' '), 0, 1);
    String place = "the text after " + (remark.kind == Tokens.Kind.REMARK ? "; " : "% ");
    while (words.kind != Tokens.Kind.NONE) {
      if (words.kind != Tokens.Kind.WORD) {
        words.next();
      } else if (isLikeATag(words, false)) {
        return Optional.of(Message.of(REMARK, place + HOLDS_A_TAG + WAY_OUT));
      } else {
        Optional<Move> move = move(words);
        if (move.isPresent()) {
          String what = "holds the move " + Text.quote(move.get().toString());
          return Optional.of(
              Message.of(REMARK, place + what + ", which would not be played" + WAY_OUT));
        }
      }
    }
    return Optional.empty();
  }

  /** Reads the word in hand and moves on. Empty unless it is a move. */
  Optional<Move> move(Tokens tokens) {
    boolean isEnglish = isEnglish(tokens);
    try {
      return spelling.read(tokens).filter(move -> !isEnglish);
    } catch (BadInputException prose) {
      return Optional.empty();
    }
  }

  /** Where moves are letters, "A friendly game" still holds none. */
  boolean isEnglish(Tokens tokens) {
    return (tokens.word.equalsIgnoreCase("a") || tokens.word.equals("I"))
        && nextOnLine(tokens).flatMap(spelling::skip).filter(isMove -> !isMove).isPresent();
  }

  private static Optional<Tokens> nextOnLine(Tokens tokens) {
    Tokens after = tokens.copy();
    after.next();
    return Optional.of(after)
        .filter(next -> next.kind == Tokens.Kind.WORD && next.line == tokens.line);
  }

  /**
   * Such as {@code [Seed}, {@code [Event "}, {@code rounds=1} or {@code Rounds: 1}. A title stands
   * where tags do, so there any square bracket or = is enough, and so is a line such as "Seed 7".
   */
  boolean isLikeATag(Tokens tokens, boolean inTitle) {
    int from = tokens.word.indexOf('[') + 1;
    int end = Tags.nameEnd(tokens.word, from);
    String name = tokens.word.substring(from, end);
    if (inTitle && (from > 0 || tokens.word.indexOf(']') >= 0)) {
      return true;
    }
    if (name.isEmpty()) {
      return false;
    }
    String rest = tokens.word.substring(end) + nextOnLine(tokens).map(next -> next.word).orElse("");
    boolean quotes = Tags.isQuoteAt(rest, 0);
    boolean opens = from > 0 || (inTitle && tokens.line > tokens.lineBefore);
    boolean labels = from > 0 || quotes || rest.startsWith(":") || rest.startsWith("=");
    return (inTitle && tokens.word.startsWith("=", end))
        || (opens && quotes)
        || ((opens || labels) && Tags.isReserved(name))
        || (labels && slips.meant(name, value(rest)).isPresent());
  }

  private static String value(String rest) {
    return rest.replace(":", "").replace("=", "").replace("\"", "").replace("]", "");
  }
}
