package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.agent.Player;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.core.bulk.Trail;
import java.util.Collections;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The ways to play games in bulk: those of any services, and else the game's own kernel. */
final class Paths {
  static final BulkPlay KERNEL =
      new BulkPlay() {
        @Override
        public boolean pays(Game<?> game, Player<?> player, long games) {
          return player.equals(Player.random());
        }

        @Override
        public String name() {
          return "kernel";
        }

        /** Openings are the random player's own moves, so they change nothing here. */
        @Override
        public void play(
            Game<?> game,
            Player<?> player,
            int openings,
            long runSeed,
            long from,
            long to,
            Finished finished) {
          game.start(Chance.seeded(0))
              .simulator()
              .playouts(runSeed, from, to, (end, moves) -> finished.accept(end, moves, Trail.NONE));
        }
      };

  private Paths() {}

  /** Null if the games need a referee. */
  static @Nullable BulkPlay fastest(Schedule<?> schedule) {
    Player<?> player = schedule.players.get(0);
    Run run = schedule.run;
    if (run.checkpoint() != null
        || Collections.frequency(schedule.players, player) < schedule.players.size()
        || (run.moveLimit() > 0 && !schedule.isAllRandom())) {
      return null;
    }
    long each = run.games() / run.threads();
    for (BulkPlay path : ServiceLoader.load(BulkPlay.class)) {
      if (path.pays(schedule.game, player, each)) {
        return path;
      }
    }
    return KERNEL.pays(schedule.game, player, each) ? KERNEL : null;
  }
}
