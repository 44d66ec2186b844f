package games.iroko.core.spi;

import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.base.Words;
import games.iroko.core.internal.Checks;
import java.util.function.IntFunction;

/** An event of an {@link OpenGame}, which tells each move as a whole. */
record OpenEvent(Kind kind, int seat, String move) implements Event {
  enum Kind {
    MOVE,
    FORFEIT,
    END
  }

  static OpenEvent parse(Game<?> game, String text) {
    Fields fields = Fields.parse("kind=" + text, "a field of an event");
    Kind kind = Checks.constant(fields.text("kind"), Kind.values(), "an event of " + game.name());
    int seat =
        kind == Kind.END
            ? fields.seat("seat", -1, game.seats())
            : (int) Checks.number("seat", fields.text("seat"), 0, game.seats() - 1);
    String move = kind == Kind.MOVE ? game.parseMove(fields.text("move")).toString() : "";
    fields.refuseUnread();
    return new OpenEvent(kind, seat, move);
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
    };
  }

  @Override
  public String toString() {
    return Words.word(kind)
        + (seat < 0 ? "" : " seat=" + seat)
        + (move.isEmpty() ? "" : " move=" + move);
  }
}
