package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.sometimes;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Players that are asked in batches, and players that must get ready. */
class PlayersTest {
  private static String games(Game<?> game, Player<View> player, Run run) {
    StringBuilder records = new StringBuilder();
    List<Player<View>> players = List.of(player, Player.named(game, "greedy:best=50"));
    Standings standings =
        Arena.play(game, players, run, played -> records.append(played.match().toRecord()));
    return standings.rows().get(0).score() + " " + standings.warnings() + records;
  }

  @ParameterizedTest
  @CsvSource({"2, 2000000000", "4, 2000000000", "2, 400"})
  void aBatchAgentPlaysTheGamesThatItWouldPlayOneByOne(int seats, int movesPerFault) {
    Game<?> game = Games.parse("pebbles heap=41 seats=" + seats);
    Player<View> single =
        sometimes(
            movesPerFault,
            () -> {
              throw new IllegalStateException("no luck");
            });
    Agent<View> agent = single.newAgent();
    Queue<Integer> sizes = new ConcurrentLinkedQueue<>();
    Player<View> batched =
        Player.ofBatch(
            single.name(),
            turns -> {
              sizes.add(turns.size());
              return turns.stream().map(agent::decide).toList();
            });
    Run run = Run.of(600, 1).withThreads(3);
    assertThat(games(game, batched, run)).isEqualTo(games(game, single, run));
    assertThat(sizes).contains(WaitingRoom.GAMES);
    assertThat(sizes.size() < 100).as("few calls, unless one fails").isEqualTo(movesPerFault > 400);
  }

  @Test
  void aPlayerGetsReadyBeforeItsFirstGameAndOffItsClock() {
    List<String> heard = new ArrayList<>();
    Player<View> player =
        Player.<View>of(
                "slow",
                () -> {
                  assertThat(heard).containsExactly("Loading");
                  return Bots::anyMove;
                })
            .withPreparation(readiness -> readiness.progress("Loading", 1))
            .withLapses("careless", 10, Player.random())
            .withName("renamed");
    Run run = Run.of(10, 1).withReadiness((step, share) -> heard.add(step));
    assertThat(Arena.play(GAME, List.of(player, Player.random()), run).forfeits()).isEmpty();
  }

  @Test
  void aPlayerThatCannotGetReadyEndsTheRunWithTheCause() {
    Player<View> player =
        Player.random("big")
            .withPreparation(
                readiness -> {
                  throw new OutOfMemoryError("Java heap space");
                });
    assertRefused(
        () -> Simulation.play(GAME, List.of(player), Run.of(10, 1)),
        "big cannot get ready: java.lang.OutOfMemoryError: Java heap space");
  }
}
