package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.spi.Text;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/**
 * Plays the moves of one record as people type them. Where text could be either moves or not, it
 * refuses or warns, and never guesses in silence.
 */
final class MoveText<V extends View> {
  private static final int MOST_TITLE_WORDS = 200;

  /** What some text holds: how many moves, and how many words that are none. */
  private static final class Census {
    int moves;
    int others;
  }

  private final Spelling spelling;
  private final Tokens tokens;
  private final boolean isFollowed;
  private final BiFunction<Integer, Message, BadInputException> refusal;
  private final BiConsumer<Integer, String> warning;
  private Match<V> match;
  private int number;
  private boolean closed;

  MoveText(
      Draft draft,
      Match<V> start,
      BiFunction<Integer, Message, BadInputException> refusal,
      BiConsumer<Integer, String> warning) {
    this.spelling = new Spelling(start.state().game());
    this.tokens = new Tokens(draft.body, draft.bodyLine);
    this.isFollowed = draft.isFollowed;
    this.refusal = refusal;
    this.warning = warning;
    this.match = start;
  }

  /** The match after all the moves. Each closing result goes to the listener, with its line. */
  Match<V> play(BiConsumer<Integer, String> results) {
    while (tokens.kind != Tokens.Kind.NONE && !(tokens.kind == Tokens.Kind.WORD && skipsTitle())) {
      switch (tokens.kind) {
        case WORD -> move();
        case OPEN_VARIATION ->
            throw refusal.apply(
                tokens.line,
                Message.of("open-variation", "a variation opens with ( and never closes"));
        case END -> {
          closed = true;
          results.accept(tokens.line, tokens.word);
          tokens.next();
        }
        default -> comment();
      }
    }
    return match;
  }

  private void move() {
    int line = tokens.line;
    State<V> state = match.state();
    if (number == RecordText.MOST_MOVES) {
      throw refusal.apply(line, Draft.tooMany(RecordText.MOST_MOVES, "moves", "moves"));
    }
    Optional<Move> move;
    try {
      move = spelling.read(tokens);
      if (move.isPresent() && !closed) {
        match =
            move.get() instanceof Leave leave ? match.leave(leave.seat()) : match.play(move.get());
        number++;
      }
    } catch (BadInputException e) {
      String legal =
          state.isOver() || closed ? "" : "; legal moves: " + Text.join(" ", state.legalMoves());
      throw refusal.apply(
          line,
          e.message()
              .within(
                  "move " + (number + 1) + ": " + e.getMessage() + legal,
                  "moveNumber",
                  number + 1));
    }
    if (move.isPresent() && closed) {
      throw refusal.apply(
          line,
          Message.of(
              "moves-after-end",
              "there are moves after the end of the game; give another game tags of its own"));
    }
  }

  /** Lines and comments that follow one move make one text, which is cut at the limit. */
  private void comment() {
    if (tokens.kind == Tokens.Kind.REMARK) {
      Census census = census(new Tokens(tokens.word.replace(';', ' '), 1));
      if (census.moves > 0 && census.others == 0) {
        throw refusal.apply(
            tokens.line,
            Message.of(
                "ambiguous-semicolon",
                "the text after ; is ambiguous, as it may be moves or a comment; remove the ; or write {a comment}"));
      }
    }
    StringBuilder all = new StringBuilder(match.comment().orElse(""));
    for (String line :
        Text.split(
            tokens.word.substring(0, Math.min(tokens.word.length(), 6 * Comments.LONGEST)), '\n')) {
      String text = Comments.read(line);
      all.append(all.length() == 0 || text.isEmpty() ? "" : " ").append(text);
    }
    // A leave that became a forfeit is no move, and has nowhere to keep one.
    if (match.number() == match.length()
        && match.comment().orElse("").length() < Comments.LONGEST) {
      match = match.withComment(all.substring(0, Math.min(all.length(), Comments.LONGEST)));
    }
    tokens.next();
  }

  /**
   * Whether all that is left is the title of the next record. It must begin a line below some
   * moves, and unless the game has ended, hold no move and be more than a slip of one word.
   */
  private boolean skipsTitle() {
    boolean ended = closed || match.state().isOver();
    if (!isFollowed || tokens.line == tokens.lineBefore || (number == 0 && !ended)) {
      return false;
    }
    Census first = new Census();
    Tokens ahead = tokens.copy();
    while (ahead.kind == Tokens.Kind.WORD && first.moves + first.others == 0) {
      count(ahead, first);
    }
    if (first.others == 0 && !ended) {
      return false;
    }
    Census census = census(tokens.copy());
    if (census.others == 0 || census.moves + census.others >= MOST_TITLE_WORDS) {
      return false;
    }
    if (ended) {
      return census.others >= census.moves;
    }
    Tokens second = tokens.copy();
    second.next();
    boolean standsOut = tokens.line > tokens.lineBefore + 1 || second.kind != Tokens.Kind.NONE;
    if (census.moves > 0 || !standsOut) {
      return false;
    }
    warning.accept(
        tokens.line,
        "the text from " + Text.quote(tokens.word) + " on is read as the title of the next record");
    return true;
  }

  private Census census(Tokens rest) {
    Census census = new Census();
    while (rest.kind != Tokens.Kind.NONE && census.moves + census.others < MOST_TITLE_WORDS) {
      if (rest.kind == Tokens.Kind.WORD) {
        count(rest, census);
      } else {
        rest.next();
      }
    }
    return census;
  }

  private void count(Tokens rest, Census census) {
    try {
      census.moves += spelling.read(rest).isPresent() ? 1 : 0;
    } catch (BadInputException noMove) {
      census.others++;
    }
  }
}
