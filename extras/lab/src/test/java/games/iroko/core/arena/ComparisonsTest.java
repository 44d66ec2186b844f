package games.iroko.core.arena;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.pebbles.Pontoon;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What makes a comparison sound, with no setting changed. */
class ComparisonsTest {

  private static List<String> records(Game<?> game, Policy policy) {
    List<String> records = new ArrayList<>();
    List<Player<View>> players =
        List.of(Player.ofPolicy("mine", 90, () -> policy), Player.named(game, "random"));
    Arena.play(game, players, Run.of(8, 1), played -> records.add(played.match().toRecord()));
    return records;
  }

  @ParameterizedTest
  @ValueSource(strings = {"pontoon faces=100", "pontoon seats=4 faces=100"})
  void aPolicySeesAGuessAtTheNextHandAndNotTheHand(String rules) {
    List<Integer> seen = new ArrayList<>();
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
    List<Integer> real = new ArrayList<>();
    Simulation.play(
        Games.parse(rules),
        List.of(Player.ofPolicy("spy", 100, () -> spy)),
        Run.of(20, 1).withThreads(1),
        played ->
            IntStream.range(0, played.length())
                .forEach(move -> real.add(nextHand(played.match().at(move).state().simulator()))));
    assertThat(seen).hasSameSizeAs(real);
    assertThat(IntStream.range(0, real.size()).filter(at -> seen.get(at).equals(real.get(at))))
        .as("a guess is right only by luck")
        .hasSizeLessThan(real.size() / 10);
  }

  private static int nextHand(Simulator game) {
    return Pontoon.total(game, (game.turn() + 1) % game.seats());
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracks", "pontoon seats=4"})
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
  void noTwoDealsShareAnOpeningHoweverTheRunIsSplit() {
    Game<?> game = Games.parse("tracks length=10");
    List<Player<View>> players = List.of(Player.random(), Player.random("other"));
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
}
