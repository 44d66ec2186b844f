package games.iroko.js;

import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.host.OnlineTable;
import games.iroko.host.Orders;
import games.iroko.host.Rooms;
import games.iroko.host.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * What the package's {@code OnlineTable} and {@code Rooms} ask. Times are in milliseconds, and -1
 * is none.
 */
public final class HostCalls {
  private HostCalls() {}

  /** {@link Rooms.Server} in JavaScript. */
  public interface Outside extends JSObject {
    /** Calls its {@code send}, {@code close}, {@code save} or {@code delete}. */
    void tell(String method, String name, String text);

    /** Has {@link #run} called with a search. */
    void think(Object search);
  }

  private static Instant at(double millis) {
    return Instant.ofEpochMilli((long) millis);
  }

  private static double millis(Optional<Instant> time) {
    return time.map(known -> (double) known.toEpochMilli()).orElse(-1.0);
  }

  /** A new table. */
  @JSExport
  public static Object open(String rules, String terms) {
    return OnlineTable.open(Terms.of(GameCalls.named(rules)).withJson(terms));
  }

  /** A saved table, after a restart or between requests. */
  @JSExport
  public static Object load(String text, boolean resumes) {
    return resumes ? OnlineTable.resume(text) : OnlineTable.fromText(text);
  }

  /** The saved text. */
  @JSExport
  public static String text(Object table) {
    return ((OnlineTable) table).toText();
  }

  /** A seat's token. */
  @JSExport
  public static String token(Object table, int seat) {
    return ((OnlineTable) table).token(seat);
  }

  /** Its phase, seats and turn. */
  @JSExport
  public static JSObject standing(Object table) {
    OnlineTable own = (OnlineTable) table;
    List<?> seats =
        own.seats().stream()
            .map(
                seat ->
                    Data.of("status", seat.status(), "name", seat.name(), "player", seat.player()))
            .toList();
    return Plain.of(
        Data.of("phase", own.phase(), "seats", seats, "turn", own.turn(), "over", own.isOver()));
  }

  /** The record and outcome of its finished game, or null. */
  @JSExport
  public static @Nullable JSObject result(Object table) {
    Match<?> match = ((OnlineTable) table).result().orElse(null);
    return match == null
        ? null
        : Plain.of(Data.of("record", match.toRecord(), "outcome", match.state().outcome().data()));
  }

  /** The orders that come of the call with that name. */
  @JSExport
  public static Object tell(
      Object table, String method, String connection, String text, int seat, double now) {
    return orders((OnlineTable) table, method, connection, text, seat, at(now));
  }

  private static Orders orders(
      OnlineTable table, String method, String connection, String text, int seat, Instant now) {
    return switch (method) {
      case "receive" -> table.receive(connection, text, now);
      case "drop" -> table.drop(connection, now);
      case "remove" -> table.remove(seat, now);
      case "cancel" -> table.cancel(now);
      default -> table.wake(now);
    };
  }

  /** Orders as data, without their search. */
  @JSExport
  public static JSObject read(Object orders) {
    Orders own = (Orders) orders;
    List<?> letters =
        own.letters().stream()
            .map(letter -> Map.of("connection", letter.connection(), "text", letter.text()))
            .toList();
    return Plain.of(
        Map.of("mustSave", own.mustSave(), "letters", letters, "wakeAt", millis(own.wakeAt())));
  }

  /** Their search, or null. */
  @JSExport
  public static @Nullable Object search(Object orders) {
    return ((Orders) orders).search().orElse(null);
  }

  /** Runs a search. */
  @JSExport
  public static void run(Object search) {
    ((Runnable) search).run();
  }

  /** New rooms, whose tables have those terms. */
  @JSExport
  public static Object rooms(Outside outside, String terms, int most, double keep) {
    Rooms.Server server =
        new Rooms.Server() {
          @Override
          public void send(String connection, String text) {
            outside.tell("send", connection, text);
          }

          @Override
          public void close(String connection) {
            outside.tell("close", connection, "");
          }

          @Override
          public void save(String code, OnlineTable table) {
            outside.tell("save", code, table.toText());
          }

          @Override
          public void delete(String code) {
            outside.tell("delete", code, "");
          }

          @Override
          public void think(Runnable search) {
            outside.think(search);
          }
        };
    return new Rooms(server, usual -> usual.withJson(terms), most, Duration.ofMillis((long) keep));
  }

  /** A new code for null, or else a typed one made tidy. */
  @JSExport
  public static String code(@Nullable String typed) {
    return typed == null ? Rooms.newCode() : Rooms.code(typed);
  }

  /** Opens a room, under a new code if that is null. */
  @JSExport
  public static String openRoom(Object rooms, @Nullable String code, String request, double now) {
    return code == null
        ? ((Rooms) rooms).open(request, at(now))
        : ((Rooms) rooms).open(code, request, at(now));
  }

  /** Makes the call with that name, whose first two arguments are texts. */
  @JSExport
  public static void tellRooms(
      Object rooms, String method, String first, String second, double now) {
    Rooms own = (Rooms) rooms;
    switch (method) {
      case "restore" -> own.restore(first, second, at(now));
      case "resume" -> own.resume(first, second, at(now));
      case "connect" -> own.connect(first, second, at(now));
      case "receive" -> own.receive(first, second, at(now));
      case "heard" -> own.heard(first, at(now));
      default -> own.drop(first, at(now));
    }
  }

  /** Removes a seat's human, or cancels the table, in a room. False if there is no such room. */
  @JSExport
  public static boolean act(Object rooms, String code, String method, int seat, double now) {
    return ((Rooms) rooms).act(code, table -> orders(table, method, "", "", seat, at(now)));
  }

  /** A room's table, or null. */
  @JSExport
  public static @Nullable Object table(Object rooms, String code) {
    return ((Rooms) rooms).table(code).orElse(null);
  }

  /** Wakes the rooms, and gives when to do so again. */
  @JSExport
  public static double wake(Object rooms, double now) {
    return millis(((Rooms) rooms).wake(at(now)));
  }

  /** The number of rooms. */
  @JSExport
  public static int size(Object rooms) {
    return ((Rooms) rooms).size();
  }
}
