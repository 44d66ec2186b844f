package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.finisher;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each figure and sentence of a result, against the games that it rests on. */
class ReportsTest {
  private static final Game<?> PONTOON = Games.parse("pontoon");
  private static final Player<View> STANDS =
      Player.of(
          "stands", () -> turn -> Decision.of(PONTOON.parseMove("stand")).withPositionsExamined(7));
  private static final Player<View> QUITTER =
      Player.of("quitter", () -> turn -> Decision.of(() -> 0));
  private static final List<Player<View>> THREE =
      List.of(STANDS, Player.random(), Player.random("other"));

  private static long count(List<PlayedGame> games, Predicate<Outcome> kind) {
    return games.stream().map(PlayedGame::outcome).filter(kind).count();
  }

  /** All of a result but its timings. */
  private static String text(Standings standings) {
    return standings.data().toString().replaceAll("secondsPerMove=[^}]*", "");
  }

  @Test
  void aTallyAddsUpItsGamesOnEveryPathAndInParts() {
    List<Player<View>> random = List.of(Player.random());
    List<PlayedGame> games = new ArrayList<>();
    Run run = Run.of(100, 1);
    AtomicLong done = new AtomicLong();
    for (Tally tally :
        List.of(
            Simulation.play(PONTOON, random, run, games::add),
            Simulation.play(PONTOON, random, run.withProgress(done::set)),
            run.split(3, 1).stream()
                .map(part -> Simulation.play(PONTOON, random, part))
                .reduce(Tally::plus)
                .orElseThrow())) {
      assertThat(tally.moves()).isEqualTo(games.stream().mapToInt(PlayedGame::length).sum());
      assertThat(tally.draws()).isPositive().isEqualTo(count(games, end -> end.winner().isEmpty()));
      assertThat(tally.cutShort()).isPositive().isEqualTo(count(games, Outcome::isCutShort));
      assertThat(tally.wins().get(1)).isEqualTo(count(games, end -> end.winner().orElse(0) == 1));
      assertThat(tally.winShare(1))
          .hasToString(new Share(tally.wins().get(1) / 100.0, 100).toString());
      assertThat(tally.scoreTotals().get(1))
          .isEqualTo(games.stream().mapToInt(game -> game.outcome().scores().get(1)).sum());
      assertThat(tally.endings()).containsExactly(entry("finished", 100L));
      assertThat(tally.lengths())
          .isEqualTo(
              games.stream()
                  .collect(Collectors.groupingBy(PlayedGame::length, Collectors.counting())));
      assertThat(tally.lengthPercentile(100)).isEqualTo(Collections.max(tally.lengths().keySet()));
      assertThat(tally.players()).containsExactly("random", "random");
      assertThat(tally.path()).isEqualTo("kernel");
      assertRefused(() -> tally.winShare(2), "from 0 to 1, not 2");
    }
    assertThat(done).hasValue(100);
    assertThat(games.get(3).match().tag("Game")).contains("3");
    assertThat(games.get(3).match().tag("Players")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "3, 2", "3, 3"})
  void aRowCountsItsGamesAndItsIntervalIsTakenOverDeals(int seats, int players) {
    List<PlayedGame> games = new ArrayList<>();
    Game<?> game = Games.parse("pontoon seats=" + seats);
    int deal = Arena.gamesPerDeal(game, players);
    Standings.Row row =
        Arena.play(game, THREE.subList(0, players), Run.of(20L * deal, 1), games::add)
            .rows()
            .get(0);
    double[] points = new double[20];
    List<Double> shares = new ArrayList<>();
    List<Double> meetings = new ArrayList<>();
    for (PlayedGame played : games) {
      List<Integer> ranks = played.outcome().ranks();
      assertThat(played.match().tag("Players")).contains(String.join(",", played.players()));
      for (int seat : seatsOf(played, "stands")) {
        double share = ranks.get(seat) == 1 ? 1.0 / Collections.frequency(ranks, 1) : 0;
        shares.add(share);
        points[(int) played.number() / deal] += share;
        seatsOf(played, "random")
            .forEach(
                other -> meetings.add(0.5 + Math.signum(ranks.get(other) - ranks.get(seat)) / 2));
      }
    }
    int wins = Collections.frequency(shares, 1.0);
    int losses = Collections.frequency(shares, 0.0);
    assertThat(List.of(row.games(), row.wins(), row.draws(), row.losses()))
        .map(Long::intValue)
        .containsExactly(shares.size(), wins, shares.size() - wins - losses, losses);
    assertThat(row.against(1))
        .hasValueCloseTo(
            meetings.stream().mapToDouble(each -> each).average().orElseThrow(), within(1e-9));
    double each = shares.size() / 20.0;
    double mean = Arrays.stream(points).sum() / shares.size();
    double variance =
        (0.5 + Arrays.stream(points).map(sum -> Math.pow(sum / each - mean, 2)).sum()) / 400;
    double shrunk = (20 * mean + 0.5) / 21;
    assertThat(row.score())
        .hasToString(new Share(mean, shrunk * (1 - shrunk) / variance).toString());
    assertThat(row.positionsPerMove()).isEqualTo(7);
    assertThat(row.secondsPerMove()).isStrictlyBetween(0.0, 60.0);
    assertRefused(() -> row.against(players), "a row must be");
  }

  private static List<Integer> seatsOf(PlayedGame played, String name) {
    return IntStream.range(0, played.players().size())
        .filter(seat -> played.players().get(seat).equals(name))
        .boxed()
        .toList();
  }

  /** Recorded figures. That such intervals hold the truth is for {@link IntervalsTest} to show. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      pontoon         | 6  | [unknown, unknown, unknown]
      pontoon         | 12 | [50 (-459 to 560), -25 (-285 to 234), -25 (-285 to 234)]
      pontoon         | 21 | [14 (-213 to 241), -15 (-79 to 50), 1 (-190 to 191)]
      pontoon         | 600 | [-24 (-51 to 2), -8 (-31 to 16), 32 (4 to 60)]
      pontoon seats=4 | 120 | [30 (-31 to 91), 13 (-56 to 82), -43 (-95 to 8)]
      """)
  void aSeedFixesTheRatings(String rules, int games, String ratings) {
    assertThat(Arena.play(Games.parse(rules), THREE, Run.of(games, 1)).rows())
        .map(Standings.Row::rating)
        .hasToString(ratings);
  }

  @Test
  void thePartsOfAnArenaAddUpToAllItsFiguresAndSentences() {
    List<Player<View>> players =
        List.of(
            finisher(100),
            named("greedy").get(0),
            Bots.sometimes(
                9,
                () -> {
                  throw new IllegalStateException("no luck");
                }),
            Player.random());
    Run run = Run.of(240, 1).withOpenings(1);
    List<Standings> parts =
        run.split(2, 12).stream().map(part -> Arena.play(GAME, players, part)).toList();
    assertThat(text(parts.get(1).plus(parts.get(0))))
        .isEqualTo(text(Arena.play(GAME, players, run)))
        .contains("Games repeat", "odd forfeited");
  }

  @Test
  void dataHoldsTheRowsFigures() {
    Standings standings = Arena.play(PONTOON, THREE.subList(0, 2), Run.of(40, 1));
    Standings.Row row = standings.rows().get(0);
    assertThat(standings.data())
        .contains(
            entry("games", 40L),
            entry("openings", 0),
            entry("sprt", null),
            entry("eloMeasures", "Elo measures how often a player ranks above each other one."));
    assertThat(standings.data().get("agents").toString())
        .contains(
            "elo=%s, eloLow=%s, eloHigh=%s, eloBound=null, against=[null, %s]"
                .formatted(
                    row.rating().value(),
                    row.rating().low(),
                    row.rating().high(),
                    row.against(1).orElseThrow()));
    assertThat(Arena.play(PONTOON, THREE.subList(0, 2), Run.of(2, 1)).data().toString())
        .contains("eloBound=unknown");
    assertThat(Arena.play(PONTOON, List.of(STANDS, QUITTER), Run.of(8, 1)).data().toString())
        .containsSubsequence(
            "eloBound=at-least",
            "eloBound=at-most",
            "forfeits=[{game=0, reason=quitter in seat 1: ",
            "{game=7");
  }

  @Test
  void notesSayHowToReadTheFigures() {
    assertThat(Arena.play(PONTOON, List.of(STANDS, QUITTER), Run.of(9, 1)).notes())
        .containsExactly(
            "A score is a share of first places; a fair share is 0.500.",
            "The last deal was not played from every seat; a multiple of 2 games would be.",
            "The games cannot bound the ratings, as some players took every point from others.");
    assertThat(Arena.play(Games.parse("pontoon seats=3"), THREE, Run.of(30, 1)).notes())
        .containsExactly(
            "A score is a share of first places; a fair share is 0.333.",
            "Elo measures how often a player ranks above each other one, not how often it wins, so its order can differ from the score's.");
    assertThat(
            Arena.play(PONTOON, List.of(QUITTER, STANDS, Player.random()), Run.of(60, 1))
                .notes()
                .get(2))
        .matches("Elo among these alone, with a mean of 0: stands .*, random .*");
  }

  @ParameterizedTest
  @CsvSource({
    "2, random random, true",
    "3, random random, true",
    "2, random random expert, true",
    "3, random random expert, false",
    "2, random expert, false"
  })
  void copiesTieOnlyWhereTheyHaveTheSameNeighbours(int seats, String names, boolean tie) {
    List<Player<View>> players = Stream.of(names.split(" ")).map(Player::random).toList();
    assertThat(Arena.play(Games.parse("pontoon seats=" + seats), players, Run.of(6, 1)).warnings())
        .hasSize(tie ? 1 : 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2 | 1 | 3  | 3 games between high and low held only 2 different ones      |
      2 | 1 | 4  | 4 games between high and low held only 2 different ones      | widened
      2 | 1 | 8  | 8 games between high and low held only 2 different ones      | withheld
      2 | 3 | 8  | 24 rounds between high and low held only 2 different ones    | withheld
      """)
  void repeatsAreNoticedAtTwoPlaysOfEachRoundAndTooManyAtFour(
      int length, int rounds, int games, String count, String intervals) {
    List<Player<View>> players =
        List.of(
            Player.ofPolicy("high", 100, () -> (board, action) -> action % 6 == 5 ? 1 : 0),
            Player.ofPolicy("low", 100, () -> (board, action) -> -action));
    Standings standings =
        Arena.play(
            Games.parse("tracks length=" + length + " rounds=" + rounds),
            players,
            Run.of(games, 1).withOpenings(0));
    assertThat(standings.warnings())
        .isEqualTo(
            intervals == null
                ? List.of()
                : List.of(
                    "Games repeat: "
                        + count
                        + ", so intervals are "
                        + intervals
                        + ". More openings would vary them."));
    assertThat(standings.rows().get(0).score().isWithheld())
        .isEqualTo("withheld".equals(intervals));
  }

  @Test
  void aPlayerInTwoSeatsPlaysAGameOnce() {
    Standings standings =
        Arena.play(
            Games.parse("pebbles seats=4"),
            List.of(finisher(100), named("greedy").get(0)),
            Run.of(20, 1).withOpenings(0));
    assertThat(standings.warnings())
        .singleElement()
        .asString()
        .startsWith("Games repeat: 20 games between");
  }

  /**
   * In a sweep of n deals the ratio is about n times the logarithm of 0.656 / 0.5, or 0.344 / 0.5.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      stands  | 100 | H1, the lead of stands is more than 0 Elo (log-likelihood ratio 3.00     | H1   | [0, 0, 0, 0, 11]
      quitter | 100 | H0, the lead of quitter is less than 112.5 Elo (log-likelihood ratio -3.00 | H0 | [8, 0, 0, 0, 0]
      stands  | 4   | undecided between 0 and 112.5 Elo when the games ended (log-likelihood ratio 0.54 | null | [0, 0, 0, 0, 2]
      """)
  void aSequentialTestGivesItsVerdictInWordsAndAsData(
      String first, int games, String found, String verdict, String deals) {
    Standings standings =
        Arena.play(
            PONTOON,
            first.equals("stands") ? List.of(STANDS, QUITTER) : List.of(QUITTER, STANDS),
            Run.of(games, 1).withSprt(0, 112.5));
    Sprt test = standings.sprt().orElseThrow();
    assertThat(standings.notes()).endsWith("SPRT: " + found + ", bounds at +/-2.94).");
    assertThat(found).endsWith(String.format(Locale.ROOT, " %.2f", test.llr()));
    assertThat(standings.data().get("sprt"))
        .hasToString(
            "{verdict=%s, elo0=0.0, elo1=112.5, llr=%s, bound=%s, deals=%s}",
            verdict, test.llr(), StrictMath.log(0.95 / 0.05), deals);
    assertThat(standings.warnings().toString().contains("quote the verdict"))
        .isEqualTo(test.isOver());
  }

  @Test
  void aRunIsSplitAtWholeDealsAndHasAUsualLength() {
    assertThat(Run.of(25, 1).withFirstGame(12).split(3, 6))
        .map(part -> part.firstGame() + "+" + part.games())
        .containsExactly("12+12", "24+12", "36+1");
    assertThat(Run.of(12, 1).split(2, 6)).map(Run::games).containsExactly(6L, 6L);
    assertThat(IntStream.of(2, 3, 40).map(players -> Arena.usualGames(GAME, players)))
        .containsExactly(1000, 996, 1560);
    assertThat(Stream.of(PONTOON, GAME).map(Arena::openings)).containsExactly(0, 4);
    assertThat(Arena.play(GAME, named("random", "greedy"), Run.of(2, 1)).openings()).isEqualTo(4);
    assertThat(Simulation.play(GAME, named("random"), Run.of(2, 1).withOpenings(3)).openings())
        .isEqualTo(3);
    assertRefused(
        () -> Arena.gamesPerDeal(Games.parse("pebbles seats=4"), 64), "over 100000 games");
    assertRefused(
        () -> Arena.play(GAME, named("random", "greedy"), Run.of(9, 1).withFirstGame(1)),
        "from a multiple");
    assertThat(Run.of(1, 1).withSprt(-1000, 1000).games()).isEqualTo(1);
  }

  @Test
  void neighboursChangeFromDealToDeal() {
    Set<String> tables = new HashSet<>();
    List<Player<View>> four = Stream.of("a", "b", "c", "d").map(Player::random).toList();
    Arena.play(
        Games.parse("pontoon seats=4"),
        four,
        Run.of(200, 1),
        played -> tables.add(String.join("", played.players())));
    assertThat(tables).hasSize(24);
  }
}
