package games.iroko.core.record;

import games.iroko.core.BadInputException;
import games.iroko.core.Leave;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.spi.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays the moves of one record as people type them. Every word is a move, a move's number, a mark,
 * a comment, or part of a {@link Title} or of {@link Brackets}, or else it is refused.
 */
final class MoveText<V extends View> {
  private final Draft draft;
  private final Spelling spelling;
  private final Asides asides;
  private final Brackets brackets;
  private final Numbering numbering;
  private final Tokens tokens;
  private final BiFunction<Integer, Message, BadInputException> refusal;

  /** All the comments since the last move. */
  private final StringBuilder comment = new StringBuilder();

  private Match<V> match;
  private Match<V> beforeLastMove;
  private int played;
  private boolean closed;

  /** The start of the line in hand, for as long as it could begin the next record's title. */
  private @Nullable Tokens lineStart;

  MoveText(Draft draft, Match<V> start, BiFunction<Integer, Message, BadInputException> refusal) {
    this.draft = draft;
    this.spelling = new Spelling(start.state().game());
    this.asides = new Asides(spelling, new Slips(draft, start.state().game()));
    this.numbering = new Numbering(start.state().game().seats(), draft.find(Tags.POSITION) != null);
    this.tokens = draft.moves();
    this.refusal = refusal;
    this.brackets = new Brackets(tokens, spelling, asides, numbering, refusal);
    this.match = start;
    this.beforeLastMove = start;
  }

  /** The match after all the moves. Each closing result goes to the listener, with its line. */
  Match<V> play(BiConsumer<Integer, String> results) {
    Title above = new Title(draft.title(), spelling, asides, false);
    if (above.fault != null) {
      throw refusal.apply(above.faultLine, above.fault);
    }
    int end = Integer.MAX_VALUE;
    try {
      while (tokens.kind != Tokens.Kind.NONE) {
        if (draft.isFollowed && tokens.line > tokens.lineBefore) {
          lineStart = tokens.copy();
        }
        take(results);
      }
    } catch (BadInputException noMove) {
      if (lineStart == null || !isTitle(lineStart)) {
        throw noMove;
      }
      end = lineStart.line;
    }
    if (numbering.isStray(played) && numbering.line < end) {
      throw atMove(numbering.line, numbering.stray());
    }
    return commented();
  }

  private void take(BiConsumer<Integer, String> results) {
    switch (tokens.kind) {
      case WORD -> word();
      case OPEN -> brackets.skip(beforeLastMove);
      case REMARK, ESCAPE -> remark();
      case END -> {
        closed = true;
        results.accept(tokens.line, tokens.word);
        tokens.next();
      }
      default -> comment();
    }
  }

  private void word() {
    String number = spelling.number(tokens.word);
    int line = tokens.line;
    Optional<Move> move;
    try {
      move = spelling.read(tokens);
    } catch (BadInputException e) {
      throw atMove(line, e.message());
    }
    try {
      if (!number.isEmpty()) {
        numbering.take(number, line);
      }
      if (move.isPresent() && !closed) {
        numbering.moveComes(played);
      }
    } catch (BadInputException e) {
      throw atMove(numbering.line, e.message());
    }
    move.ifPresent(next -> play(next, line));
  }

  static <V extends View> Match<V> after(Match<V> match, Move move) {
    return move instanceof Leave gone ? match.leave(gone.seat()) : match.play(move);
  }

  private void play(Move move, int line) {
    if (closed) {
      throw refusal.apply(
          line,
          Message.of(
              "moves-after-end",
              "there are moves after the closing mark; put them before it, or give another game tags of its own"));
    }
    if (played == RecordText.MOST_MOVES) {
      throw refusal.apply(line, Draft.tooMany(RecordText.MOST_MOVES, "moves", "moves"));
    }
    try {
      beforeLastMove = match;
      match = after(commented(), move);
    } catch (BadInputException e) {
      throw atMove(line, e.message());
    }
    played++;
    comment.setLength(0);
    lineStart = null;
  }

  private BadInputException atMove(int line, Message message) {
    String legal = hasEnded() ? "" : "; legal moves: " + Text.join(" ", match.state().legalMoves());
    return refusal.apply(
        line,
        message.within("move " + (played + 1) + ": " + message + legal, "moveNumber", played + 1));
  }

  private boolean hasEnded() {
    return closed || match.state().isOver();
  }

  private void remark() {
    Optional<Message> fault = asides.remarkFault(tokens);
    if (fault.isPresent()) {
      throw refusal.apply(tokens.line, fault.get());
    }
    if (tokens.kind == Tokens.Kind.REMARK) {
      comment();
    } else {
      tokens.next();
    }
  }

  private void comment() {
    if (!Comments.append(tokens.word, comment)) {
      lineStart = null;
      throw refusal.apply(
          tokens.line,
          Draft.tooMany(Comments.LONGEST, "characters of comments on one move", "comment"));
    }
    tokens.next();
  }

  private Match<V> commented() {
    // A leave that became a forfeit is no move, and has nowhere to keep a comment.
    return comment.length() == 0 || match.number() > match.length()
        ? match
        : match.withComment(comment.toString());
  }

  /**
   * Whether all the text from a line on is the title of the next record. Below a game that could go
   * on, it must stand out from mistyped moves: by a blank line, or by a capital and a second word.
   */
  private boolean isTitle(Tokens first) {
    Title title = new Title(first.copy(), spelling, asides, !hasEnded());
    if (hasEnded()) {
      if (title.fault != null && title.words > 0) {
        throw refusal.apply(title.faultLine, title.fault);
      }
      return title.words > 0;
    }
    Tokens second = first.copy();
    second.next();
    return title.fault == null
        && title.hasProse
        && played > 0
        && (first.line > first.lineBefore + 1
            || (second.kind != Tokens.Kind.NONE
                && !first.word.equals(first.word.toLowerCase(Locale.ROOT))));
  }
}
