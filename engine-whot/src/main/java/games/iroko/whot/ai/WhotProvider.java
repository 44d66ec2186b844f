package games.iroko.whot.ai;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import java.util.List;

/** Makes Whot and its players known by name. Public only for {@code ServiceLoader}. */
public final class WhotProvider implements Game.Provider, Player.Provider {
  /** About 50 ms on the machine of docs/performance.md. */
  private static final int EXPERT_POSITIONS = 1_000_000;

  /** For {@code ServiceLoader}. */
  public WhotProvider() {}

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
    return game instanceof Whot ? List.of("easy", "medium", "hard", "expert") : List.of();
  }

  @Override
  public Player<View> player(Game<?> game, String name, Fields options) {
    Preference preference = new Preference((Whot) game);
    return switch (name) {
      case "easy" -> Player.ofPolicy(name, 0, () -> preference);
      case "medium" -> Player.ofPolicy(name, 60, () -> preference);
      case "hard" -> Player.ofPolicy(name, 100, () -> preference);
      default -> {
        Expert expert = new Expert((Whot) game, Budget.read(options, EXPERT_POSITIONS));
        yield Player.of(name, () -> expert);
      }
    };
  }
}
