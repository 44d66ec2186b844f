package games.iroko.core.arena;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.Trial;
import games.iroko.core.spi.Checks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A round robin. Each deal is played at every table, with each player in every seat, so that luck
 * cancels out. Neighbours change from deal to deal. With more players than seats, the tables are
 * every choice of them; with fewer, the list repeats round the table. An agent that throws or moves
 * illegally forfeits that game. Random draws go with the deal and not with the player, so copies of
 * one player that swap seats tie exactly.
 */
public final class Arena {
  private static final int USUAL_GAMES = 1000;
  private static final int MOST_PLAYERS = 64;
  private static final int MOST_GAMES_PER_DEAL = 100_000;

  private Arena() {}

  /** How many games use each deal. A run is fairest, and can be split, at multiples of this. */
  public static int gamesPerDeal(Game<?> game, int players) {
    return lineups(game.seats(), players).size();
  }

  /** A length for a run whose user names none: 1,000 games, cut to whole deals, or one deal. */
  public static int usualGames(Game<?> game, int players) {
    int step = gamesPerDeal(game, players);
    return Math.max(1, USUAL_GAMES / step) * step;
  }

  /**
   * The random moves that open each round unless the run says otherwise. A game with chance needs
   * none. Any other gets the fewest that give half a million deals an opening each, or four if it
   * is too small for that.
   */
  public static int openings(Game<?> game) {
    Trial.require(game);
    return game.usesChance() ? 0 : Openings.enoughMoves(game).orElse(Openings.FEWEST_MOVES);
  }

  /**
   * Plays the run's games, spread over all tables. Deal d has the seed {@code mix(runSeed, d)},
   * unless that would repeat an earlier deal's {@link #openings opening}.
   *
   * @throws BadInputException with fewer than two players, too few games for one whole deal, a
   *     player that cannot get ready, or a checkpoint that is refused
   * @throws RunFailedException with the standings so far, if a failure ends the run
   */
  public static <V extends View> Standings play(
      Game<V> game, List<? extends Player<? super V>> players, Run run) {
    return play(game, players, run, played -> {});
  }

  /** Also gives each game to a listener, in game order, on the calling thread. */
  public static <V extends View> Standings play(
      Game<V> game,
      List<? extends Player<? super V>> players,
      Run run,
      Consumer<PlayedGame> listener) {
    Trial.require(game);
    List<int[]> lineups = lineups(game.seats(), players.size());
    int step = lineups.size();
    if (run.firstGame() % step != 0 || run.firstGame() + run.games() < step) {
      throw new BadInputException(
          "these players need "
              + step
              + " games to meet in every seat, so play at least that many, from a multiple of it");
    }
    if (run.sprt() != null && players.size() != 2) {
      throw new BadInputException("a sequential test compares two players, not " + players.size());
    }
    Schedule<V> schedule = new Schedule<>(game, players, names(players), run, lineups);
    Standings total = new Standings(schedule);
    Consumer<PlayedGame> results = total::add;
    try {
      new Series<>(schedule, results.andThen(listener), total::isTestOver)
          .play(total, total.evidence);
    } finally {
      total.endDeal();
    }
    return total;
  }

  /** A name that comes again gets a number: hard, hard#2. */
  private static List<String> names(List<? extends Player<?>> players) {
    Map<String, Integer> counts = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (Player<?> player : players) {
      int count = counts.merge(player.name(), 1, Integer::sum);
      names.add(count == 1 ? player.name() : player.name() + "#" + count);
    }
    return names;
  }

  /** For each game of a deal, the player in each seat. */
  private static List<int[]> lineups(int seats, int players) {
    Checks.within("the number of players in an arena", players, 2, MOST_PLAYERS);
    List<int[]> lineups = new ArrayList<>();
    if (players >= seats) {
      choose(new int[seats], 0, players, lineups);
      return lineups;
    }
    for (int first = 0; first < players; first++) {
      int[] table = new int[seats];
      for (int seat = 0; seat < seats; seat++) {
        table[seat] = (first + seat) % players;
      }
      // If the list fits the table evenly, these are each other's rotations already.
      rotate(table, seats % players == 0 ? 1 : seats, lineups);
    }
    return lineups;
  }

  private static void choose(int[] table, int seat, int players, List<int[]> lineups) {
    if (seat == table.length) {
      rotate(table, table.length, lineups);
      return;
    }
    for (table[seat] = seat == 0 ? 0 : table[seat - 1] + 1; table[seat] < players; table[seat]++) {
      choose(table, seat + 1, players, lineups);
    }
  }

  private static void rotate(int[] table, int times, List<int[]> lineups) {
    for (int shift = 0; shift < times; shift++) {
      int[] lineup = new int[table.length];
      for (int seat = 0; seat < table.length; seat++) {
        lineup[(seat + shift) % table.length] = table[seat];
      }
      lineups.add(lineup);
    }
    if (lineups.size() > MOST_GAMES_PER_DEAL) {
      throw new BadInputException(
          "so many players need over " + MOST_GAMES_PER_DEAL + " games for each deal; name fewer");
    }
  }
}
