package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.LANES;

import games.iroko.core.Chance;
import games.iroko.core.agent.Policy;
import games.iroko.core.bulk.MoveLog;
import games.iroko.core.spi.Bits;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Whyo by {@code hard}. The kernel plays the openings, and each move in which some try ends the
 * round or has a very long sowing.
 */
final class HardWhyo extends WhyoLanes {

  private final int openings;
  private final Policy gain = (match, hole) -> ((WhyoSimulator) match).gain(hole);
  private final Tries tries = new Tries(planes);
  private final MoveLog[] logs = new MoveLog[LANES];

  HardWhyo(Whyo game, int openings) {
    super(game);
    this.openings = openings;
    Arrays.setAll(logs, lane -> new MoveLog(true));
  }

  @Override
  List<Runnable> steps() {
    List<Runnable> steps = new ArrayList<>(tries.beforeLap());
    steps.addAll(laps.steps());
    steps.addAll(List.of(tries::judge, this::recordMoves, this::restartStopped));
    return steps;
  }

  private void recordMoves() {
    eachLaneWith(Tries.MOVED, lane -> logs[lane].add(planes[Tries.TRIED_HOLE + lane]));
  }

  @Override
  boolean startGame(int lane, long seed) {
    seeds[lane] = seed;
    matches[lane].reset(seed);
    logs[lane].begin(matches[lane].round());
    return open(lane);
  }

  @Override
  void goOn(int lane) {
    toKernel(Tries.SAVED + lane, matches[lane]);
    apply(lane, gain.best(matches[lane]));
    if (!open(lane)) {
      nextGame(lane);
    }
  }

  /**
   * Plays whatever openings are due. Returns whether the lane has the match, or it was reported.
   */
  private boolean open(int lane) {
    WhyoSimulator match = matches[lane];
    MoveLog log = logs[lane];
    while (!match.isOver() && log.movesInRound() < openings) {
      long legal = match.legal();
      long word = Chance.mix(~seeds[lane], log.length());
      apply(lane, Bits.nth(legal, Chance.pick(word, Long.bitCount(legal))));
    }
    if (match.isOver()) {
      report(match, log.length(), log.prints());
      return false;
    }
    toLane(lane, match);
    planes[Tries.MOVED + lane] = 1;
    return true;
  }

  private void apply(int lane, int hole) {
    matches[lane].apply(hole);
    logs[lane].add(hole, matches[lane].round());
  }
}
