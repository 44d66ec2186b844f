package games.iroko.core.arena;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
  private static final Game<?> GAME = Games.parse("pebbles heap=21");

  private static List<Player<View>> players(String... names) {
    return Stream.of(names).map(name -> Player.named(GAME, name)).toList();
  }

  private static String text(Standings standings) {
    return standings.rows().stream()
        .map(
            row ->
                List.of(
                    row.name(),
                    row.games(),
                    row.wins(),
                    row.draws(),
                    row.losses(),
                    row.score(),
                    row.rating().value(),
                    row.against(0),
                    row.positionsPerMove()))
        .toList()
        .toString();
  }

  private static String text(Tally tally) {
    return List.of(
            tally.games(),
            tally.moves(),
            tally.wins(),
            tally.draws(),
            tally.scoreTotals(),
            tally.endings(),
            tally.lengths())
        .toString();
  }

  @Test
  void neitherThreadsNorSplitsChangeAResult() {
    List<Player<View>> three = players("random", "greedy:best=50", "expert:positions=99");
    Run run = Run.of(600, 5);
    String whole = text(Arena.play(GAME, three, run.withThreads(1)));
    assertThat(text(Arena.play(GAME, three, run.withThreads(5)))).isEqualTo(whole);
    assertThat(
            run.split(7, Arena.gamesPerDeal(GAME, 3)).stream()
                .map(part -> Arena.play(GAME, three, part))
                .reduce(Standings::plus)
                .map(ArenaTest::text))
        .contains(whole);
    for (List<Player<View>> seats : List.of(players("random"), three.subList(1, 3))) {
      assertThat(
              run.withThreads(3).split(7, 1).stream()
                  .map(part -> Simulation.play(GAME, seats, part))
                  .reduce(Tally::plus)
                  .map(ArenaTest::text))
          .contains(text(Simulation.play(GAME, seats, run.withThreads(1))));
    }
  }

  @Test
  void eachOpeningIsPlayedFromBothSides() {
    Standings twins = Arena.play(GAME, players("greedy", "greedy"), Run.of(200, 1));
    assertThat(twins.rows()).map(Standings.Row::name).containsExactly("greedy", "greedy#2");
    assertThat(twins.rows().get(0).wins()).isEqualTo(100);
    assertThat(twins.rows().get(0).score().high())
        .as("paired games leave less doubt than the 0.57 of independent ones")
        .isBetween(0.501, 0.52);
    assertThat(Simulation.play(GAME, players("greedy"), Run.of(50, 1)).lengths())
        .containsOnlyKeys(7);
    assertThat(Simulation.play(GAME, players("greedy"), Run.of(50, 1).withOpenings(4)).lengths())
        .hasSizeGreaterThan(1);
  }

  @Test
  @Tag("statistical")
  void theIntervalHoldsTheTrueScoreAbout95TimesIn100() {
    assertThat(
            IntStream.range(0, 300)
                .mapToObj(
                    seed ->
                        Arena.play(
                                GAME,
                                List.of(Player.random("other"), Player.random()),
                                Run.of(200, seed).withThreads(1))
                            .rows()
                            .get(0)
                            .score())
                .filter(score -> score.low() <= 0.5 && 0.5 <= score.high())
                .count())
        .isBetween(273L, 297L);
  }

  @Test
  void eloFitsTheCrossTable() {
    List<Standings.Row> rows =
        Arena.play(GAME, players("expert:positions=300", "random"), Run.of(400, 1)).rows();
    double score = (rows.get(0).wins() + 0.5) / 401;
    assertThat(rows.get(0).against(1)).hasValue(rows.get(0).wins() / 400.0);
    assertThat(rows.get(0).against(0)).isEmpty();
    assertThat(rows.get(0).rating().value())
        .isPositive()
        .isCloseTo(200 * Math.log10(score / (1 - score)), within(0.01))
        .isCloseTo(-rows.get(1).rating().value(), within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"2, 3, 6", "3, 2, 6", "4, 2, 2", "3, 4, 12", "4, 3, 12"})
  void everyPlayerGetsAsManyGamesAtAnyTableSize(int seats, int count, int gamesPerDeal) {
    Game<?> game = Games.parse("pebbles reverse=on seats=" + seats);
    assertThat(Arena.gamesPerDeal(game, count)).isEqualTo(gamesPerDeal);
    List<Standings.Row> rows =
        Arena.play(game, Collections.nCopies(count, Player.random()), Run.of(5L * gamesPerDeal, 1))
            .rows();
    assertThat(rows)
        .allSatisfy(
            row -> {
              assertThat(row.games()).isEqualTo(5L * gamesPerDeal * seats / count);
              assertThat(row.score().value()).isCloseTo(1.0 / seats, within(1e-9));
            });
  }

  @Test
  void anAgentThatFailsForfeitsAndTheRunGoesOn() {
    Player<View> crashes =
        Player.of(
            "crashes",
            () ->
                turn -> {
                  throw new IllegalStateException("boom\u001b");
                });
    Player<View> cheats = Player.of("cheats", () -> turn -> Decision.of(() -> 0));
    Player<View> unborn =
        Player.of(
            "unborn",
            () -> {
              throw new StackOverflowError();
            });
    for (Player<View> bad : List.of(crashes, cheats, unborn)) {
      Standings standings = Arena.play(GAME, List.of(bad, Player.random()), Run.of(30, 1));
      assertThat(standings.rows().get(0).forfeits()).isEqualTo(30);
      assertThat(standings.rows().get(1).wins()).isEqualTo(30);
      assertThat(standings.forfeits())
          .map(Forfeit::game)
          .containsExactlyElementsOf(LongStream.range(0, 10).boxed().toList());
      Forfeit second = standings.forfeits().get(1);
      assertThat(second.reason()).startsWith(bad + " in seat 1: ").doesNotContain("\u001b");
      assertThat(Match.fromRecord(second.record()).state().outcome().ranks()).containsExactly(1, 2);
    }
  }

  @Test
  void anAgentIsMadeForEachSeatAndGameAndSeesItsEvents() {
    AtomicInteger made = new AtomicInteger();
    Player<View> counter =
        Player.of(
            "counter",
            () -> {
              made.incrementAndGet();
              return turn -> {
                assertThat(turn.events()).hasSize(21 - (int) turn.view().observation()[0]);
                return Decision.of(turn.view().legalMoves().get(0));
              };
            });
    assertThat(Simulation.play(GAME, List.of(counter), Run.of(10, 1)).endings())
        .containsExactly(entry("finished", 10L));
    assertThat(made).hasValue(20);
  }

  @Test
  void gamesReachAListenerInOrderAndCanBePlayedAgainAlone() {
    List<PlayedGame> games = new ArrayList<>();
    Tally tally =
        Simulation.play(GAME, players("random"), Run.of(500, 9).withThreads(4), games::add);
    assertThat(games).map(PlayedGame::number).isSorted().hasSize(500);
    List<Integer> lengths = games.stream().map(PlayedGame::length).sorted().toList();
    assertThat(List.of(tally.lengthPercentile(50), tally.lengthPercentile(95)))
        .containsExactly(lengths.get(249), lengths.get(474));
    Simulation.play(GAME, players("random"), Run.of(1, 9).withFirstGame(321), games::add);
    assertThat(games.get(500).match()).isEqualTo(games.get(321).match());
  }

  @Test
  void sharesHaveWilsonsInterval() {
    assertThat(new Share(0.2, 50)).hasToString("0.200 (0.112 to 0.330)");
  }

  @Test
  void aCancelledRunGivesItsFirstGames() {
    AtomicLong done = new AtomicLong();
    List<Player<View>> two = players("random", "greedy");
    Standings part =
        Arena.play(
            GAME,
            two,
            Run.of(1_000_000_000, 1).withProgress(done::set).cancelledWhen(() -> done.get() > 100));
    assertThat(part.games()).isEqualTo(done.get());
    assertThat(text(part)).isEqualTo(text(Arena.play(GAME, two, Run.of(part.games(), 1))));
  }

  @Test
  void anImpossibleRunIsRefused() {
    assertRefused(() -> Run.of(0, 1), "games must be");
    assertRefused(() -> Arena.play(GAME, players("random"), Run.of(9, 1)), "from 2 to 64");
    assertRefused(
        () -> Arena.play(GAME, players("random", "greedy", "expert"), Run.of(5, 1)),
        "need 6 games");
    assertRefused(
        () -> Simulation.play(GAME, players("random", "greedy", "expert"), Run.of(5, 1)),
        "has 2 seats");
    assertRefused(
        () ->
            Simulation.play(GAME, players("random"), Run.of(1, 1))
                .plus(Simulation.play(Games.parse("pebbles"), players("random"), Run.of(1, 1))),
        "do not add up");
  }

  @Test
  void aPlayerThatWrapsRandomPlaysTheSameGames() {
    Agent<View> random = Player.random().newAgent();
    Player<View> wrapped = Player.of("wrapped", () -> turn -> random.decide(turn));
    assertThat(Simulation.play(GAME, List.of(wrapped), Run.of(200, 3)).lengths())
        .isEqualTo(Simulation.play(GAME, List.of(Player.random()), Run.of(200, 3)).lengths());
  }
}
