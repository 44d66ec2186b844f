package games.iroko.core.spi;

import games.iroko.core.Event;
import games.iroko.core.Game;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** An event of an {@link OpenGame}, which tells each move as a whole. */
final class OpenEvent implements Event {
  enum Kind {
    MOVE,
    FORFEIT,
    END,
    UNKNOWN
  }

  private final Kind kind;
  private final int seat;
  private final String move;
  private final OptionalInt turn;
  private final Map<String, String> unknown;

  OpenEvent(Kind kind, int seat, String move, int turn) {
    this(kind, seat, move, OptionalInt.of(turn), Map.of());
  }

  private OpenEvent(
      Kind kind, int seat, String move, OptionalInt turn, Map<String, String> unknown) {
    this.kind = kind;
    this.seat = seat;
    this.move = move;
    this.turn = turn;
    this.unknown = unknown;
  }

  static OpenEvent parse(Game<?> game, String text) {
    EventFrame frame = EventFrame.parse(text);
    Fields fields = frame.fields();
    Kind kind = frame.kind(Kind.values(), Kind.UNKNOWN);
    int seat =
        kind == Kind.END || kind == Kind.UNKNOWN
            ? fields.seat("seat", -1, game.seats())
            : (int) Checks.number("seat", fields.text("seat"), 0, game.seats() - 1);
    String move = kind == Kind.MOVE ? game.parseMove(fields.text("move")).toString() : "";
    return new OpenEvent(kind, seat, move, OptionalInt.empty(), frame.unknown());
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public OptionalInt turn() {
    return turn;
  }

  @Override
  public Map<String, String> unknown() {
    return unknown;
  }

  @Override
  public Map<String, Object> data() {
    return Data.with(
        Event.super.data(),
        "seat",
        seat,
        "move",
        Optional.of(move).filter(text -> !text.isEmpty()));
  }

  @Override
  public String sentence(IntFunction<String> names) {
    return switch (kind) {
      case MOVE -> names.apply(seat) + " played " + move + ".";
      case FORFEIT -> names.apply(seat) + " gave up the game.";
      case END ->
          seat < 0
              ? "The game is over, and first place is shared."
              : names.apply(seat) + " won the game.";
      case UNKNOWN -> EventFrame.UNKNOWN_SENTENCE;
    };
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OpenEvent && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return EventFrame.write(
        this, (seat < 0 ? "" : " seat=" + seat) + (move.isEmpty() ? "" : " move=" + move));
  }
}
