package games.iroko.host;

import static games.iroko.host.Parlour.terms;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.host.Parlour.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What phones, clocks and servers do every day. */
class MishapTest {
  private static final String PLAIN = "whot classic players=3";

  private static List<String> verdicts(Parlour parlour, List<Client> humans) {
    parlour.playOut(humans);
    return humans.stream().map(human -> human.guest.verdict().orElseThrow().code()).toList();
  }

  private static void draw(Client client) {
    client.send(client.guest.move("draw"));
  }

  @Test
  void aSecondDeviceThatWasClosedLeavesTheDealToTheFirst() {
    Parlour parlour = new Parlour(terms("whot"), 1);
    Client phone = parlour.client(0).join();
    parlour.client(0).join().drop();
    assertThat(verdicts(parlour, List.of(phone, parlour.client(1).join())))
        .containsOnly("verified");
  }

  @Test
  void aSecondDeviceThatClosesAfterItsSealWasShownCostsNoWait() {
    Parlour parlour = new Parlour(terms("whot"), 1);
    Client phone = parlour.client(0).join();
    Client laptop = parlour.client(0).join();
    laptop.asleep = true;
    Client other = parlour.client(1).join();
    laptop.drop();
    assertThat(parlour.table.phase()).isEqualTo(Phase.PLAYING);
    assertThat(verdicts(parlour, List.of(phone, other)))
        .containsExactly("verified", "verified-after-retries");
  }

  @Test
  void aPhoneThatSleepsSendsTheTableBackToWaiting() {
    Parlour parlour = new Parlour(terms("whot"), 2);
    Client sleeper = parlour.client(0).join();
    sleeper.asleep = true;
    Client other = parlour.client(1).join();
    String first = (String) other.last().get("seals");
    parlour.pass(ofSeconds(30));
    assertThat(parlour.table.phase()).isEqualTo(Phase.WAITING);
    sleeper.drop();
    Client woken = parlour.reload(sleeper);
    assertThat(String.join("", woken.got)).contains("seals").doesNotContain(first.split(","));
    assertThat(verdicts(parlour, List.of(woken, other)))
        .containsExactly("verified", "verified-after-retries");
    assertThat(other.guest.verdict().orElseThrow().arguments()).containsEntry("calledOff", 1);
  }

  @Test
  void aSeatWhoseShareIsMissingTwiceIsDealtInWithoutOne() {
    Parlour parlour = new Parlour(terms("whot"), 3);
    Client first = parlour.client(0).join();
    Client mute = parlour.client(1);
    mute.silent = true;
    mute.join();
    parlour.pass(ofSeconds(30));
    mute.send(
        Map.of(
            "type",
            "seal",
            "seal",
            mute.guest.join().get("seal"),
            "attempt",
            mute.guest.attempt()));
    parlour.pass(ofSeconds(30));
    assertThat(verdicts(parlour, List.of(first, mute)))
        .containsExactly("verified-after-retries", "not-sealed");
    assertThat(parlour.table.result().orElseThrow().tag("Shares").orElseThrow()).endsWith(",-");
  }

  @Test
  void whoeverLeavesTheWaitingRoomEmptiesTheSeat() {
    Parlour parlour = new Parlour(terms("whot players=3").withOpenSeats(), 4);
    Client stays = parlour.new Client(Guest.newcomer());
    stays.send(stays.guest.join(" <b>A\u001bda ", true));
    Client goes = parlour.new Client(Guest.newcomer());
    goes.send(goes.guest.join("Bayo", true));
    goes.send(goes.guest.leave());
    assertThat(stays.last())
        .containsEntry("seats", List.of("here", "empty", "empty"))
        .containsEntry("names", List.of("<b>A\\u001bda", "", ""));
    List<Client> humans =
        List.of(
            stays,
            parlour.new Client(Guest.newcomer()).join(),
            parlour.new Client(Guest.newcomer()).join());
    assertThat(parlour.new Client(Guest.newcomer()).join().last())
        .containsEntry("code", "table-full");
    assertThat(verdicts(parlour, humans)).containsOnly("verified");
    assertThat(parlour.table.result().orElseThrow().tag("Name0")).contains("<b>A\\u001bda");
  }

  @Test
  void aSeatedPlayerWhoIsAwayAsMachinesFillTheTableKeepsTheSeat() {
    Parlour parlour =
        new Parlour(terms(PLAIN).withFillAfter(ofSeconds(10)).withPlayer(2, "easy"), 5);
    List<Client> humans = parlour.seat(2);
    parlour.pass(ofMillis(9_900));
    humans.get(1).drop();
    parlour.pass(ofMillis(200));
    assertThat(verdicts(parlour, List.of(humans.get(0), parlour.reload(humans.get(1)))))
        .containsOnly("verified");
    assertThat(parlour.table.seats()).map(Occupant::player).containsExactly("", "", "easy");
  }

  @Test
  void aTurnOfSeveralMovesIsOneMissAndOneWait() {
    Parlour parlour =
        new Parlour(terms("whot classic after-draw=play").withTimeoutMoves("draw", "pass"), 6);
    Client watcher = parlour.seat(2).get(1);
    parlour.pass(ofSeconds(30));
    parlour.pass(ofSeconds(1));
    assertThat(parlour.table.turn()).isEqualTo(1);
    assertThat(parlour.table.seats().get(0).status()).isEqualTo("here");
    assertThat(parlour.saved).contains("draw {stand-in} pass {stand-in}");
    watcher.send(watcher.guest.move("draw"));
    for (Guest guest :
        List.of(
            Guest.fromText(watcher.guest.toText()), parlour.client(View.SPECTATOR).join().guest)) {
      assertThat(IntStream.range(0, 4).filter(guest::isStandIn)).containsExactly(1, 2);
    }
  }

  @Test
  void aBystanderWhoLeavesMovesNoDeadlineAndMakesNoMoveStale() {
    Parlour parlour = new Parlour(terms(PLAIN), 7);
    List<Client> humans = parlour.seat(3);
    Map<String, Object> move = humans.get(0).guest.move("draw");
    parlour.pass(ofSeconds(20));
    humans.get(2).send(humans.get(2).guest.leave());
    assertThat(humans.get(0).last()).containsEntry("millisLeft", 10_000L);
    humans.get(0).send(move);
    assertThat(parlour.table.turn()).isEqualTo(1);
    draw(humans.get(1));
    humans.get(0).send(move);
    assertThat(humans.get(0).last()).containsEntry("code", "stale");
  }

  @Test
  void joiningAgainAndAgainBuysUnderTwoTurnsInAWholeGame() {
    Parlour parlour = new Parlour(terms("whot classic").withMachines(1).withStandInAfter(1), 8);
    Client idle = parlour.seat(1).get(0);
    Instant start = parlour.now;
    while (!parlour.table.isOver()) {
      parlour.passToNextWake();
      idle.send(idle.guest.join());
    }
    int moves = parlour.table.result().orElseThrow().length();
    assertThat(moves).isGreaterThan(10);
    assertThat(Duration.between(start, parlour.now)).isLessThan(ofSeconds(30 + 40 + moves));
  }

  @Test
  void aClockThatStepsBackLengthensNoWait() {
    Parlour parlour = new Parlour(terms(PLAIN), 9);
    parlour.seat(3);
    parlour.pass(ofSeconds(20));
    parlour.pass(ofHours(-1));
    assertThat(parlour.orders.wakeAt()).contains(parlour.now.plusSeconds(10));
  }

  @Test
  void guestsTakeTheViewOfATableThatWentBack() {
    Parlour parlour = new Parlour(terms(PLAIN), 10);
    List<Client> humans = parlour.seat(3);
    String older = parlour.saved;
    draw(humans.get(0));
    parlour.saved = older;
    parlour.restartAfter(ofSeconds(1));
    Client first = parlour.reload(humans.get(0));
    // Another first move, so that the others have seen as many updates as there are, but other
    // ones.
    first.send(first.anyMove());
    assertThat(first.guest.updates().get(1)).isNotEqualTo(humans.get(0).guest.updates().get(1));
    List<Client> back =
        List.of(
            first,
            parlour.reload(humans.get(1)),
            parlour.new Client(Guest.fromText(humans.get(2).guest.toBrief())).join());
    assertThat(back).allMatch(human -> human.guest.wentBack() == 1);
    assertThat(verdicts(parlour, back)).containsOnly("verified");
  }

  @Test
  void aTableThatIsLoadedForEachRequestKeepsItsClocksAndMachines() {
    Parlour parlour = new Parlour(terms(PLAIN).withMachines(2), 11);
    parlour.livesForOneRequest = true;
    List<Client> humans = parlour.seat(2);
    parlour.pass(ofSeconds(15));
    parlour.pass(ofSeconds(15));
    assertThat(parlour.table.turn()).isEqualTo(1);
    assertThat(verdicts(parlour, humans)).containsOnly("verified");
  }

  @Test
  void aRematchIsLedByTheNextSeat() {
    Parlour parlour =
        new Parlour(terms(PLAIN).withMachines(2).withName(0, "Ada").withName(1, "Bayo"), 12);
    List<Client> humans = parlour.seat(2);
    TableTest.assertRefused(parlour, humans.get(0), humans.get(0).guest.rematch(), "not-over");
    parlour.playOut(humans);
    humans.get(0).send(humans.get(0).guest.rematch());
    assertThat(humans.get(1).last())
        .containsEntry("phase", "over")
        .containsEntry("rematch", List.of(0L));
    humans.get(1).send(humans.get(1).guest.rematch());
    assertThat(parlour.table.seats()).map(Occupant::name).containsExactly("Bayo", "", "Ada");
    assertThat(List.of(humans.get(0).view().seat(), humans.get(1).view().seat()))
        .containsExactly(2, 0);
    assertThat(verdicts(parlour, List.of(parlour.reload(humans.get(0)), humans.get(1))))
        .containsOnly("verified");
  }

  @Test
  void aMachineTakesTheSeatOfWhoeverStaysAwayFromARematch() {
    Parlour parlour = new Parlour(terms("whyo"), 13);
    List<Client> humans = parlour.seat(2);
    parlour.playOut(humans);
    humans.get(1).drop();
    humans.get(0).send(humans.get(0).guest.rematch());
    parlour.pass(ofSeconds(30));
    assertThat(parlour.table.seats()).map(Occupant::status).containsExactly("machine", "here");
  }

  @Test
  void aPlayerWhoIsRemovedCannotComeBack() {
    Parlour parlour = new Parlour(terms(PLAIN).withOpenSeats(), 14);
    Client rude = parlour.seat(2).get(1);
    parlour.obey(parlour.table.remove(1, parlour.now));
    assertThat(List.of(rude, parlour.reload(rude)))
        .allMatch(client -> client.last().get("code").equals("removed"));
    parlour.client(1).join();
    parlour.client(2).join();
    parlour.obey(parlour.table.remove(0, parlour.now));
    assertThat(parlour.table.seats()).map(Occupant::status).containsExactly("left", "here", "here");
    assertThat(parlour.table.turn()).isEqualTo(1);
  }

  @Test
  void aClientOf030IsShownNoSecondSeals() {
    Parlour parlour = new Parlour(terms("whot"), 15);
    Client old = parlour.client(0);
    old.asleep = true;
    old.send(
        Map.of(
            "type",
            "join",
            "token",
            parlour.table.token(0),
            "seal",
            old.guest.join().get("seal"),
            "seen",
            -1));
    parlour.client(1).join();
    old.got.clear();
    parlour.pass(ofSeconds(30));
    assertThat(parlour.table.phase()).isEqualTo(Phase.PLAYING);
    assertThat(String.join("", old.got)).contains("update").doesNotContain("seals");
  }

  @Test
  void aMachineThinksAsMuchAboutAForcedMove() {
    List<Integer> choices = new ArrayList<>();
    Player<View> counting =
        Player.of(
            "counting",
            () ->
                turn -> {
                  choices.add(turn.view().legalMoves().size());
                  return Decision.of(turn.view().legalMoves().get(0));
                });
    new Search(
            Match.start(Games.parse("whot"), "hands=star-3/cross-3 top=circle-7", Chance.seeded(1)),
            counting,
            0)
        .run();
    assertThat(choices).hasSize(2).endsWith(1).first().isNotEqualTo(1);
  }
}
