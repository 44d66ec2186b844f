package games.iroko.core.spi;

import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/**
 * An event of an {@link OpenGame} or a {@link HiddenGame}: a whole move, the end, or one of the
 * game's own.
 */
final class BoardEvent implements Event {
  enum Kind {
    MOVE,
    FORFEIT,
    END,
    UNKNOWN
  }

  /** What a board told, which becomes an event once the turn after the move is known. */
  interface Told {
    BoardEvent in(BoardGame game, int turn);
  }

  private final Enum<?> kind;
  private final int seat;

  /** The fields after the seat. */
  private final Map<String, Object> fields;

  /** With gaps in braces for the seat and the fields. */
  private final String sentence;

  private final OptionalInt turn;
  private final Map<String, String> unknown;

  private BoardEvent(
      Enum<?> kind,
      int seat,
      Map<String, Object> fields,
      String sentence,
      OptionalInt turn,
      Map<String, String> unknown) {
    this.kind = kind;
    this.seat = seat;
    this.fields = fields;
    this.sentence = sentence;
    this.turn = turn;
    this.unknown = unknown;
  }

  private static BoardEvent of(Kind kind, int seat, Map<String, Object> fields, int turn) {
    String sentence =
        switch (kind) {
          case MOVE -> "{seat} played {move}.";
          case FORFEIT -> "{seat} gave up the game.";
          case END ->
              seat < 0 ? "The game is over, and first place is shared." : "{seat} won the game.";
          case UNKNOWN -> EventFrame.UNKNOWN_SENTENCE;
        };
    return new BoardEvent(kind, seat, fields, sentence, OptionalInt.of(turn), Map.of());
  }

  /** In a game with secrets a move also says what it showed, so that events give perfect recall. */
  static BoardEvent move(int seat, Move move, String shown, int turn) {
    return of(
        Kind.MOVE,
        seat,
        Data.of("move", move, "shows", Optional.of(shown).filter(text -> !text.isEmpty())),
        turn);
  }

  static BoardEvent forfeit(int seat) {
    return of(Kind.FORFEIT, seat, Map.of(), -1);
  }

  static BoardEvent end(Outcome outcome) {
    return of(Kind.END, outcome.winner().orElse(-1), Map.of(), -1);
  }

  static BoardEvent own(BoardGame game, Enum<?> kind, int seat, int count, int turn) {
    String sentence = game.eventSentences().get(kind);
    if (sentence == null) {
      throw new IllegalStateException("eventSentences() has no sentence for " + kind);
    }
    return new BoardEvent(
        kind, seat, Data.of("count", count), sentence, OptionalInt.of(turn), Map.of());
  }

  static BoardEvent parse(BoardGame game, String text) {
    EventFrame frame = EventFrame.parse(text);
    BoardEvent read = read(game, frame);
    return new BoardEvent(
        read.kind, read.seat, read.fields, read.sentence, OptionalInt.empty(), frame.unknown());
  }

  private static BoardEvent read(BoardGame game, EventFrame frame) {
    Fields fields = frame.fields();
    int seat = fields.seat("seat", -1, game.seats());
    for (Enum<?> own : game.eventSentences().keySet()) {
      if (Text.word(own).equals(fields.text("kind"))) {
        int count =
            (int)
                Checks.number("count", fields.text("count"), Integer.MIN_VALUE, Integer.MAX_VALUE);
        return own(game, own, seat, count, -1);
      }
    }
    Kind kind = frame.kind(Kind.values(), Kind.UNKNOWN);
    if (kind == Kind.MOVE || kind == Kind.FORFEIT) {
      Checks.number("seat", fields.text("seat"), 0, game.seats() - 1);
    }
    return kind == Kind.MOVE
        ? move(
            seat, game.parseMove(fields.text("move")), Text.printable(fields.text("shows", "")), -1)
        : of(kind, seat, Map.of(), -1);
  }

  @Override
  public Enum<?> kind() {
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
    Map<String, Object> data = Data.with(Event.super.data(), "seat", seat);
    data.putAll(fields);
    return data;
  }

  @Override
  public String sentence(IntFunction<String> names) {
    String filled = sentence;
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      filled = filled.replace("{" + field.getKey() + "}", field.getValue().toString());
    }
    return seat < 0 ? filled : filled.replace("{seat}", names.apply(seat));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof BoardEvent && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    StringBuilder own = new StringBuilder(seat < 0 ? "" : " seat=" + seat);
    fields.forEach((key, value) -> own.append(' ').append(key).append('=').append(value));
    return EventFrame.write(this, own.toString());
  }
}
