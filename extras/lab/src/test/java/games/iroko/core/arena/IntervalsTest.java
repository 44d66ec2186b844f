package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.finisher;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalsTest {
  private static final Player<View> QUITTER =
      Player.of("quitter", () -> turn -> Decision.of(() -> 0));

  /** The truth is taken from one run that is 500 times as long. */
  @ParameterizedTest
  @CsvSource({"2, 2, 200", "2, 3, 240", "4, 2, 200", "4, 4, 200"})
  void intervalsHoldTheTruthAbout95TimesIn100(int seats, int count, int games) {
    Game<?> game = Games.parse("pebbles heap=41 seats=" + seats);
    List<Player<View>> players =
        List.of(finisher(60), Player.random(), finisher(30), finisher(10)).subList(0, count);
    Standings.Row truth = Arena.play(game, players, Run.of(500L * games, -1)).rows().get(0);
    int scores = 0;
    int ratings = 0;
    for (int seed = 0; seed < 400; seed++) {
      Standings.Row row =
          Arena.play(game, players, Run.of(games, seed).withThreads(1)).rows().get(0);
      scores +=
          row.score().low() <= truth.score().value() && truth.score().value() <= row.score().high()
              ? 1
              : 0;
      ratings +=
          row.rating().low() <= truth.rating().value()
                  && truth.rating().value() <= row.rating().high()
              ? 1
              : 0;
    }
    assertThat(List.of(scores, ratings)).allSatisfy(held -> assertThat(held).isBetween(368, 394));
  }

  @Test
  void oneGamePlayedOverAndOverHasNoInterval() {
    Tally tally = Simulation.play(GAME, named("greedy"), Run.of(10_000, 1));
    assertThat(tally.winShare(0)).hasToString("1.000 (no interval)");
    assertThat(List.of(tally.winShare(0).low(), tally.winShare(0).high()))
        .containsExactly(0.0, 1.0);
    assertThat(tally.warnings())
        .singleElement()
        .asString()
        .contains("10,000 games held only 1 different one,", "withheld");
    assertThat(Simulation.play(GAME, named("greedy"), Run.of(1000, 1).withOpenings(12)).warnings())
        .isEmpty();
  }

  @Test
  void someRepeatsWidenAnIntervalToThatOfTheGamesThatDiffer() {
    Tally tally = Simulation.play(GAME, named("greedy"), Run.of(90, 1).withOpenings(3));
    Share share = tally.winShare(0);
    assertThat(tally.warnings())
        .singleElement()
        .asString()
        .contains("only 26 different", "widened");
    assertThat(share).hasToString(new Share(share.value(), 26).toString());
  }

  @Test
  void onePairThatRepeatsIsNoticedAmongOthers() {
    Standings standings =
        Arena.play(
            GAME,
            List.of(Player.random(), finisher(100), named("greedy").get(0)),
            Run.of(600, 1).withOpenings(0));
    assertThat(standings.rows())
        .map(row -> row.score().isWithheld())
        .containsExactly(false, true, true);
    assertThat(standings.rows().get(1).rating()).hasToString("unknown");
    assertThat(standings.warnings())
        .singleElement()
        .asString()
        .contains("between finisher100 and greedy");
  }

  @Test
  void manyDifferentRoundsAreCountedClosely() {
    Repeats repeats = new Repeats();
    for (long round = 0; round < 300_000; round++) {
      repeats.add(new long[] {round % 100_000}, 0);
    }
    assertThat(repeats.distinct()).isCloseTo(100_000, withinPercentage(7));
  }

  @Test
  void aCleanSweepHasOnlyABound() {
    List<Standings.Row> two =
        Arena.play(GAME, List.of(Player.random(), QUITTER), Run.of(100, 1).withOpenings(12)).rows();
    assertThat(two)
        .map(row -> row.rating().toString())
        .containsExactly("at least 219", "at most -219");

    List<Rating> three =
        Arena.play(
                GAME,
                List.of(Player.random(), finisher(50), QUITTER),
                Run.of(600, 1).withOpenings(12))
            .rows()
            .stream()
            .map(Standings.Row::rating)
            .toList();
    assertThat(three.get(0).value() + three.get(1).value()).isCloseTo(0, within(1e-6));
    assertThat(three.get(0).high() - three.get(0).low()).isBetween(10.0, 100.0);
    assertThat(three.get(2).toString()).startsWith("at most -");
  }

  @Test
  void copiesTieExactlyAndTheResultSaysSo() {
    Standings twins = Arena.play(GAME, named("greedy:best=50", "greedy:best=50"), Run.of(100, 1));
    assertThat(twins.rows()).map(Standings.Row::wins).containsExactly(50L, 50L);
    assertThat(twins.warnings()).singleElement().asString().contains("tie exactly");
  }

  @Test
  void onlyLikeRunsOfDifferentGamesAddUp() {
    List<Player<View>> two = named("random", "greedy");
    Run run = Run.of(20, 1);
    Standings first = Arena.play(GAME, two, run);
    Standings apart = first.plus(Arena.play(GAME, two, run.withFirstGame(40)));
    assertThat(apart.plus(Arena.play(GAME, two, run.withFirstGame(20))).games()).isEqualTo(60);
    assertThat(first.plus(Arena.play(GAME, two, Run.of(20, 2))).games()).isEqualTo(40);
    assertRefused(() -> first.plus(first), "both hold games 0 to 19 of seed 1");
    assertRefused(() -> apart.plus(Arena.play(GAME, two, run.withFirstGame(30))), "games 40 to 49");
    Run next = run.withFirstGame(20);
    assertRefused(() -> first.plus(Arena.play(GAME, two, next.withOpenings(2))), "openings '4'");
    assertRefused(() -> first.plus(Arena.play(GAME, two, next.withSprt(0, 5))), "sequential");
    assertRefused(
        () -> first.plus(Arena.play(GAME, named("random", "greedy", "greedy"), Run.of(6, 2))),
        "players");
    Tally tally = Simulation.play(GAME, named("random"), run);
    assertRefused(() -> tally.plus(tally), "both hold");
    assertRefused(() -> tally.plus(Simulation.play(GAME, two, next)), "players");
  }
}
