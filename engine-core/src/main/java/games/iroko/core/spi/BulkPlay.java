package games.iroko.core.spi;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import java.util.function.ObjIntConsumer;

/**
 * A service with a faster way to play a run of {@code random} players. Its games must be those of
 * {@link Simulator#playouts}, move for move.
 *
 * @since 0.2.0
 */
public interface BulkPlay {
  /** Whether it can play these rules on this machine, and would be faster over that many games. */
  boolean pays(Game<?> game, long games);

  /** A few words for a report, such as "vector, 256 bits". */
  String name();

  /** Does what {@link Simulator#playouts} does, for a game of which it {@link #pays}. */
  void playouts(Game<?> game, long runSeed, long from, long to, ObjIntConsumer<Simulator> finished);
}
