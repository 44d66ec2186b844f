package games.iroko.whot.ai;

import games.iroko.core.Game;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.internal.Shipped;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import java.util.List;

/**
 * Makes Whot and its players known by name. Public only for {@link games.iroko.core.Games}, which
 * relies on the name of this class where a build has lost the service file.
 */
public final class Registration implements Game.Provider, Player.Provider, Shipped {
  /** About 35 ms on the machine of docs/performance.md. */
  private static final int EXPERT_POSITIONS = 1_000_000;

  /** By level: the positions searched, or 0 for {@code strong}, and the lapses in 100 moves. */
  private static final int[][] LADDER = {
    {0, 63},
    {0, 55},
    {0, 46},
    {0, 36},
    {0, 24},
    {0, 12},
    {0, 0},
    {8_000, 0},
    {50_000, 0},
    {EXPERT_POSITIONS, 0}
  };

  /** For {@code ServiceLoader}. */
  public Registration() {}

  @Override
  public RuleBook ruleBook() {
    return WhotRules.book();
  }

  @Override
  public Game<?> game(Settings settings) {
    return Whot.game(WhotRules.of(settings));
  }

  @Override
  public List<String> names(Game<?> game) {
    return game instanceof Whot
        ? List.of("easy", "medium", "hard", "strong", "expert", "ladder", "coach")
        : List.of();
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    Whot whot = (Whot) game;
    return switch (name) {
      case "easy" -> of(name, 0, new Preference(whot));
      case "medium" -> of(name, 60, new Preference(whot));
      case "hard" -> of(name, 100, new Preference(whot));
      case "strong" -> of(name, 100, new Shedding(whot));
      case "ladder" -> ladder(whot, options.number("level", 5, 1, LADDER.length));
      default -> searching(name, whot, Budget.read(options, EXPERT_POSITIONS));
    };
  }

  @Override
  public boolean hasUsersCode(Game<?> game) {
    return game instanceof Whot whot
        && whot.addedRules().stream()
            .anyMatch(rule -> !rule.getClass().getName().startsWith("games.iroko.whot.house."));
  }

  @Override
  public int urged(State<?> state) {
    return ((WhotSimulator) state.simulator()).urged();
  }

  private static Player<View> of(String name, int percentBest, Policy policy) {
    return Player.ofPolicy(name, percentBest, () -> policy);
  }

  private static Player<View> searching(String name, Whot game, Budget budget) {
    Expert expert = new Expert(game, budget, name.equals("coach"));
    return Player.of(name, () -> expert);
  }

  private static Player<View> ladder(Whot game, int level) {
    int positions = LADDER[level - 1][0];
    Player<View> careful =
        positions == 0
            ? of("strong", 100, new Shedding(game))
            : searching("expert", game, Budget.positions(positions));
    return careful.withLapses("ladder", LADDER[level - 1][1], of("impulse", 0, new Impulse()));
  }
}
