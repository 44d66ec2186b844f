package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.agent.Player;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.core.bulk.MoveLog;
import java.util.Collections;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how a simulation plays its games when no referee is needed: on the lanes of the vector
 * module if that is there and would be faster, and else on the game's own kernel.
 */
final class BulkPlays {
  static final BulkPlay KERNEL =
      new BulkPlay() {
        @Override
        public boolean pays(Game<?> game, Player<?> player, long games) {
          return player.is("random");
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
              .playouts(
                  runSeed, from, to, (end, moves) -> finished.accept(end, moves, MoveLog.NONE));
        }
      };

  private BulkPlays() {}

  /** The fastest way to play the schedule, or null if its games need a {@link Referee}. */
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
