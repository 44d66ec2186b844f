package games.iroko.whot.ai;

import games.iroko.core.Simulator;
import games.iroko.core.search.MonteCarlo;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;

/**
 * Where a playout stops, and what it is worth there, under a mode that goes on after a hand is
 * empty. It stops when the deal ends or a player goes out, since playing out the later deals would
 * only add noise to the comparison of this move's candidates.
 */
final class DealGoal implements MonteCarlo.Goal {
  private final WhotRules.Mode mode;
  private final int target;
  private final int deal;
  private final int playing;

  DealGoal(WhotRules rules, WhotSimulator now) {
    mode = rules.mode();
    target = rules.target();
    deal = now.round();
    playing = now.playing();
  }

  @Override
  public boolean isReached(Simulator simulator) {
    WhotSimulator game = (WhotSimulator) simulator;
    return game.round() != deal || game.playing() != playing;
  }

  @Override
  public double chance(Simulator simulator, int seat) {
    WhotSimulator game = (WhotSimulator) simulator;
    if (game.isOver() || mode == WhotRules.Mode.PLAY_ON) {
      return shareOfBestOpenPlace(game, seat);
    }
    if (CardMasks.in(game.playing(), seat) == 0) {
      return 0;
    }
    return mode == WhotRules.Mode.POINTS
        ? chanceByTotals(game, seat)
        : 1.0 / Integer.bitCount(game.playing());
  }

  /** That is first place, unless others had already gone out under play-on. */
  private double shareOfBestOpenPlace(WhotSimulator game, int seat) {
    int own = game.rank(seat);
    int sharing = 1;
    for (int rest = playing & ~(1 << seat); rest != 0; rest &= rest - 1) {
      int rank = game.rank(Integer.numberOfTrailingZeros(rest));
      if (rank < own) {
        return 0;
      }
      sharing += rank == own ? 1 : 0;
    }
    return 1.0 / sharing;
  }

  /** A rough guide: the chance goes with the square of the room left below the target. */
  private double chanceByTotals(WhotSimulator game, int seat) {
    double all = 0;
    for (int rest = game.playing(); rest != 0; rest &= rest - 1) {
      all += weight(game, Integer.numberOfTrailingZeros(rest));
    }
    return weight(game, seat) / all;
  }

  /** Even a player at the brink survives a deal by going out, which is worth about a hand. */
  private double weight(WhotSimulator game, int seat) {
    double room = target - game.total(seat) + 30;
    return room * room;
  }
}
