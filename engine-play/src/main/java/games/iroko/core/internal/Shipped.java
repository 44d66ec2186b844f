package games.iroko.core.internal;

import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.Optional;

/** The provider of a game that ships with Iroko, whose tests have tried it. */
public interface Shipped {
  /** Whether those rules bring in a user's code, which nobody has tried. */
  default boolean hasUsersCode(Game<?> game) {
    return false;
  }

  /** The kind of error that it is to play one move in place of another, for a review to add up. */
  default Optional<Message> habit(View view, Move played, Move advised) {
    return Optional.empty();
  }

  /** The action that a rule urges every machine to make, or -1. */
  default int urged(State<?> state) {
    return -1;
  }
}
