package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.LAPS;

import games.iroko.core.bulk.MoveLog;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import java.util.ArrayList;
import java.util.List;

/**
 * Whyo by {@code random}. The kernel ends each round, and plays any game with a very long sowing.
 */
final class RandomWhyo extends WhyoLanes {
  private final RandomSowings picks = new RandomSowings(planes);

  RandomWhyo(Whyo game) {
    super(game);
  }

  @Override
  List<Runnable> steps() {
    List<Runnable> steps = new ArrayList<>(picks.steps());
    steps.addAll(laps.steps());
    steps.add(this::restartStopped);
    return steps;
  }

  @Override
  boolean startGame(int lane, long seed) {
    seeds[lane] = seed;
    picks.startGame(lane, seed);
    matches[lane].reset(seed);
    toLane(lane, matches[lane]);
    return true;
  }

  @Override
  void goOn(int lane) {
    WhyoSimulator match = matches[lane];
    if (planes[LAPS + lane] != 0) {
      match.reset(seeds[lane]);
      report(match, match.playout(seeds[lane]), MoveLog.NONE);
      nextGame(lane);
      return;
    }
    toKernel(lane, match);
    if (match.isOver()) {
      report(match, picks.moves(lane, seeds[lane]), MoveLog.NONE);
      nextGame(lane);
    } else {
      toLane(lane, match);
    }
  }
}
