package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.finisher;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.core.arena.Bots.text;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SprtTest {
  /** In a share of the deals, the cards decide both games and the players split them. */
  @ParameterizedTest
  @CsvSource({"0, 0, H1", "50, 0, H0", "0, 0.6, H1", "50, 0.6, H0"})
  @Tag("statistical")
  void eachErrorHappensAtMostAbout5TimesIn100(double elo, double split, Sprt.Verdict wrong) {
    double wins = 0.5 + (1 / (1 + Math.pow(10, -elo / 400)) - 0.5) / (1 - split);
    Random random = new Random(1);
    int errors = 0;
    for (int trial = 0; trial < 600; trial++) {
      Sprt test = new Sprt(0, 50);
      while (test.verdict().isEmpty()) {
        int won = (random.nextDouble() < wins ? 1 : 0) + (random.nextDouble() < wins ? 1 : 0);
        test = test.after(random.nextDouble() < split ? 2 : 2 * won, 4, 1);
      }
      errors += test.verdict().orElseThrow() == wrong ? 1 : 0;
    }
    assertThat(errors).isBetween(12, 42);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void noThreadCountChangesWhereItStops(int seats) {
    Game<?> game = Games.parse("pebbles heap=61 seats=" + seats);
    List<Player<View>> players = List.of(finisher(70), Player.random());
    Run run = Run.of(1_000_000, 3).withSprt(0, 20);
    List<PlayedGame> heard = new ArrayList<>();
    Standings standings = Arena.play(game, players, run.withThreads(7), heard::add);
    assertThat(standings.sprt().orElseThrow().verdict()).contains(Sprt.Verdict.H1);
    assertThat(standings.games()).isEven().isLessThan(5000).isEqualTo(heard.size());
    assertThat(text(Arena.play(game, players, run.withThreads(1)))).isEqualTo(text(standings));
    assertThat(
            Arena.play(game, List.of(players.get(1), players.get(0)), run)
                .sprt()
                .orElseThrow()
                .verdict())
        .contains(Sprt.Verdict.H0);
  }

  @Test
  void gamesThatRepeatDecideNothingAndEndTheTest() {
    Standings standings =
        Arena.play(
            GAME,
            List.of(finisher(100), named("greedy").get(0)),
            Run.of(Run.MOST_GAMES, 1).withOpenings(0).withSprt(0, 50));
    assertThat(standings.games()).isEqualTo(2000);
    assertThat(standings.sprt().orElseThrow().verdict()).isEmpty();
  }

  @Test
  void anImpossibleTestIsRefused() {
    Run run = Run.of(60, 1).withSprt(0, 5);
    assertRefused(() -> run.withSprt(5, 5), "the lower first");
    assertRefused(() -> run.withSprt(0, Double.NaN), "NaN");
    assertRefused(() -> run.split(2, 2), "cannot be split");
    assertRefused(() -> Arena.play(GAME, named("random", "greedy", "expert"), run), "two players");
    assertRefused(() -> Simulation.play(GAME, named("random"), run), "needs an arena");
  }
}
