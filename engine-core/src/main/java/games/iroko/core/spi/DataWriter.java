package games.iroko.core.spi;

import games.iroko.core.Move;
import games.iroko.core.View;

/**
 * Takes plain data piece by piece, so that a binding makes its own objects or text with no Java map
 * in between. Each piece has a key, which is ignored in a list and at the top.
 */
public interface DataWriter {
  /** Writes a text. */
  void text(String key, String value);

  /** Writes a whole number. */
  void number(String key, int value);

  /** Writes a boolean. */
  void flag(String key, boolean value);

  /** Writes a value that is plain data already, such as a map from {@link Data#of}. */
  void whole(String key, Object value);

  /** Opens a map, whose keys must differ. */
  void map(String key);

  /** Opens a list. */
  void list(String key);

  /** Closes the map or the list that was opened last. */
  void end();

  /** Opens a view's map with the keys that every game has. */
  default void startOf(View view) {
    map("");
    text("game", view.game().name());
    text("rules", view.game().toString());
    number("seats", view.game().seats());
    number("seat", view.seat());
    number("turn", view.turn());
    flag("over", view.isOver());
    list("legal");
    for (Move move : view.legalMoves()) {
      text("", move.toString());
    }
    end();
    if (view.isOver()) {
      whole("outcome", view.outcome().data());
    }
    text("text", view.toString());
  }
}
