package games.iroko.whot.ai;

import games.iroko.core.Game;
import games.iroko.core.Message;
import games.iroko.core.Move;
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
import java.util.Optional;

/**
 * Makes Whot and its players known by name. Public only for {@link games.iroko.core.Games}, which
 * relies on the name of this class where a build has lost the service file.
 */
public final class Registration implements Game.Provider, Player.Provider, Shipped {
  /** About 35 ms on the machine of docs/performance.md. */
  private static final int EXPERT_POSITIONS = 1_000_000;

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
        ? List.of("easy", "medium", "hard", "strong", "learned", "expert", "ladder", "coach")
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
      case "learned" ->
          Features.cover(whot)
              ? Player.of(name, () -> new Learned(whot))
              : of(name, 100, new Shedding(whot));
      case "ladder" -> ladder(whot, options.number("level", 5, 1, Ladder.LEVELS));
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

  @Override
  public Optional<Message> habit(View view, Move played, Move advised) {
    return BadHabits.of(view, played, advised);
  }

  private static Player<View> of(String name, int percentBest, Policy policy) {
    return Player.ofPolicy(name, percentBest, () -> policy);
  }

  private static Player<View> searching(String name, Whot game, Budget budget) {
    Expert expert = new Expert(game, new Shedding(game), budget, name.equals("coach"));
    return Player.of(name, () -> expert);
  }

  private static Player<View> ladder(Whot game, int level) {
    if (level == Ladder.LEVELS) {
      return searching("ladder", game, Budget.positions(EXPERT_POSITIONS));
    }
    Policy strong = new Shedding(game);
    return Player.of("ladder", () -> new Ladder(game, strong, level));
  }
}
