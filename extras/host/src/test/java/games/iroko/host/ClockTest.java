package games.iroko.host;

import static games.iroko.host.Parlour.terms;
import static games.iroko.host.TableTest.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.host.Parlour.Client;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Deadlines, stand-ins and machines. Under these rules every move passes the turn. */
class ClockTest {
  private static final String PLAIN = "whot classic players=3";

  private static List<?> seats(Client client) {
    return (List<?>) client.last("table").get("seats");
  }

  private static void draw(Client client) {
    client.send(client.guest.move("draw"));
  }

  @Test
  void everyClientIsToldTheDeadlineAndAMachineMovesWhenItPasses() {
    Parlour parlour = new Parlour(terms(PLAIN), 1);
    List<Client> humans = parlour.seat(3);
    assertThat(humans).allMatch(human -> human.last("update").get("millisLeft").equals(30_000L));
    assertThat(parlour.orders.wakeAt()).contains(parlour.now.plusSeconds(30));
    parlour.pass(ofMillis(29_999));
    Client spectator = parlour.client(View.SPECTATOR).join();
    assertThat(spectator.last()).containsEntry("millisLeft", 1L);
    assertThat(spectator.view().turn()).isZero();
    parlour.pass(ofMillis(1));
    assertThat(spectator.view().turn()).isEqualTo(1);
    assertThat(seats(spectator)).isEqualTo(List.of("here", "here", "here"));
    assertThat(parlour.saved).contains("{stand-in}");
  }

  @Test
  void aMoveAfterTheDeadlineIsLateEvenIfTheTableWasNotWoken() {
    Parlour parlour = new Parlour(terms(PLAIN), 1);
    Client first = parlour.seat(3).get(0);
    parlour.holdsSearches = true;
    parlour.now = parlour.now.plusSeconds(30);
    draw(first);
    assertThat(first.last()).containsEntry("code", "too-late");
    assertRefused(parlour, first, first.anyMove(), "too-late");
    assertThat(parlour.searches).hasSize(1);
  }

  @Test
  void aStandInKeepsTheSeatAfterTwoMissesUntilItsHumanReturns() {
    Parlour parlour = new Parlour(terms(PLAIN), 2);
    List<Client> humans = parlour.seat(3);
    Client watcher = humans.get(1);
    humans.get(0).drop();
    for (String status : List.of("away", "away", "stand-in")) {
      assertThat(seats(watcher).get(0)).isEqualTo(status);
      assertThat(parlour.orders.wakeAt())
          .contains(parlour.now.plusSeconds(status.equals("away") ? 30 : 1));
      parlour.passToNextWake();
      draw(watcher);
      draw(humans.get(2));
    }
    parlour.pass(ofMillis(500));
    Client back = parlour.reload(humans.get(0));
    assertThat(seats(watcher).get(0)).isEqualTo("here");
    assertThat(watcher.last()).containsEntry("millisLeft", 29_500L);
    parlour.pass(ofSeconds(29));
    draw(back);
    assertThat(back.view().turn()).isEqualTo(1);
  }

  @Test
  void aHumanWhoNeverDroppedReturnsByJoiningAgainOrByMoving() {
    for (boolean byMoving : List.of(false, true)) {
      Parlour parlour = new Parlour(terms(PLAIN).withStandInAfter(1), 3);
      List<Client> humans = parlour.seat(3);
      Client idle = humans.get(0);
      parlour.passToNextWake();
      draw(humans.get(1));
      draw(humans.get(2));
      assertRefused(parlour, idle, idle.guest.move("pass"), "nothing-to-pass");
      assertThat(seats(idle).get(0)).isEqualTo("stand-in");
      idle.send(byMoving ? idle.anyMove() : idle.guest.join());
      assertThat(seats(idle).get(0)).isEqualTo("here");
    }
  }

  @Test
  void onlyMissesInARowCount() {
    Parlour parlour = new Parlour(terms(PLAIN), 4);
    List<Client> humans = parlour.seat(3);
    for (int round = 0; round < 3; round++) {
      if (round == 1) {
        draw(humans.get(0));
      } else {
        parlour.passToNextWake();
      }
      draw(humans.get(1));
      draw(humans.get(2));
    }
    assertThat(seats(humans.get(0))).isEqualTo(List.of("here", "here", "here"));
  }

  @Test
  void goingAndComingGainsNoTimeAndWipesOutNoMiss() {
    Parlour parlour = new Parlour(terms(PLAIN).withLeaveAfter(2), 5);
    List<Client> humans = parlour.seat(3);
    parlour.passToNextWake();
    draw(humans.get(1));
    draw(humans.get(2));
    parlour.pass(ofSeconds(20));
    humans.get(0).drop();
    assertThat(parlour.reload(humans.get(0)).last()).containsEntry("millisLeft", 10_000L);
    parlour.pass(ofSeconds(10));
    assertThat(seats(humans.get(1))).isEqualTo(List.of("left", "here", "here"));
    parlour.playOut(humans.subList(1, 3));
    assertThat(parlour.table.result().orElseThrow().state().outcome().ranks().get(0)).isEqualTo(3);
  }

  @Test
  void whereNobodyCanPlayOnALeaverForfeits() {
    Parlour parlour = new Parlour(terms("whyo").withLeaveAfter(1), 6);
    Client second = parlour.seat(2).get(1);
    parlour.passToNextWake();
    assertThat(second.view().outcome().reason()).isEqualTo("forfeit");
    assertThat(parlour.reload(second).last()).containsEntry("type", "end");
  }

  @Test
  void aMachineMovesAfterItsPauseAndItsSearchHoldsNothingUp() {
    Parlour parlour = new Parlour(terms(PLAIN).withMachines(1, 2), 7);
    Client human = parlour.seat(1).get(0);
    draw(human);
    assertThat(human.last()).doesNotContainKey("millisLeft");
    parlour.pass(ofMillis(999));
    assertThat(human.view().turn()).isEqualTo(1);
    parlour.holdsSearches = true;
    parlour.pass(ofMillis(1));
    parlour.pass(ofSeconds(5));
    assertThat(parlour.client(View.SPECTATOR).join().view().turn()).isEqualTo(2);
    parlour.searches.remove().run();
    assertThat(parlour.searches).isEmpty();
    parlour.pass(ofMillis(0));
    assertThat(human.view().turn()).isZero();
  }

  @Test
  void aSearchThatIsNoLongerNeededIsToldToStopAndItsMoveIsNotPlayed() {
    List<Boolean> cancelled = new ArrayList<>();
    Runnable[] meanwhile = {null};
    Parlour parlour =
        parlourWith(
            turn -> {
              cancelled.add(turn.isCancelled());
              meanwhile[0].run();
              cancelled.add(turn.isCancelled());
              return Decision.of(turn.view().legalMoves().get(0));
            });
    parlour.holdsSearches = true;
    Client human = parlour.seat(1).get(0);
    meanwhile[0] = () -> human.send(human.guest.leave());
    draw(human);
    parlour.searches.remove().run();
    parlour.pass(ofSeconds(2));
    assertThat(cancelled).containsExactly(false, true);
    assertThat(human.guest.updates()).hasSize(3);
  }

  @Test
  void aMachineThatFailsOrHangsStopsNoGameAndLogsNoCard() {
    Agent<View> throwing =
        turn -> {
          throw new IllegalStateException(turn.view().toString());
        };
    Agent<View> illegal = turn -> Decision.of(turn.view().game().parseMove("pass"));
    PrintStream err = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));
    try {
      for (int fault = 0; fault < 3; fault++) {
        Parlour parlour = parlourWith(fault == 0 ? throwing : illegal);
        parlour.holdsSearches = fault == 2;
        parlour.playOut(parlour.seat(1));
        assertThat(parlour.table.result()).isPresent();
      }
    } finally {
      System.setErr(err);
    }
    assertThat(log.toString(UTF_8))
        .contains("threw java.lang.IllegalStateException", "illegal move", "gave no move")
        .doesNotContainPattern("(circle|triangle|cross|square|star)-\\d");
  }

  /** The same key and the same moves so far, but the machine's dice differ. */
  @Test
  void aMachinesDiceDoNotFollowFromTheKey() {
    Parlour parlour = new Parlour(terms(PLAIN).withMachines(0, 1, 2).withPlayer("random"), 8);
    parlour.pass(ofMillis(0));
    String dealt = parlour.saved;
    List<Match<?>> games = new ArrayList<>();
    for (int again = 0; again < 2; again++) {
      parlour.saved = dealt;
      parlour.restartAfter(ofMillis(0));
      parlour.playOut(List.of());
      games.add(parlour.table.result().orElseThrow());
    }
    assertThat(games.get(0).chance()).isEqualTo(games.get(1).chance());
    assertThat(games.get(0).moves()).isNotEqualTo(games.get(1).moves());
  }

  private static Parlour parlourWith(Agent<View> agent) {
    Terms terms = terms(PLAIN).withMachines(1, 2);
    terms.player = Player.of("rogue", () -> agent);
    return new Parlour(terms, 9);
  }
}
