package games.iroko.vector;

import static games.iroko.vector.Planes.LANES;
import static games.iroko.vector.Planes.LAPS;

import games.iroko.core.bulk.Trail;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import java.util.ArrayList;
import java.util.List;

/**
 * Whyo by {@code random}. The kernel ends each round, and plays any game with a very long sowing.
 */
final class RandomWhyo extends WhyoLanes {
  private final Picks picks = new Picks(planes);

  RandomWhyo(Whyo game) {
    super(game);
  }

  @Override
  List<Runnable> steps() {
    List<Runnable> steps = new ArrayList<>(picks.steps());
    steps.addAll(laps.steps());
    steps.addAll(List.of(this::refillQueues, this::restartStopped));
    return steps;
  }

  private void refillQueues() {
    for (int first = 0; first < LANES; first += Long.SIZE) {
      for (long rest = lanesWith(Picks.SPENT, first); rest != 0; rest &= rest - 1) {
        int lane = first + Long.numberOfTrailingZeros(rest);
        picks.roll(lane, seeds[lane]);
      }
    }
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
      report(match, match.playout(seeds[lane]), Trail.NONE);
      nextGame(lane);
      return;
    }
    toKernel(lane, match);
    if (match.isOver()) {
      report(match, picks.moves(lane), Trail.NONE);
      nextGame(lane);
    } else {
      toLane(lane, match);
    }
  }
}
