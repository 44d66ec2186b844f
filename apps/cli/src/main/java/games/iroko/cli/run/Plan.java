package games.iroko.cli.run;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run as plain data, which can travel to another machine.
 *
 * @param rules the rules text
 * @param agents the players' names, with commas between them
 * @param games how many games
 * @param seed the run's seed
 * @param firstGame the number of the first game
 * @param threads the threads on each machine, or null for all cores
 * @param openings the random opening moves, or null for the default
 * @param onFault what becomes of a player that fails
 * @param moveLimit the milliseconds for a move, or null for no limit
 */
public record Plan(
    String rules,
    String agents,
    long games,
    long seed,
    long firstGame,
    @Nullable Integer threads,
    @Nullable Integer openings,
    Run.OnFault onFault,
    @Nullable Long moveLimit)
    implements Serializable {

  /** Plays the games here, with fixed seats. */
  public Tally simulate() {
    return Simulation.play(game(), players(), run());
  }

  /** Plays the games here, as a round robin. */
  public Standings arena() {
    return Arena.play(game(), players(), run());
  }

  /** The number of games at whose multiples an arena can be split. */
  public int gamesPerDeal() {
    return Arena.gamesPerDeal(game(), players().size());
  }

  /** At most that many plans of one thread each, cut at multiples of {@code step} games. */
  public List<Plan> split(int parts, int step) {
    return run().split(parts, step).stream()
        .map(
            part ->
                new Plan(
                    rules,
                    agents,
                    part.games(),
                    seed,
                    part.firstGame(),
                    1,
                    openings,
                    onFault,
                    moveLimit))
        .toList();
  }

  /** The game that the rules name. */
  public Game<?> game() {
    return Games.parse(rules);
  }

  /** The players, in the order named. */
  public List<Player<View>> players() {
    Game<?> game = game();
    return names(agents).stream().map(name -> Player.named(game, name)).toList();
  }

  /**
   * Splits a list of players. In "expert:positions=9,millis=9,hard" the second part is an option.
   */
  public static List<String> names(String agents) {
    return List.of(agents.split(",(?![^,:]*=)", -1));
  }

  /** Who plays where nobody is named: medium, unless a game of the user's own lacks it. */
  public static String usualPlayer(List<? extends Game<?>> games, String otherwise) {
    return games.stream().allMatch(game -> Player.names(game).contains("medium"))
        ? "medium"
        : otherwise;
  }

  /** The games to play. */
  public Run run() {
    Run run = Run.of(games, seed).withFirstGame(firstGame).withOnFault(onFault);
    run = threads == null ? run : run.withThreads(threads);
    run = moveLimit == null ? run : run.withMoveLimit(Duration.ofMillis(moveLimit));
    return openings == null ? run : run.withOpenings(openings);
  }

  /** The arguments of {@code iroko} that play the first games of this plan again. */
  public List<String> arguments(
      String command, List<String> ruleSets, long played, List<String> more) {
    List<String> words = new ArrayList<>(List.of(command));
    words.addAll(ruleSets);
    words.addAll(List.of("--agents", agents));
    words.addAll(List.of("--games", "" + (played > 0 ? played : games), "--seed", "" + seed));
    boolean opensUnasked = command.equals("arena") && !game().usesChance();
    if (openings != null && (openings > 0 || opensUnasked)) {
      words.addAll(List.of("--openings", "" + openings));
    }
    if (firstGame != 0) {
      words.addAll(List.of("--first-game", "" + firstGame));
    }
    if (onFault != Run.OnFault.FORFEIT) {
      words.addAll(List.of("--on-fault", Text.word(onFault)));
    }
    if (moveLimit != null) {
      words.addAll(List.of("--move-limit", "" + moveLimit));
    }
    words.addAll(more);
    return words;
  }

  /** Refuses whatever playing would refuse, without playing. */
  public void check(boolean arena) {
    Run none = run().cancelledWhen(() -> true);
    if (arena) {
      Arena.play(game(), players(), none);
    } else {
      Simulation.play(game(), players(), none);
    }
  }
}
