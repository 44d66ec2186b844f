package games.iroko.whyo.ai;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.HintBudget;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import java.util.List;

/**
 * Makes Whyo and its players known by name. Public only for {@link games.iroko.core.Games}, which
 * relies on the name of this class where a build has lost the service file.
 */
public final class Registration implements Game.Provider, Player.Provider, HintBudget {
  /** About 50 ms on the machine of docs/performance.md. */
  private static final int EXPERT_POSITIONS = 200_000;

  /**
   * By level: the positions searched, or 0 for {@code strong}; the lapses in 100 moves; and how
   * many in 100 of those take the most, and are not random.
   */
  private static final int[][] LADDER = {
    {0, 100, 25},
    {0, 100, 55},
    {0, 80, 80},
    {0, 40, 80},
    {0, 8, 80},
    {23, 0, 0},
    {57, 0, 0},
    {150, 0, 0},
    {550, 0, 0},
    {EXPERT_POSITIONS, 0, 0}
  };

  /** For {@code ServiceLoader}. */
  public Registration() {}

  @Override
  public RuleBook ruleBook() {
    return WhyoRules.book();
  }

  @Override
  public Game<?> game(Settings settings) {
    return Whyo.game(WhyoRules.of(settings));
  }

  @Override
  public int hintPositions() {
    return EXPERT_POSITIONS;
  }

  @Override
  public List<String> names(Game<?> game) {
    return game instanceof Whyo
        ? List.of("easy", "medium", "hard", "strong", "expert", "ladder", "coach")
        : List.of();
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    return switch (name) {
      case "easy" -> Player.random(name);
      case "medium" -> Player.ofPolicy(name, 60, Gain::new);
      case "hard" -> Player.ofPolicy(name, 100, Gain::new);
      case "strong" -> Player.ofPolicy(name, 100, Foresight::new);
      case "ladder" -> ladder(options.number("level", 5, 1, LADDER.length));
      case "coach" -> of(name, new Expert(Budget.read(options, EXPERT_POSITIONS), true));
      default -> of(name, new Expert(Budget.read(options, EXPERT_POSITIONS), false));
    };
  }

  private static Player<View> of(String name, Agent<View> agent) {
    return Player.of(name, () -> agent);
  }

  /** A lapse mostly grabs what is in sight without a thought for the reply, as beginners do. */
  private static Player<View> ladder(int level) {
    int[] rung = LADDER[level - 1];
    Player<View> careful =
        rung[0] == 0
            ? Player.ofPolicy("strong", 100, Foresight::new)
            : of("expert", new Expert(Budget.positions(rung[0]), false));
    return careful.withLapses("ladder", rung[1], Player.ofPolicy("impulse", rung[2], Gain::new));
  }
}
