package games.iroko.vector;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.bulk.BulkPlay;
import games.iroko.core.spi.Settings;
import java.util.List;
import java.util.Set;

/**
 * Games side by side, each in a <em>lane</em> of some vectors. A few steps run over and over, each
 * through all lanes, until the games are used up.
 *
 * <p>The compiler makes vector instructions only while a method stays within its limit on inlining.
 * So each step is small, passes no vector on, and is called through an array, which keeps it from
 * being inlined with the others.
 */
abstract class Lanes {
  private final boolean[] idle;
  private long runSeed;
  private long next;
  private long end;
  private int playing;
  private BulkPlay.Finished finished = (game, moves, prints) -> {};

  Lanes(int lanes) {
    idle = new boolean[lanes];
  }

  /** In the order in which they run. */
  abstract List<Runnable> steps();

  /** Returns false if the game was over and reported before the lane could take it. */
  abstract boolean startGame(int lane, long seed);

  final void play(long seed, long from, long to, BulkPlay.Finished results) {
    runSeed = seed;
    next = from;
    end = to;
    finished = results;
    playing = idle.length;
    for (int lane = 0; lane < idle.length; lane++) {
      nextGame(lane);
    }
    Runnable[] steps = steps().toArray(Runnable[]::new);
    while (playing > 0) {
      for (Runnable step : steps) {
        step.run();
      }
    }
  }

  /** An idle lane has no game. The vectors still go through it, and leave nonsense there. */
  final boolean isIdle(int lane) {
    return idle[lane];
  }

  final void report(Simulator game, int moves, long[] prints) {
    finished.accept(game, moves, prints);
  }

  final void nextGame(int lane) {
    while (next < end) {
      if (startGame(lane, Chance.mix(runSeed, next++))) {
        return;
      }
    }
    idle[lane] = true;
    playing--;
  }

  /** Whether every option but those named has its standard value. */
  static boolean changesOnly(Game<?> game, Set<String> options) {
    Settings settings = game.settings();
    return settings.book().options().stream()
        .allMatch(option -> options.contains(option.name()) || settings.isStandard(option));
  }
}
