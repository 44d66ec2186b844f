package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.finisher;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalsTest {
  private static final Player<View> QUITTER =
      Player.of("quitter", () -> turn -> Decision.of(() -> 0));

  /** The truth is taken from one run that is 500 times as long. */
  @ParameterizedTest
  @CsvSource({"2, 2, 200", "2, 3, 240", "4, 2, 200", "4, 4, 200"})
  @Tag("statistical")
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

  /** Six players, each 400 Elo above the one before, in 25 deals of games that Elo describes. */
  @Test
  @Tag("statistical")
  void everyRatingOfAWideFieldIsHeldAbout95TimesIn100() {
    Random random = new Random(1);
    int[] held = new int[6];
    for (int run = 0; run < 2000; run++) {
      Ledger[] ledgers = Stream.generate(() -> new Ledger(6)).limit(6).toArray(Ledger[]::new);
      Spread spread = new Spread(6, 30);
      for (int deal = 0; deal < 25; deal++) {
        for (int game = 0; game < 30; game++) {
          int one = game / 5;
          int other = (one + 1 + game % 5) % 6;
          int winner = random.nextDouble() < 1 / (1 + Math.pow(10, other - one)) ? one : other;
          ledgers[one].met[other]++;
          ledgers[other].met[one]++;
          ledgers[winner].halves[one + other - winner] += 2;
          spread.deal[winner] += 2;
        }
        spread.keepDeal();
        Arrays.fill(spread.deal, 0);
      }
      Elo elo = new Elo(ledgers);
      List<Rating> ratings =
          elo.ratings(elo.everyone(), spread, 750, new double[] {1, 1, 1, 1, 1, 1});
      for (int player = 0; player < 6; player++) {
        double truth = 400 * player - 1000;
        held[player] +=
            ratings.get(player).low() <= truth && truth <= ratings.get(player).high() ? 1 : 0;
      }
    }
    assertThat(Arrays.stream(held))
        .allSatisfy(runs -> assertThat(runs / 20.0).isBetween(93.0, 97.0));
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

    Standings three =
        Arena.play(
            GAME, List.of(Player.random(), finisher(50), QUITTER), Run.of(600, 1).withOpenings(12));
    assertThat(three.rows())
        .map(row -> row.rating().toString().replaceAll(" -?\\d+", ""))
        .containsExactly("at least", "at least", "at most");
    assertThat(three.rows()).allSatisfy(row -> assertThat(row.rating().value()).isNaN());
    assertThat(three.data().get("agents").toString()).containsPattern("(.*elo=null){3}");
    assertThat(String.join(" ", three.notes()))
        .contains("cannot bound")
        .containsPattern("mean of 0: random -?(\\d+) \\(.*\\), finisher50 -?\\1 \\(");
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
