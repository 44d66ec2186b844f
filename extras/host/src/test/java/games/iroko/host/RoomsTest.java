package games.iroko.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.record.Guest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomsTest implements Rooms.Server {
  private static final String REQUEST =
      "{\"rules\":\"whot\",\"machines\":[1],\"players\":{\"1\":\"ladder:level=2\"}}";

  private final Map<String, String> files = new HashMap<>();
  private final Map<String, Deque<String>> sockets = new HashMap<>();
  private final Set<String> closed = new HashSet<>();
  private Rooms rooms =
      new Rooms(this, terms -> terms.withPause(Duration.ZERO), 2, Duration.ofHours(1));
  private Instant now = Instant.ofEpochSecond(1_000_000);

  @Override
  public void send(String connection, String text) {
    sockets.computeIfAbsent(connection, any -> new ArrayDeque<>()).add(text);
  }

  @Override
  public void close(String connection) {
    closed.add(connection);
  }

  @Override
  public void save(String code, OnlineTable table) {
    files.put(code, table.toText());
  }

  @Override
  public void delete(String code) {
    files.remove(code);
  }

  @Override
  public void think(Runnable search) {
    search.run();
  }

  private Guest join(String code, String connection) {
    Guest guest = Guest.newcomer();
    rooms.connect(code, connection, now);
    rooms.receive(connection, Wire.write(guest.join()), now);
    read(guest, connection);
    return guest;
  }

  private void read(Guest guest, String connection) {
    while (!sockets.get(connection).isEmpty()) {
      guest
          .receive(Wire.read(sockets.get(connection).remove()))
          .ifPresent(answer -> rooms.receive(connection, Wire.write(answer), now));
    }
  }

  private void pass(int seconds) {
    now = now.plusSeconds(seconds);
    rooms.wake(now);
  }

  @Test
  void aGameIsPlayedAcrossHibernationAndItsRoomThenExpires() {
    String code = rooms.open(REQUEST, now);
    Guest guest = join(" " + code.toLowerCase(Locale.ROOT), "a");
    while (guest.verdict().isEmpty()) {
      rooms = new Rooms(this);
      rooms.resume(code, files.get(code), now);
      guest.view().orElseThrow().legalMoves().stream()
          .findFirst()
          .ifPresent(move -> rooms.receive("a", Wire.write(guest.move(move.toString())), now));
      pass(0);
      pass(0);
      read(guest, "a");
    }
    assertThat(guest.verdict().orElseThrow().code()).isEqualTo("verified");
    rooms.drop("a", now);
    pass(599);
    assertThat(files).containsKey(code);
    pass(1);
    assertThat(files).isEmpty();
    rooms.connect(code, "b", now);
    assertThat(sockets.get("b")).singleElement().asString().contains("no-room");
  }

  @Test
  void roomsAreLimitedAndAnAbandonedOneExpires() {
    rooms.open(REQUEST, now);
    rooms.open(REQUEST, now);
    assertThatThrownBy(() -> rooms.open(REQUEST, now)).hasMessageContaining("no space");
    pass(3599);
    assertThat(rooms.wake(now)).contains(now.plusSeconds(1));
    pass(1);
    assertThat(rooms.size()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{}",
        "{'rules':'chess'}",
        "{'rules':'whot','turnTime':1}",
        "{'rules':'whot','machines':[0,1]}",
        "{'rules':'whot','machines':[4294967296]}",
        "{'rules':'whot','players':{'1':'expert:positions=2000000000'}}",
        "{'rules':'whot','players':{'1':'expert,millis=9999'}}"
      })
  void aBadRequestOpensNothing(String request) {
    assertThatThrownBy(() -> rooms.open(request.replace('\'', '"'), now))
        .isInstanceOf(BadInputException.class);
    assertThat(files).isEmpty();
  }

  @Test
  void aSilentConnectionIsDroppedAndOneThatAnswersIsKept() {
    String code = rooms.open("{\"rules\":\"whot players=3\"}", now);
    Guest awake = join(code, "awake");
    join(code, "asleep");
    for (int second = 0; second < 20; second++) {
      assertThat(closed).isEmpty();
      pass(1);
      read(awake, "awake");
    }
    assertThat(closed).containsExactly("asleep");
    assertThat(rooms.table(code).orElseThrow().seats())
        .map(Occupant::status)
        .containsExactly("here", "away", "empty");
  }

  @Test
  void aConnectionThatDoesNotReadOrThatFloodsIsClosed() {
    String code = rooms.open(REQUEST, now);
    join(code, "deaf");
    while (closed.isEmpty()) {
      now = now.plusMillis(20);
      rooms.receive(
          "deaf", "{\"type\":\"move\",\"seen\":9,\"move\":\"" + "x".repeat(900) + "\"}", now);
    }
    assertThat(String.join("", sockets.get("deaf")).length()).isBetween(900_000, 1_010_000);
    rooms.connect(code, "flood", now);
    for (int message = 0; message <= 1000; message++) {
      assertThat(closed).doesNotContain("flood");
      rooms.receive("flood", "{\"type\":\"ping\"}", now);
    }
    assertThat(closed).contains("flood");
    assertThat(sockets.get("flood")).containsOnly("{\"type\":\"pong\"}");
  }
}
