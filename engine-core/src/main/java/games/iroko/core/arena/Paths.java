package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.spi.BulkPlay;
import java.util.ServiceLoader;
import java.util.function.ObjIntConsumer;

/** The ways to play random games in bulk: those of any services, and else the game's own kernel. */
final class Paths {
  static final BulkPlay KERNEL =
      new BulkPlay() {
        @Override
        public boolean pays(Game<?> game, long games) {
          return true;
        }

        @Override
        public String name() {
          return "kernel";
        }

        @Override
        public void playouts(
            Game<?> game, long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
          game.start(Chance.seeded(0)).simulator().playouts(runSeed, from, to, finished);
        }
      };

  private Paths() {}

  static BulkPlay fastest(Game<?> game, long games) {
    for (BulkPlay path : ServiceLoader.load(BulkPlay.class)) {
      if (path.pays(game, games)) {
        return path;
      }
    }
    return KERNEL;
  }
}
