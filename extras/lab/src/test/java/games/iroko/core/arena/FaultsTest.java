package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.core.arena.Bots.sometimes;
import static games.iroko.core.arena.Bots.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.internal.Trial;
import games.iroko.core.learn.Environment;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
  private static RunFailedException failure(Runnable run) {
    return catchThrowableOfType(RunFailedException.class, run::run);
  }

  private static List<Player<View>> againstRandom(Player<View> player) {
    return List.of(player, Player.random());
  }

  private static void trip() {
    throw new IllegalStateException("tripped", new ArithmeticException("a wire"));
  }

  @Test
  void aForfeitKeepsItsCauseAndTraceAndTheScoresSaySo() {
    Standings standings =
        Arena.play(GAME, againstRandom(sometimes(1, FaultsTest::trip)), Run.of(12, 1));
    Forfeit first = standings.forfeits().get(0);
    assertThat(first.cause().orElseThrow()).hasMessage("tripped");
    assertThat(first.stackTrace())
        .containsSubsequence("tripped", "FaultsTest.trip", "Caused by", "a wire")
        .doesNotContain("Referee");
    assertThat(standings.warnings())
        .singleElement()
        .asString()
        .startsWith("odd forfeited 12 games");
  }

  @Test
  void aRunCanStopAtItsFirstForfeitOnAnyThreadCount() {
    List<Player<View>> players = againstRandom(sometimes(2000, FaultsTest::trip));
    long first = Arena.play(GAME, players, Run.of(1000, 1)).forfeits().get(0).game();
    for (int threads : List.of(1, 6)) {
      RunFailedException stop =
          failure(
              () ->
                  Arena.play(
                      GAME,
                      players,
                      Run.of(1000, 1).withThreads(threads).withOnFault(Run.OnFault.STOP)));
      assertThat(stop)
          .hasMessageStartingWith("game " + first + " was forfeited by odd")
          .cause()
          .hasMessage("tripped");
      assertThat(text(stop.standings().orElseThrow()))
          .isEqualTo(text(Arena.play(GAME, players, Run.of(first + 1, 1))));
    }
  }

  @Test
  void runningOutOfMemoryEndsTheRunAndKeepsTheGamesBeforeIt() {
    List<Player<View>> players =
        againstRandom(
            sometimes(
                2000,
                () -> {
                  throw new OutOfMemoryError();
                }));
    long first =
        Simulation.play(GAME, againstRandom(sometimes(2000, FaultsTest::trip)), Run.of(1000, 1))
            .forfeits()
            .get(0)
            .game();
    RunFailedException end = failure(() -> Simulation.play(GAME, players, Run.of(1000, 1)));
    assertThat(end)
        .hasMessage("out of memory in game " + first + ", on the turn of odd in seat 0")
        .hasCauseInstanceOf(OutOfMemoryError.class);
    assertThat(end.tally().orElseThrow().games()).isPositive().isEqualTo(first);
    assertThat(end.standings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"apply", "legal", "view", "legalMoves", "events", "play", "playouts"})
  void aFaultOfTheGamesOwnCodeIsNoForfeit(String method) {
    Set<String> broken = new HashSet<>();
    Game<?> game = (Game<?>) breaking(GAME, Game.class, broken);
    Trial.require(game); // This is a fault so rare that the trial has not met it.
    broken.add(method);
    List<Player<View>> players =
        againstRandom(
            method.equals("playouts")
                ? Player.random()
                : Player.of("fair", () -> FaultsTest::readsEvents));
    RunFailedException end = failure(() -> Simulation.play(game, players, Run.of(10, 1)));
    assertThat(end)
        .hasMessageStartingWith("the game's own code failed")
        .cause()
        .hasMessage("tripped");
    assertThat(end.tally().orElseThrow().forfeits()).isEmpty();
  }

  @Test
  void aGameThatFailsItsTrialStartsNoRun() {
    Game<?> game = (Game<?>) breaking(Games.parse("pebbles heap=77"), Game.class, Set.of("reset"));
    List<Player<View>> players = againstRandom(Player.random());
    assertThatThrownBy(() -> Simulation.play(game, players, Run.of(10, 1)))
        .hasMessageContaining("a fault in reset()");
    assertThatThrownBy(() -> Arena.play(game, players, Run.of(10, 1)))
        .hasMessageContaining("a fault in reset()");
    assertThatThrownBy(() -> Environment.of(game, 1)).hasMessageContaining("a fault in reset()");
  }

  private static Decision readsEvents(Turn<? extends View> turn) {
    List<? extends Move> legal = turn.view().legalMoves();
    return Decision.of(legal.get(turn.events().size() % legal.size()));
  }

  /** The game and all that comes from it, with one method that throws. */
  private static Object breaking(Object real, Class<?> type, Set<String> broken) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type, Supplier.class},
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Supplier.class) {
            return real;
          }
          if (method.getName().equals("copyInto")) {
            arguments[0] = ((Supplier<?>) arguments[0]).get();
          }
          if (broken.contains(method.getName())) {
            trip();
          }
          Object result = method.invoke(real, arguments);
          return Set.of(State.class, Simulator.class, View.class).contains(method.getReturnType())
              ? breaking(result, method.getReturnType(), broken)
              : result;
        });
  }

  @Test
  void anAgentThatNeverReturnsForfeitsUnderAMoveLimit() {
    Semaphore never = new Semaphore(0);
    try {
      Standings standings =
          Arena.play(
              GAME,
              againstRandom(sometimes(1, never::acquireUninterruptibly)),
              Run.of(40, 1).withThreads(2).withMoveLimit(Duration.ofMillis(20)));
      assertThat(standings.rows()).map(Standings.Row::forfeits).containsExactly(40L, 0L);
      assertThat(standings.forfeits().get(0).reason())
          .isEqualTo("odd in seat 0: it took more than 20 ms");
      assertThat(standings.forfeits())
          .anyMatch(each -> each.stackTrace().contains("acquireUninterruptibly"));
      assertThat(standings.warnings()).anyMatch(warning -> warning.contains("was not asked"));
    } finally {
      never.release(40);
    }
  }

  @Test
  void aLimitThatNobodyReachesChangesNothing() {
    List<Player<View>> players =
        List.of(named("greedy:best=50").get(0), sometimes(50, FaultsTest::trip), Player.random());
    assertThat(
            text(
                Arena.play(GAME, players, Run.of(30, 1).withMoveLimit(Duration.ofMillis(600_000)))))
        .isEqualTo(text(Arena.play(GAME, players, Run.of(30, 1))));
  }

  @Test
  void aRunThatIsInterruptedWhileAnAgentHangsGivesItsWholeDeals() {
    Semaphore never = new Semaphore(0);
    AtomicInteger made = new AtomicInteger();
    Player<View> tires =
        Player.of(
            "tires",
            () -> {
              if (made.incrementAndGet() > 21) {
                never.acquireUninterruptibly();
              }
              return Bots::anyMove;
            });
    Run run =
        Run.of(100, 1)
            .withThreads(1)
            .withProgress(
                done -> {
                  if (done == 20) {
                    Thread.currentThread().interrupt();
                  }
                });
    Standings standings = Arena.play(GAME, againstRandom(tires), run);
    never.release(100);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(standings.games()).isEqualTo(20);
  }

  @Test
  void aStalledAgentIsNamedLessAndLessOften() {
    Stalls stalls = new Stalls(new Schedule<>(GAME, named("random", "greedy"), Run.of(9, 1)));
    Stalls.Pulse pulse = stalls.newPulse();
    pulse.begins(7);
    List<String> warnings = new ArrayList<>();
    for (int second = 0; second < 100; second++) {
      if (second <= 70) {
        pulse.asks(1);
      }
      stalls.check(TimeUnit.SECONDS.toNanos(second), warnings::add);
    }
    assertThat(warnings)
        .map(warning -> warning.split(";", -1)[0])
        .containsExactly(
            "game 7 has waited 10 s for greedy in seat 1",
            "game 7 has waited 20 s for greedy in seat 1");
  }

  @Test
  void absurdPositionCountsNeverWrapAround() {
    Player<View> boasts =
        Player.of("boasts", () -> turn -> Bots.anyMove(turn).withPositionsExamined(Long.MAX_VALUE));
    Player<View> owes =
        Player.of("owes", () -> turn -> Bots.anyMove(turn).withPositionsExamined(-5));
    List<Standings.Row> rows = Arena.play(GAME, List.of(boasts, owes), Run.of(10, 1)).rows();
    assertThat(rows.get(0).positionsPerMove()).isGreaterThan(1e15);
    assertThat(rows.get(1).positionsPerMove()).isZero();
  }

  @Test
  void aTraceIsCutToEightCausesOfFortyFramesAndAThousandCharacters() {
    RuntimeException deep = null;
    for (int cause = 0; cause < 10; cause++) {
      deep = new IllegalStateException("x".repeat(2000), deep);
      deep.setStackTrace(
          Collections.nCopies(50, new StackTraceElement("Net", "run", "Net.java", 1))
              .toArray(StackTraceElement[]::new));
    }
    RuntimeException thrown = deep;
    Player<View> fails =
        sometimes(
            1,
            () -> {
              throw thrown;
            });
    Forfeit forfeit = Simulation.play(GAME, List.of(fails), Run.of(1, 1)).forfeits().get(0);
    assertThat(forfeit.reason()).hasSize(1003).endsWith("x...");
    assertThat(forfeit.stackTrace())
        .hasLineCount(8 * 41)
        .startsWith("java.lang.IllegalStateException: x");
  }
}
