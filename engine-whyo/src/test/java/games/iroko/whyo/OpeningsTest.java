package games.iroko.whyo;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningsTest {
  @Test
  void everyRoundOpensWithRandomMovesAndNoMore() {
    Game<?> game = Games.parse("whyo rounds=3");
    List<Integer> asked = new ArrayList<>();
    Player<View> first =
        Player.of(
            "first",
            () ->
                turn -> {
                  asked.add(turn.view().sample(turn.dice()).simulator().round());
                  return Decision.of(turn.view().legalMoves().get(0));
                });
    List<PlayedGame> games = new ArrayList<>();
    Simulation.play(game, List.of(first), Run.of(1, 1).withOpenings(3), games::add);
    Match<?> match = games.get(0).match();
    List<Integer> rounds =
        IntStream.range(0, match.length())
            .mapToObj(move -> match.at(move).state().simulator().round())
            .toList();
    assertThat(rounds).isSorted().containsOnly(1, 2, 3);
    for (int round = 1; round <= 3; round++) {
      assertThat(Collections.frequency(asked, round))
          .isEqualTo(Collections.frequency(rounds, round) - 3);
    }
  }
}
