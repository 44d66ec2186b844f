package games.iroko.core.record;

import games.iroko.core.Message;
import games.iroko.core.spi.Text;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Text above a record's tags. It may be skipped only if it holds no move and nothing like a tag.
 */
final class Title {
  private static final int MOST_WORDS = 1_000;

  private final Spelling spelling;
  private final Slips slips;
  private final Tokens tokens;

  /** Why the text cannot be skipped, or null. */
  @Nullable Message fault;

  int faultLine;

  /** How many words it has, not counting numbers and marks. */
  int words;

  /** Whether one of them is too long to be a slip for a move of one letter. */
  boolean hasProse;

  /**
   * Looks at all that is left of some tokens.
   *
   * @param mayBeMoves whether the text stands where the moves of a game could go on
   */
  Title(Tokens tokens, Spelling spelling, Slips slips, boolean mayBeMoves) {
    this.tokens = tokens;
    this.spelling = spelling;
    this.slips = slips;
    while (tokens.kind != Tokens.Kind.NONE && fault == null) {
      faultLine = tokens.line;
      switch (tokens.kind) {
        case WORD -> word(mayBeMoves);
        case OPEN_VARIATION -> fail("opens a ( that never closes");
        default -> tokens.next();
      }
    }
  }

  private void word(boolean mayBeMoves) {
    String word = tokens.word;
    Tokens after = tokens.copy();
    after.next();
    boolean hasNext = after.kind == Tokens.Kind.WORD && after.line == tokens.line;
    if (isLikeATag(word, hasNext ? after.word : "", tokens.line > tokens.lineBefore)) {
      // The word is not quoted, as it may hold a key.
      fail("holds something like a tag, which is written [Name \"value\"]");
      return;
    }
    Optional<Boolean> isMove = spelling.skip(tokens);
    // Where moves are letters, "A friendly game" still holds none.
    boolean isEnglish =
        !mayBeMoves
            && (word.equalsIgnoreCase("a") || word.equals("I"))
            && hasNext
            && !spelling.skip(after).orElse(true);
    if ((isMove.orElse(false) && !isEnglish) || (mayBeMoves && spelling.isNearlyAMove(word))) {
      fail("holds the move " + Text.quote(word) + ", which belongs below the tags");
    } else if (isMove.isPresent() && ++words > MOST_WORDS) {
      fail("has more than the limit of " + MOST_WORDS + " words");
    }
    hasProse |= isMove.isPresent() && word.length() > 2;
  }

  /** Such as {@code [Rules}, {@code rounds=1}, {@code Seed 7} or {@code Rounds: 1}. */
  private boolean isLikeATag(String word, String next, boolean startsLine) {
    int end = Tags.nameEnd(word, 0);
    String name = word.substring(0, end);
    String rest = word.substring(end) + next;
    if (word.indexOf('[') >= 0 || word.indexOf(']') >= 0) {
      return true;
    }
    boolean quotes = Tags.isQuoteAt(rest, 0);
    boolean labels = quotes || rest.startsWith(":");
    return !name.isEmpty()
        && (word.startsWith("=", end)
            || (quotes && startsLine)
            || (Tags.isReserved(name) && (labels || startsLine))
            || (labels && slips.meant(name, unquoted(rest)).isPresent()));
  }

  private static String unquoted(String text) {
    return text.replace(":", "").replace("\"", "");
  }

  private void fail(String what) {
    fault =
        Message.of(
            "bad-title",
            "the text above the tags " + what + "; to keep it as it is, put it in {braces}");
  }
}
