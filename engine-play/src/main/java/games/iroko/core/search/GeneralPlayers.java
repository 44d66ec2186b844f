package games.iroko.core.search;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.LastResort;
import games.iroko.core.spi.Fields;
import java.util.List;

/**
 * Gives {@code expert}, {@code ladder} and {@code coach} to any game that has no player of that
 * name. Public only for {@code ServiceLoader}: ask {@link Player#named} for them.
 */
@SuppressWarnings("exports") // Only Player asks whether a provider is one of the LastResort.
public final class GeneralPlayers implements Player.Provider, LastResort {
  private static final int EXPERT_POSITIONS = 500_000;

  /** By level: the positions searched, and the random moves in 100. */
  private static final int[][] LADDER = {
    {100, 80}, {100, 65}, {200, 50}, {500, 38}, {1_000, 27},
    {3_000, 18}, {10_000, 10}, {30_000, 5}, {100_000, 2}, {EXPERT_POSITIONS, 0}
  };

  /** For {@code ServiceLoader}. */
  public GeneralPlayers() {}

  @Override
  public List<String> names(Game<?> game) {
    return List.of("expert", "ladder", "coach");
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    if (name.equals("ladder")) {
      int[] rung = LADDER[options.number("level", 5, 1, LADDER.length) - 1];
      return searching(game, name, Budget.positions(rung[0]))
          .withLapses(name, rung[1], Player.random("impulse"));
    }
    return searching(game, name, Budget.read(options, EXPERT_POSITIONS));
  }

  private static Player<View> searching(Game<?> game, String name, Budget budget) {
    GeneralSearch search = new GeneralSearch(game, budget, name.equals("coach"));
    return Player.of(name, () -> search);
  }
}
