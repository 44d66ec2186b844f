package games.iroko.host;

import static games.iroko.host.Parlour.terms;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.View;
import games.iroko.core.record.Guest;
import games.iroko.core.record.Match;
import games.iroko.host.Parlour.Client;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seats, messages and the deal. */
class TableTest {
  private static final String KNOCK_OUT = "whot quick players=4 mode=knock-out";

  /** The sender alone is told, and neither the table nor its clock changes. */
  static void assertRefused(Parlour parlour, Client client, Map<String, ?> message, String code) {
    assertRefused(parlour, client, Wire.write(message), code);
  }

  private static void assertRefused(Parlour parlour, Client client, String message, String code) {
    String before = parlour.table.toText();
    Object wakeAt = parlour.orders.wakeAt();
    client.send(message);
    assertThat(client.last()).containsEntry("type", "refused").containsEntry("code", code);
    assertThat(parlour.orders.letters()).hasSize(1);
    assertThat(parlour.orders.mustSave()).isFalse();
    assertThat(parlour.orders.wakeAt()).isEqualTo(wakeAt);
    assertThat(parlour.table.toText()).isEqualTo(before);
  }

  @Test
  void twoHumansAndTwoMachinesPlayAKnockOutAndVerifyItsDeal() {
    Parlour parlour = new Parlour(terms(KNOCK_OUT).withMachines(2, 3), 1);
    List<Client> humans = parlour.seat(2);
    parlour.playOut(humans);
    Match<?> match = parlour.table.result().orElseThrow();
    assertThat(match.tag("Shares").orElseThrow()).matches("(\\w{64},){3}-,-");
    for (int seat = 0; seat < 2; seat++) {
      assertThat(humans.get(seat).view()).isEqualTo(match.view(seat));
      assertThat(humans.get(seat).guest.verdict().orElseThrow()).hasToString("deal verified");
    }
    assertThat(parlour.orders.wakeAt()).isEmpty();
    assertThat(humans.get(0).last("table")).containsEntry("phase", "over");
  }

  @Test
  void noTwoTablesShareATokenOrADeal() {
    Terms terms = terms("whot");
    OnlineTable table = OnlineTable.open(terms);
    assertThat(List.of(table.token(0), table.token(1), OnlineTable.open(terms).token(0)))
        .doesNotHaveDuplicates()
        .allMatch(token -> token.matches("[0-9a-f]{64}"));
    assertThat(Guest.of("t").join()).isNotEqualTo(Guest.of("t").join());
    assertThatThrownBy(() -> OnlineTable.open(terms.withMachines(1)).token(1))
        .hasMessage("seat 1 is a machine's, and has no token");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "[]",
        "draw",
        "{type:'leave'}",
        "{\"type\":\"leave\"} {}",
        "{\"type\":\"leave\"",
        "{\"type\":7}",
        "{\"type\":\"undo\"}",
        "{\"type\":\"move\",\"move\":\"draw\"}",
        "{\"type\":\"move\",\"move\":[\"draw\"],\"seen\":0}",
        "{\"type\":\"move\",\"move\":\"draw\",\"seen\":\"0\"}",
        "{\"type\":\"move\",\"move\":\"draw\",\"seen\":0.5}",
        "{\"type\":\"move\",\"move\":\"draw\",\"seen\":4294967296}",
        "{\"type\":\"move\",\"move\":\"draw\",\"seen\":1e999999999}",
        "{\"type\":\"share\",\"share\":\"abc\"}"
      })
  void aMalformedMessageChangesNothing(String text) {
    Parlour parlour = new Parlour(terms("whot"), 2);
    assertRefused(parlour, parlour.seat(2).get(0), text, "malformed-message");
  }

  @Test
  void aRepeatedStaleMisplacedOrOversizedMessageChangesNothing() {
    Parlour parlour = new Parlour(terms("whot"), 2);
    List<Client> humans = parlour.seat(2);
    Client first = humans.get(0);
    Client second = humans.get(1);
    assertRefused(parlour, second, second.guest.move("draw"), "out-of-turn");
    assertRefused(parlour, first, first.guest.move("leave-1"), "not-a-move");
    assertRefused(parlour, first, first.guest.move("x".repeat(1024)), "too-long");
    assertRefused(parlour, first, "[".repeat(1000), "malformed-message");
    assertRefused(parlour, first, first.guest.join(), "already-joined");
    assertRefused(parlour, first, second.guest.join(), "already-joined");
    assertRefused(parlour, first, parlour.sent.get(2).text(), "share-not-wanted");
    Map<String, Object> draw = first.guest.move("draw");
    first.send(draw);
    assertRefused(parlour, first, draw, "stale");
    second.send(second.guest.leave());
    assertRefused(parlour, second, second.guest.leave(), "game-over");
  }

  @Test
  void onlyATokenHoldsASeat() {
    Parlour parlour = new Parlour(terms("whot players=3").withMachines(2), 3);
    parlour.seat(2);
    Client stranger = parlour.client(View.SPECTATOR);
    assertRefused(parlour, stranger, stranger.guest.move("draw"), "not-seated");
    for (String token : List.of("", "0".repeat(64), parlour.table.token(0).substring(1))) {
      assertRefused(parlour, stranger, Map.of("type", "join", "token", token), "bad-token");
    }
    assertRefused(parlour, stranger, Map.of("type", "join", "seen", 1), "out-of-range");
    stranger.join();
    assertRefused(parlour, stranger, stranger.guest.move("draw"), "not-seated");
    assertRefused(parlour, stranger, stranger.guest.leave(), "not-seated");
  }

  @Test
  void aSpectatorGetsNoRecordAndASeatGetsItOnlyWhenTheWholeGameIsOver() {
    Parlour parlour = new Parlour(terms(KNOCK_OUT), 4);
    List<Client> humans = parlour.seat(4);
    Client spectator = parlour.client(View.SPECTATOR).join();
    Client leaver = humans.get(3);
    leaver.send(leaver.guest.leave());
    Client back = parlour.reload(leaver);
    parlour.playOut(humans);
    Match<?> match = parlour.table.result().orElseThrow();
    String secrets = match.tag("Shares").orElseThrow() + "," + match.chance().key().orElseThrow();
    assertThat(String.join("", spectator.got)).doesNotContain(secrets.split(","));
    assertThat(String.join("", parlour.client(View.SPECTATOR).join().got))
        .doesNotContain(secrets.split(","));
    for (Client client : List.of(humans.get(0), leaver, back)) {
      String beforeEnd = String.join("", client.got.subList(0, client.got.size() - 2));
      assertThat(beforeEnd).doesNotContain(secrets.split(","));
      assertThat(client.guest.verdict().orElseThrow().code()).isEqualTo("verified");
    }
    assertThat(spectator.view()).isEqualTo(match.view(View.SPECTATOR));
    assertThat(spectator.guest.verdict()).isEmpty();
  }

  @Test
  void whatAServerMightLogHoldsNoSecret() {
    Parlour parlour = new Parlour(terms("whot").withMachines(1), 5);
    Client human = parlour.seat(1).get(0);
    parlour.holdsSearches = true;
    human.send(human.guest.move("draw"));
    assertThat(parlour.orders.search()).isPresent();
    assertThat(parlour.orders + " " + parlour.table + " " + human.guest)
        .doesNotContainPattern("\\w{64}|(circle|triangle|cross|square|star)-\\d");
  }

  @Test
  void nothingIsDealtWithoutEveryShare() {
    Parlour parlour = new Parlour(terms("whot"), 6);
    Client honest = parlour.client(0).join();
    Client silent = parlour.client(1);
    assertRefused(
        parlour,
        silent,
        Map.of("type", "join", "token", parlour.table.token(1)),
        "malformed-message");
    silent.silent = true;
    silent.join();
    assertThat(silent.last()).containsEntry("phase", "sealed").containsEntry("millisLeft", 30_000L);
    assertRefused(parlour, silent, Map.of("type", "share", "share", "0".repeat(64)), "wrong-share");
    assertRefused(parlour, honest, honest.guest.move("draw"), "not-dealt");
    parlour.pass(ofSeconds(30));
    assertThat(honest.guest.view()).isEmpty();
    assertThat(parlour.table.isOver()).isFalse();
  }

  @Test
  void aSealCannotChangeOnceItIsShown() {
    Parlour parlour = new Parlour(terms("whot"), 7);
    Client honest = parlour.client(0).join();
    Client silent = parlour.client(1);
    silent.silent = true;
    Object seals = silent.join().last().get("seals");
    Client other = parlour.client(1).join();
    assertThat(other.last()).containsEntry("seals", seals).containsEntry("phase", "sealed");
    Client back = parlour.reload(silent);
    parlour.playOut(List.of(honest, other));
    assertThat(back.guest.verdict().orElseThrow().code()).isEqualTo("verified");
    assertThat(other.guest.verdict().orElseThrow().code()).isEqualTo("not-sealed");
  }

  @Test
  void onlyTheServerCancelsATable() {
    Parlour parlour = new Parlour(terms("whot players=3"), 8);
    Client human = parlour.seat(2).get(0);
    parlour.obey(parlour.table.cancel(parlour.now));
    assertThat(human.last()).containsEntry("phase", "cancelled");
    assertThat(parlour.table.isOver()).isTrue();
    assertThat(parlour.table.result()).isEmpty();
    assertRefused(parlour, human, human.guest.leave(), "cancelled");
    parlour.restartAfter(ofSeconds(1));
    assertThat(parlour.reload(human).last()).containsEntry("phase", "cancelled");
  }

  @Test
  void machinesFillTheSeatsThatStayEmptyOnlyIfTheTermsSaySo() {
    Parlour patient = new Parlour(terms("whot players=3"), 9);
    patient.seat(1);
    assertThat(patient.orders.wakeAt()).isEmpty();

    Parlour parlour = new Parlour(terms("whot players=3").withFillAfter(ofSeconds(10)), 9);
    parlour.pass(Duration.ofHours(1));
    Client human = parlour.seat(1).get(0);
    assertThat(human.last())
        .containsEntry("seats", List.of("here", "empty", "empty"))
        .containsEntry("millisLeft", 10_000L);
    parlour.pass(ofMillis(9_999));
    assertThat(human.guest.view()).isEmpty();
    parlour.pass(ofMillis(1));
    assertThat(human.last("table")).containsEntry("seats", List.of("here", "machine", "machine"));
    Client late = parlour.client(1);
    assertRefused(parlour, late, late.guest.join(), "seat-taken");
    parlour.playOut(List.of(human));
    assertThat(human.guest.verdict().orElseThrow().code()).isEqualTo("verified");
  }

  @Test
  void aFifthConnectionReplacesItsSeatsOldest() {
    Parlour parlour = new Parlour(terms("whot"), 10);
    Client oldest = parlour.seat(2).get(0);
    for (int more = 0; more < 4; more++) {
      assertThat(oldest.last()).doesNotContainEntry("type", "refused");
      parlour.reload(oldest);
    }
    assertThat(oldest.last()).containsEntry("code", "replaced");
    assertRefused(parlour, oldest, oldest.guest.move("draw"), "not-seated");
  }

  @Test
  void spectatorsAreLimited() {
    Parlour parlour = new Parlour(terms("whot"), 10);
    for (int watching = 0; watching < 1000; watching++) {
      assertThat(parlour.client(View.SPECTATOR).join().last()).containsEntry("type", "table");
    }
    assertRefused(
        parlour, parlour.client(View.SPECTATOR), "{\"type\":\"join\"}", "too-many-spectators");
  }

  @Test
  void aGameWithoutChanceHasNoSeals() {
    Parlour parlour = new Parlour(terms("whyo").withMachines(1), 11);
    List<Client> humans = parlour.seat(1);
    parlour.playOut(humans);
    assertThat(String.join("", humans.get(0).got)).doesNotContain("seals", "Shares", "Key");
    assertThat(humans.get(0).view().isOver()).isTrue();
    assertThat(humans.get(0).guest.verdict()).isEmpty();
  }

  @Test
  void aClientWithNoEngineGetsPlainDataAndASecretDeal() {
    Parlour parlour = new Parlour(terms("whot").withoutFairDeal(), 12);
    Client plain = parlour.client(0);
    Map<String, Object> join = new HashMap<>(Map.of("type", "join", "lean", false));
    join.put("token", parlour.table.token(0));
    plain.send(join);
    Client other = parlour.client(1).join();
    other.send(other.guest.leave());
    Match<?> match = parlour.table.result().orElseThrow();
    assertThat(match.chance().key()).isPresent();
    assertThat(plain.last("update"))
        .containsAllEntriesOf(Wire.read(Wire.write(match.updatesSince(0, 0).get(0).data())));
    assertThat(other.guest.verdict().orElseThrow().code()).isEqualTo("not-sealed");
  }

  @Test
  void termsOutOfRangeAreRefusedByName() {
    Terms terms = terms("whot");
    assertThatThrownBy(() -> terms.withMachines(2)).hasMessageContaining("a machine's seat");
    assertThatThrownBy(() -> terms.withTurnTime(Duration.ZERO)).hasMessageContaining("turn time");
    assertThatThrownBy(() -> terms.withPause(ofMillis(-1))).hasMessageContaining("pause");
    assertThatThrownBy(() -> terms.withFillAfter(Duration.ofDays(366))).hasMessageContaining("365");
    assertThatThrownBy(() -> terms.withLeaveAfter(0)).hasMessageContaining("misses");
    assertThatThrownBy(() -> terms.withPlayer("nobody")).isInstanceOf(BadInputException.class);
  }
}
