package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Passes over text in brackets, if it holds no move or is a variation: moves that can be played in
 * place of the one before the bracket.
 */
final class Brackets {
  private static final int DEEPEST = 100;

  private final Tokens tokens;
  private final Spelling spelling;
  private final Asides asides;
  private final Numbering numbering;
  private final BiFunction<Integer, Message, BadInputException> refusal;

  Brackets(
      Tokens tokens,
      Spelling spelling,
      Asides asides,
      Numbering numbering,
      BiFunction<Integer, Message, BadInputException> refusal) {
    this.tokens = tokens;
    this.spelling = spelling;
    this.asides = asides;
    this.numbering = numbering;
    this.refusal = refusal;
  }

  /** Moves past the bracket in hand and its partner, given the match before the last move. */
  void skip(Match<?> from) {
    int opened = tokens.line;
    if (tokens.depth > DEEPEST) {
      throw refusal.apply(opened, Draft.tooMany(DEEPEST, "brackets within brackets", "brackets"));
    }
    Match<?> before = from;
    Match<?> match = from;
    String number = "";
    boolean isFirst = tokens.depth == 1;
    for (tokens.next(); tokens.kind != Tokens.Kind.CLOSE; ) {
      if (tokens.kind == Tokens.Kind.OPEN) {
        skip(before);
      } else if (tokens.kind != Tokens.Kind.WORD) {
        skipOther(opened);
      } else if (asides.isLikeATag(tokens, false)) {
        throw refuse(tokens.line, Asides.HOLDS_A_TAG);
      } else {
        String own = spelling.number(tokens.word);
        number = own.isEmpty() ? number : own;
        Optional<Move> move = asides.move(tokens);
        if (move.isPresent()) {
          if (isFirst && !Numbering.isBare(number) && !numbering.fitsLastMove(number)) {
            throw noVariation(opened, number + " " + move.get());
          }
          before = match;
          match = play(match, move.get(), opened);
          isFirst = false;
        }
        number = own;
      }
    }
    tokens.next();
  }

  private void skipOther(int opened) {
    if (tokens.kind == Tokens.Kind.NONE) {
      throw refusal.apply(
          opened, Message.of("open-variation", "a variation opens with ( and never closes"));
    }
    if (tokens.kind == Tokens.Kind.REMARK || tokens.kind == Tokens.Kind.ESCAPE) {
      Optional<Message> fault = asides.remarkFault(tokens);
      if (fault.isPresent()) {
        throw refusal.apply(tokens.line, fault.get());
      }
    }
    tokens.next();
  }

  private Match<?> play(Match<?> match, Move move, int opened) {
    try {
      return MoveText.after(match, move);
    } catch (BadInputException illegal) {
      throw noVariation(opened, move.toString());
    }
  }

  private BadInputException noVariation(int line, String move) {
    return refuse(
        line,
        "is no variation of the move before it, as "
            + Text.quote(move)
            + " cannot be played there");
  }

  private BadInputException refuse(int line, String what) {
    return refusal.apply(
        line, Message.of("bad-variation", "the text in brackets " + what + Asides.WAY_OUT));
  }
}
