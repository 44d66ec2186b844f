package games.iroko.whyo.ai;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import java.util.List;

/** Makes Whyo and its players known by name. Public only for {@code ServiceLoader}. */
public final class WhyoProvider implements Game.Provider, Player.Provider {
  /** About 50 ms on the machine of docs/performance.md. */
  private static final int EXPERT_POSITIONS = 750_000;

  /** For {@code ServiceLoader}. */
  public WhyoProvider() {}

  @Override
  public RuleBook ruleBook() {
    return WhyoRules.book();
  }

  @Override
  public Game<?> game(Settings settings) {
    return Whyo.game(WhyoRules.of(settings));
  }

  @Override
  public List<String> names(Game<?> game) {
    return game instanceof Whyo ? List.of("easy", "medium", "hard", "expert") : List.of();
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    return switch (name) {
      case "easy" -> Player.random(name);
      case "medium" -> Player.ofPolicy(name, 60, Gain::new);
      case "hard" -> Player.ofPolicy(name, 100, Gain::new);
      default -> {
        AlphaBeta search = AlphaBeta.of(Budget.read(options, EXPERT_POSITIONS), new Prospects());
        yield Player.of(name, () -> search);
      }
    };
  }
}
