package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Rating;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes a comparison sound in the real games, with no setting changed. */
class ComparisonsTest {
  private static List<Player<View>> named(Game<?> game, String... names) {
    return Stream.of(names).map(name -> Player.named(game, name)).toList();
  }

  private static List<String> records(Game<?> game, Policy policy) {
    List<String> records = new ArrayList<>();
    List<Player<View>> players =
        List.of(Player.ofPolicy("mine", 90, () -> policy), Player.named(game, "strong"));
    Arena.play(game, players, Run.of(8, 1), played -> records.add(played.match().toRecord()));
    return records;
  }

  @ParameterizedTest
  @ValueSource(strings = {"whot", "whot players=4"})
  void aPolicySeesAGuessAtTheNextHandAndNotTheHand(String rules) {
    List<Long> seen = new ArrayList<>();
    Policy spy =
        new Policy() {
          @Override
          public int score(Simulator game, int action) {
            return 0;
          }

          @Override
          public int best(Simulator game) {
            seen.add(nextHand(game));
            return Policy.super.best(game);
          }
        };
    List<Long> real = new ArrayList<>();
    Simulation.play(
        Games.parse(rules),
        List.of(Player.ofPolicy("spy", 100, () -> spy)),
        Run.of(3, 1).withThreads(1),
        played ->
            IntStream.range(0, played.length())
                .forEach(move -> real.add(nextHand(played.match().at(move).state().simulator()))));
    assertThat(seen).hasSameSizeAs(real);
    assertThat(IntStream.range(0, real.size()).filter(at -> seen.get(at).equals(real.get(at))))
        .as("a guess is right only when nearly every card has been seen")
        .hasSizeLessThan(real.size() / 10);
  }

  private static long nextHand(Simulator game) {
    return ((WhotSimulator) game).hand((game.turn() + 1) % game.seats());
  }

  @ParameterizedTest
  @ValueSource(strings = {"whyo", "whot players=4"})
  void whatAPolicyDoesToItsSimulatorChangesNoGame(String rules) {
    Game<?> game = Games.parse(rules);
    Policy vandal =
        (board, action) -> {
          board.apply(action);
          board.playout(7);
          return -action;
        };
    assertThat(records(game, vandal)).isEqualTo(records(game, (board, action) -> -action));
  }

  @Test
  void noTwoDealsOfWhyoShareAnOpeningHoweverTheRunIsSplit() {
    Game<?> game = Games.parse("whyo rounds=1");
    List<Player<View>> players = named(game, "hard", "easy");
    int moves = Arena.openings(game);
    List<State<?>> whole = new ArrayList<>();
    List<State<?>> byChance = new ArrayList<>();
    List<State<?>> tail = new ArrayList<>();
    Run run = Run.of(10_000, 3);
    Arena.play(game, players, run, played -> whole.add(played.match().at(moves).state()));
    Arena.play(
        game,
        players,
        run.withOpenings(moves),
        played -> byChance.add(played.match().at(moves).state()));
    Arena.play(game, players, Run.of(2, 4));
    Arena.play(
        game,
        players,
        Run.of(5000, 3).withFirstGame(5000),
        played -> tail.add(played.match().at(moves).state()));
    assertThat(moves).isEqualTo(9);
    assertThat(whole.stream().map(State::toString).distinct().count()).isEqualTo(5000);
    assertThat(byChance.stream().map(State::toString).distinct().count()).isLessThan(5000);
    assertThat(tail).isEqualTo(whole.subList(5000, 10_000));
  }

  /** Each run is 83 deals drawn from 4,000, whose ratings are the truth. */
  @Test
  void everyRatingOfAWhotFieldIsHeldAbout95TimesIn100() {
    Game<?> game = Games.parse("whot");
    List<Player<View>> players = named(game, "random", "easy", "medium", "hard");
    List<Standings> deals =
        Run.of(48_000, 1).withThreads(1).split(4000, 12).stream()
            .map(deal -> Arena.play(game, players, deal))
            .toList();
    List<Standings.Row> truth = deals.stream().reduce(Standings::plus).orElseThrow().rows();
    Random random = new Random(1);
    int[] held = new int[4];
    for (int run = 0; run < 1500; run++) {
      List<Standings.Row> rows =
          random
              .ints(0, deals.size())
              .distinct()
              .limit(83)
              .mapToObj(deals::get)
              .reduce(Standings::plus)
              .orElseThrow()
              .rows();
      for (int player = 0; player < 4; player++) {
        Rating rating = rows.get(player).rating();
        double value = truth.get(player).rating().value();
        held[player] += rating.low() <= value && value <= rating.high() ? 1 : 0;
      }
    }
    assertThat(Arrays.stream(held))
        .allSatisfy(runs -> assertThat(runs / 15.0).isBetween(93.0, 97.0));
  }
}
