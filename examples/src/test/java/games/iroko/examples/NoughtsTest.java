package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.GameContract;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Standings;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoughtsTest extends GameContract {
  @Override
  protected String name() {
    return "noughts";
  }

  @Test
  void searchNeverLosesInTheArena() {
    Budget budget = Budget.positions(20_000);
    List<Player<View>> players =
        List.of(
            Player.of("perfect", () -> AlphaBeta.of(budget, (game, seat) -> 0)),
            Player.of("sampling", () -> MonteCarlo.of(budget)),
            Player.random());
    Standings standings =
        Arena.play(Games.parse("noughts"), players, Run.of(60, 1).withOpenings(1));
    assertThat(standings.rows().get(0).losses()).isZero();
    assertThat(standings.rows().get(1).against(2).orElseThrow()).isGreaterThan(0.8);
  }

  @Test
  void commandsFallBackOnRandom(@TempDir Path folder) {
    assertThat(Shell.iroko("play noughts", folder)).contains("Moves: a1 a2");
    assertThat(Shell.iroko("compare noughts \"noughts misere=on\" --games 20", folder))
        .contains("Every seat plays random");
  }
}
