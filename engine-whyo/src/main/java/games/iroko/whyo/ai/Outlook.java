package games.iroko.whyo.ai;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.search.AlphaBeta;
import games.iroko.whyo.WhyoRules;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.ai.internal.Network;
import games.iroko.whyo.ai.internal.Proven;
import games.iroko.whyo.internal.RoundHandle;
import org.jspecify.annotations.Nullable;

/**
 * A {@link RoundLead} under the standard rules, where the solver has taught us more: it is exact
 * where that is {@link Proven}, and elsewhere the {@link Network}'s guess. It serves one search.
 */
final class Outlook extends RoundLead {
  private static final int QUIET_LIMIT = WhyoRules.standard().quietLimit();

  /** With fewer quiet moves left than this, a gain may not come in time. */
  private static final int AMPLE_MOVES = 36;

  /** A search of fewer positions than this errs by about a quarter more. */
  private static final int FULL_SEARCH = 50_000;

  private final RoundHandle round;
  private final boolean isOpening;

  Outlook(Game<?> whyo, WhyoSimulator root) {
    super(root);
    round = RoundHandle.of(whyo);
    round.set(root);
    isOpening = onBoard(root) == COUNTERS && round.quietMoves() < 2;
  }

  @Override
  int estimate(Simulator simulator, int seat) {
    WhyoSimulator game = (WhyoSimulator) simulator;
    if (hasEnded(game)) {
      return super.estimate(game, seat);
    }
    round.set(game);
    int counters = onBoard(game);
    double share =
        isEnding(game)
            ? Integer.signum(Proven.stretches(round))
            : Network.shipped().guess(round.near(), round.far(), round.holes(), counters / 4);
    int time = Math.min(AMPLE_MOVES, QUIET_LIMIT - round.quietMoves());
    return lead(game, seat, (int) (share * (COUNTER * counters * time)) / AMPLE_MOVES);
  }

  @Override
  int exact(Simulator simulator, int seat) {
    WhyoSimulator game = (WhyoSimulator) simulator;
    if (hasEnded(game) || !(isOpening || isEnding(game))) {
      return super.exact(game, seat);
    }
    round.set(game);
    int gain = isEnding(game) ? Proven.ending(round) : Proven.opening(round);
    return gain == Proven.UNKNOWN ? AlphaBeta.Oracle.UNKNOWN : lead(game, seat, COUNTER * gain);
  }

  /** A line just above the errors that {@code benchmarks/run mistakes} measures. */
  @Override
  double error(WhyoSimulator root, long positions) {
    return (16 + onBoard(root)) / (positions < FULL_SEARCH ? 16.0 : 20.0);
  }

  private int lead(WhyoSimulator game, int seat, int moversGain) {
    int lead = COUNTER * round.lead() + moversGain;
    return seat == game.turn() ? lead : -lead;
  }

  private static boolean isEnding(WhyoSimulator game) {
    return onBoard(game) <= 4 * Proven.FOURS;
  }

  /**
   * Several moves may keep the win and lead round in a circle, so the search must force a take, or
   * a board that is a stretch nearer to one. It scores a win for that, a loss if the gain is given
   * up, and otherwise nothing.
   */
  @Override
  AlphaBeta.@Nullable Oracle progress(WhyoSimulator root) {
    round.set(root);
    int stretches = isEnding(root) ? Proven.stretches(round) : 0;
    if (stretches <= 0) {
      return null;
    }
    int winner = root.turn();
    int all = COUNTER * (round.lead() + onBoard(root));
    return (simulator, seat) -> {
      WhyoSimulator game = (WhyoSimulator) simulator;
      int win = seat == winner ? AlphaBeta.WIN : -AlphaBeta.WIN;
      if (hasEnded(game) || onBoard(game) < onBoard(root)) {
        return exact(game, winner) == all ? win : -win;
      }
      round.set(game);
      int left = game.turn() == winner ? Proven.stretches(round) : -Proven.stretches(round);
      return left <= 0 || left > stretches
          ? -win
          : left < stretches ? win : AlphaBeta.Oracle.UNKNOWN;
    };
  }
}
