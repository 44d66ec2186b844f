package games.iroko.core.arena;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.internal.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who plays each game of a run, in which seats, and on which seed. Immutable. */
final class Schedule<V extends View> {
  final Game<V> game;
  final List<? extends Player<? super V>> players;
  final List<String> names;
  final Run run;
  final int openings;

  /** Whether players change seats, as in an arena. */
  final boolean rotates;

  /** Null unless each deal is to have an opening of its own. */
  private final @Nullable Openings distinct;

  /** For each game of a deal, the player in each seat. */
  private final List<int[]> lineups;

  /** A simulation, with a player for each seat. */
  Schedule(Game<V> game, List<? extends Player<? super V>> seated, Run run) {
    this(
        game,
        seated,
        Lists.map(seated, Player::name),
        run,
        List.of(IntStream.range(0, game.seats()).toArray()));
  }

  Schedule(
      Game<V> game,
      List<? extends Player<? super V>> players,
      List<String> names,
      Run run,
      List<int[]> lineups) {
    this.game = game;
    this.players = List.copyOf(players);
    this.names = names;
    this.run = run;
    this.lineups = lineups;
    this.rotates = lineups.size() > 1;
    boolean opens = rotates && !game.usesChance();
    OptionalInt enough =
        opens && run.openings().isEmpty() ? Openings.enoughMoves(game) : OptionalInt.empty();
    this.openings = run.openings().orElse(opens ? enough.orElse(Openings.FEWEST_MOVES) : 0);
    this.distinct = enough.isPresent() ? Openings.of(game, run.seed(), openings) : null;
  }

  int gamesPerDeal() {
    return lineups.size();
  }

  long seedOf(long number) {
    long deal = number / lineups.size();
    return distinct == null ? Chance.mix(run.seed(), deal) : distinct.seedOf(deal);
  }

  /**
   * The player in each seat. An arena shuffles the seats after the first, alike for all games of a
   * deal: rotation alone would leave each player the same neighbours, and it matters whom you
   * follow.
   */
  int[] lineupOf(long number) {
    if (!rotates) {
      return lineups.get(0);
    }
    int[] lineup = lineups.get((int) (number % lineups.size()));
    int[] seats = lineup.clone();
    for (int seat = 2; seat < seats.length; seat++) {
      int other = 1 + Chance.pick(Chance.mix(seedOf(number), -2L - seat), seat);
      seats[seat] = seats[other];
      seats[other] = lineup[seat];
    }
    return seats;
  }

  /** The number after the last game. */
  long end() {
    return run.firstGame() + run.games();
  }

  boolean isAllRandom() {
    return players.stream().allMatch(player -> player.is("random"));
  }

  /**
   * Deals and random players sample the game itself, so a game that comes again is fair evidence.
   */
  boolean mayRepeat() {
    return !game.usesChance() && !isAllRandom();
  }

  /** All that decides the games, but for the seed and their numbers. */
  Map<String, String> terms() {
    Map<String, String> terms = new LinkedHashMap<>();
    terms.put("rules", game.toString());
    terms.put("players", String.join(",", names));
    terms.put("seats", rotates ? "rotating" : "fixed");
    terms.put("openings", openings + (distinct == null ? "" : " distinct"));
    // Stopping changes where a run ends, and none of its games.
    terms.put("on-fault", run.onFault() == Run.OnFault.LEAVE ? "leave" : "forfeit");
    terms.put("move-limit", run.moveLimit() == 0 ? "none" : Long.toString(run.moveLimit()));
    return terms;
  }
}
