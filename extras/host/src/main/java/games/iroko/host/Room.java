package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * One table of {@link Rooms} with its connections. Each call holds its lock. Times are in
 * milliseconds.
 */
final class Room {
  private static final long LARGEST_DISORDER = 1_000;

  final String code;
  final OnlineTable table;
  private final Rooms rooms;
  private final Rooms.Server server;
  private final Map<String, Line> lines = new LinkedHashMap<>();
  private long tableDue;

  /** When {@link #wake} has something to do. A search that has ended makes that now. */
  volatile long due = Long.MIN_VALUE;

  private volatile boolean hasAnswer;
  private boolean isClosed;
  private volatile long now = Long.MIN_VALUE;

  Room(String code, OnlineTable table, Rooms rooms) {
    this.code = code;
    this.table = table;
    this.rooms = rooms;
    this.server = rooms.server;
    tableDue = Long.MIN_VALUE;
  }

  /** Whether to wake it, as it is if the clock has stepped back. */
  boolean isDue(long time) {
    return hasAnswer || time >= due || time + LARGEST_DISORDER < now;
  }

  boolean hasAnswer() {
    return hasAnswer;
  }

  /** Returns false if the room has expired meanwhile. */
  synchronized boolean connect(String connection, long time) {
    if (!isClosed) {
      lines.putIfAbsent(connection, new Line(time));
      rooms.byConnection.put(connection, this);
      due = Long.MIN_VALUE;
    }
    return !isClosed;
  }

  synchronized void heard(String connection, long time) {
    Line line = lines.get(connection);
    if (line != null) {
      line.heard = time;
      due = Long.MIN_VALUE;
    }
  }

  synchronized void receive(String connection, String text, long time) {
    Line line = lines.get(connection);
    setTime(time);
    if (line == null) {
      return;
    }
    if (!line.hears(now)) {
      close(connection);
    } else if (!isPong(text, line)) {
      obey(table.receive(connection, text, Instant.ofEpochMilli(now)));
    }
    watch();
  }

  private static boolean isPong(String text, Line line) {
    try {
      JsonFields message = text.contains("pong") ? JsonFields.ofClient(text) : null;
      if (message == null || !message.text("type").equals("pong")) {
        return false;
      }
      line.pong(message.text("id", ""));
      return true;
    } catch (BadInputException forTheTableToRefuse) {
      return false;
    }
  }

  synchronized void drop(String connection, long time) {
    setTime(time);
    forget(connection);
    watch();
  }

  synchronized void wake(long time) {
    setTime(time);
    if (!isClosed && (hasAnswer || now >= tableDue)) {
      hasAnswer = false;
      obey(table.wake(Instant.ofEpochMilli(now)));
    }
    watch();
  }

  /** Threads read the clock before they get the lock, so a small step back is only their order. */
  private void setTime(long time) {
    boolean steppedBack = time + LARGEST_DISORDER < now;
    if (steppedBack) {
      lines.values().forEach(line -> line.heard = time);
      tableDue = Long.MIN_VALUE;
    }
    now = steppedBack ? time : Math.max(now, time);
  }

  synchronized void act(Function<OnlineTable, Orders> call) {
    Orders orders = call.apply(table);
    setTime(table.state().now);
    obey(orders);
    due = Long.MIN_VALUE;
  }

  private void obey(Orders orders) {
    if (orders.mustSave()) {
      server.save(code, table);
    }
    tableDue = orders.wakeAt().map(Instant::toEpochMilli).orElse(Long.MAX_VALUE);
    // What is sent in one go may be large, so only what was unread before it counts against a line.
    List<String> clogged =
        lines.keySet().stream()
            .filter(connection -> requireNonNull(lines.get(connection)).isClogged())
            .toList();
    Set<String> skipped = new LinkedHashSet<>();
    for (Orders.Letter letter : orders.letters()) {
      Line line = lines.get(letter.connection());
      if (line != null && clogged.contains(letter.connection())) {
        skipped.add(letter.connection());
      } else if (line != null) {
        line.sends(letter.text());
        server.send(letter.connection(), letter.text());
      }
    }
    orders
        .search()
        .ifPresent(
            search ->
                server.think(
                    () -> {
                      search.run();
                      hasAnswer = true;
                    }));
    skipped.forEach(this::close);
  }

  private void close(String connection) {
    server.close(connection);
    forget(connection);
  }

  private void forget(String connection) {
    if (lines.remove(connection) != null) {
      rooms.byConnection.remove(connection);
      if (!isClosed) {
        obey(table.drop(connection, Instant.ofEpochMilli(now)));
      }
    }
  }

  /** Pings and closes connections, expires the room, and works out when next to look. */
  private void watch() {
    long next = Long.MAX_VALUE;
    for (String connection : List.copyOf(lines.keySet())) {
      Line line = lines.get(connection);
      Listener joined = table.state().listener(connection);
      // A guest of 0.3.0 answers no ping.
      if (line == null || (joined != null && !joined.knowsAttempts)) {
        continue;
      }
      if (line.isSilent(now)) {
        close(connection);
        continue;
      }
      if (line.wantsPing(now)) {
        server.send(connection, line.ping(Rooms.newCode()));
      }
      next = Math.min(next, line.due());
    }
    if (now >= expiry() && !isClosed) {
      expire();
    }
    due = Math.min(next, Math.min(tableDue, expiry()));
  }

  private long expiry() {
    Long changed = table.state().changed;
    return (changed == null ? now : changed) + (table.isOver() ? rooms.keep / 6 : rooms.keep);
  }

  private void expire() {
    isClosed = true;
    table.state().endSearch();
    rooms.byCode.remove(code);
    for (String connection : List.copyOf(lines.keySet())) {
      server.send(connection, Audience.refusal(Refusal.NO_ROOM.message()));
      close(connection);
    }
    server.delete(code);
  }
}
