package games.iroko.core;

import games.iroko.core.spi.Text;
import java.util.Map;

/** A rule that a move breaks. It never depends on another seat's cards. Later releases add more. */
public interface Violation {
  /** The rule in plain words, such as "that hole is empty". */
  String reason();

  /** The rule as a stable word, such as {@code empty-hole}. */
  String code();

  /** This violation as new plain data, in the form of a {@link Message#data() message}. */
  default Map<String, Object> data() {
    return Message.of(code(), reason()).data();
  }

  /** A violation with that {@link #code()} and {@link #reason()}. */
  static Violation of(String code, String reason) {
    return new NamedViolation(Message.of(code, reason));
  }

  /** The violations that any game can have. */
  enum General implements Violation {
    /** No move is legal after the end. */
    GAME_OVER("the game is over"),
    /** Another seat is to move. */
    OUT_OF_TURN("it is not your turn"),
    /** The move belongs to a different game. */
    OTHER_GAME("it is a move of another game"),
    /** The game gives no closer reason. */
    NOT_ALLOWED("the rules do not allow it here"),
    /** The seat has its final place, or is no seat of this game. */
    NOT_PLAYING("that seat is not playing"),
    /** The move was offered at another move number than the game's: it is late, or came twice. */
    STALE("the game is not where you last saw it");

    private final String reason;

    General(String reason) {
      this.reason = reason;
    }

    @Override
    public String code() {
      return Text.word(this);
    }

    @Override
    public String reason() {
      return reason;
    }
  }
}
