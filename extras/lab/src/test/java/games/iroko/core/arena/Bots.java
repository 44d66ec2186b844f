package games.iroko.core.arena;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import java.util.List;
import java.util.stream.Stream;

/** Players for the arena's tests. */
final class Bots {
  static final Game<?> GAME = Games.parse("pebbles heap=61");

  private Bots() {}

  static List<Player<View>> named(String... names) {
    return Stream.of(names).map(name -> Player.named(GAME, name)).toList();
  }

  static Decision anyMove(Turn<? extends View> turn) {
    List<? extends Move> legal = turn.view().legalMoves();
    return Decision.of(legal.get(turn.dice().below(legal.size())));
  }

  /** Moves at random, but first does something in about one move of so many. */
  static Player<View> sometimes(int moves, Runnable mishap) {
    return Player.of(
        "odd",
        () ->
            turn -> {
              if (turn.dice().below(moves) == 0) {
                mishap.run();
              }
              return anyMove(turn);
            });
  }

  /** Takes all the pebbles that are left when it can, that often in 100, and otherwise any. */
  static Player<View> finisher(int percent) {
    return Player.ofPolicy(
        "finisher" + percent,
        percent,
        () -> (heap, action) -> heap.hash() / 4 == action + 1 ? 1 : 0);
  }

  /** All of a result but its timings. */
  static String text(Standings standings) {
    return List.of(
            standings.games(),
            standings.warnings(),
            standings.sprt().map(test -> test.llr() + " " + test.deals()),
            standings.forfeits().stream()
                .map(each -> each.reason() + each.record() + each.stackTrace())
                .toList(),
            standings.rows().stream()
                .map(
                    row ->
                        List.of(
                            row.wins(),
                            row.forfeits(),
                            row.score(),
                            row.rating(),
                            row.positionsPerMove()))
                .toList())
        .toString();
  }
}
