package games.iroko.whyo.ai;

import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.HintBudget;
import games.iroko.core.internal.Shipped;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import games.iroko.whyo.ai.internal.Proven;
import java.util.List;

/**
 * Makes Whyo and its players known by name. Public only for {@link games.iroko.core.Games}, which
 * relies on the name of this class where a build has lost the service file.
 */
public final class Registration implements Game.Provider, Player.Provider, HintBudget, Shipped {
  /**
   * The ladder's levels that lapse from {@code strong}: the lapses in 100 moves, and how many in
   * 100 of those take the most, and are not random.
   */
  private static final int[][] LAPSES = {{100, 25}, {100, 55}, {80, 80}, {40, 80}, {8, 80}};

  /**
   * The positions that its higher levels search. The last is {@code expert}'s, and takes about 25
   * ms on the machine of docs/performance.md.
   */
  private static final int[] POSITIONS = {25, 62, 180, 900, 200_000};

  /** The same without the network, when a position costs far less and tells far less. */
  private static final int[] HOUSE_POSITIONS = {80, 450, 3_000, 30_000, 750_000};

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
  public int hintPositions(Game<?> game) {
    return positions(game, POSITIONS.length - 1);
  }

  private static int positions(Game<?> game, int rung) {
    return (Proven.holdsIn(game) ? POSITIONS : HOUSE_POSITIONS)[rung];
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
      case "ladder" ->
          ladder(game, options.number("level", 5, 1, LAPSES.length + POSITIONS.length));
      case "coach" -> of(name, new Expert(Budget.read(options, hintPositions(game)), true));
      default -> of(name, new Expert(Budget.read(options, hintPositions(game)), false));
    };
  }

  private static Player<View> of(String name, Agent<View> agent) {
    return Player.of(name, () -> agent);
  }

  /** A lapse mostly grabs what is in sight without a thought for the reply, as beginners do. */
  private static Player<View> ladder(Game<?> game, int level) {
    if (level > LAPSES.length) {
      Budget budget = Budget.positions(positions(game, level - 1 - LAPSES.length));
      return of("ladder", new Expert(budget, false));
    }
    int[] rung = LAPSES[level - 1];
    return Player.ofPolicy("strong", 100, Foresight::new)
        .withLapses("ladder", rung[0], Player.ofPolicy("impulse", rung[1], Gain::new));
  }
}
