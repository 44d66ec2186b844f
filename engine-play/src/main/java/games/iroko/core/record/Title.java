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
  private final Asides asides;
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
  Title(Tokens tokens, Spelling spelling, Asides asides, boolean mayBeMoves) {
    this.tokens = tokens;
    this.spelling = spelling;
    this.asides = asides;
    while (tokens.kind != Tokens.Kind.NONE && fault == null) {
      faultLine = tokens.line;
      switch (tokens.kind) {
        case WORD -> word(mayBeMoves);
        case REMARK, ESCAPE -> {
          fault = asides.remarkFault(tokens).orElse(null);
          tokens.next();
        }
        default -> tokens.next();
      }
    }
  }

  private void word(boolean mayBeMoves) {
    String word = tokens.word;
    if (asides.isLikeATag(tokens, true)) {
      fail(Asides.HOLDS_A_TAG);
      return;
    }
    boolean isEnglish = !mayBeMoves && asides.isEnglish(tokens);
    Optional<Boolean> isMove = spelling.skip(tokens);
    if ((isMove.orElse(false) && !isEnglish) || (mayBeMoves && spelling.isNearlyAMove(word))) {
      fail("holds the move " + Text.quote(word) + ", which belongs below the tags");
    } else if (isMove.isPresent() && ++words > MOST_WORDS) {
      fail("has more than the limit of " + MOST_WORDS + " words");
    }
    hasProse |= isMove.isPresent() && word.length() > 2;
  }

  private void fail(String what) {
    fault = Message.of("bad-title", "the text above the tags " + what + Asides.WAY_OUT);
  }
}
