package games.iroko.host;

import static java.util.Objects.requireNonNull;

import games.iroko.core.BadInputException;
import games.iroko.core.Games;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Many {@link OnlineTable tables} under short codes: all of a server but its sockets, files and
 * threads. It carries out the tables' orders, drops connections that are silent, do not read or
 * flood, and lets rooms expire. Any thread may call it. Each room has a lock of its own.
 *
 * <p>Anyone who knows a room's code can take an empty seat there, or watch.
 */
public final class Rooms {
  /** No vowels, so that no code is a word, and nothing that looks like a digit. */
  private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

  private static final int CODE_LENGTH = 6;
  private static final SecureRandom SECURE = new SecureRandom();

  /** What rooms need of the world. They call it while they hold a room's lock. */
  public interface Server {
    /** Sends a text without waiting for it to arrive. */
    void send(String connection, String text);

    /** Closes a connection. No call of {@link Rooms#drop} need follow. */
    void close(String connection);

    /**
     * Stores a table before it returns. If it throws, nothing is sent, and the caller gets the
     * exception.
     */
    void save(String code, OnlineTable table);

    /** Deletes what was stored for a room that has expired. */
    void delete(String code);

    /** Runs a machine's search, on another thread if there is one. */
    void think(Runnable search);
  }

  final Server server;
  final long keep;
  final Map<String, Room> byCode = Collections.synchronizedMap(new HashMap<>());
  final Map<String, Room> byConnection = Collections.synchronizedMap(new HashMap<>());
  private final UnaryOperator<Terms> terms;
  private final int most;

  /** At most 10,000 rooms with the usual terms, which are kept for an hour. */
  public Rooms(Server server) {
    this(server, usual -> usual, 10_000, Duration.ofHours(1));
  }

  /**
   * Rooms of your own design.
   *
   * @param terms changes the terms of each new table
   * @param most the limit on their number
   * @param keep a room expires once it has not changed for this long, or a sixth of it if its game
   *     is over
   */
  public Rooms(Server server, UnaryOperator<Terms> terms, int most, Duration keep) {
    this.server = requireNonNull(server, "server");
    this.terms = terms;
    this.most = (int) Checks.within("the number of rooms", most, 1, Integer.MAX_VALUE);
    this.keep =
        Checks.within("the milliseconds to keep a room", keep.toMillis(), 1, JsonFields.LATEST);
  }

  /** A random code of six letters. */
  public static String newCode() {
    StringBuilder code = new StringBuilder();
    while (code.length() < CODE_LENGTH) {
      code.append(LETTERS.charAt(SECURE.nextInt(LETTERS.length())));
    }
    return code.toString();
  }

  /** A code as someone typed it, in upper case and without spaces. Empty if it cannot be one. */
  public static String code(String typed) {
    String code =
        String.join("", Text.words(Text.cut(typed, 100))).replace("-", "").toUpperCase(Locale.ROOT);
    return code.length() == CODE_LENGTH
            && code.chars().allMatch(letter -> LETTERS.indexOf(letter) >= 0)
        ? code
        : "";
  }

  /**
   * Opens a room for a client, and returns its code.
   *
   * @param request a JSON object with {@code rules}, and any {@code machines} and their {@code
   *     players} by seat
   * @throws BadInputException that is safe to show the client, with the code {@code too-many-rooms}
   *     at the limit
   */
  public synchronized String open(String request, Instant now) {
    String code = newCode();
    return byCode.containsKey(code) ? open(request, now) : open(code, request, now);
  }

  /** The same under a code from {@link #newCode()}. */
  public synchronized String open(String code, String request, Instant now) {
    Refusal.TOO_MANY_ROOMS.when(byCode.size() >= most || byCode.containsKey(code));
    OnlineTable table = OnlineTable.open(requested(JsonFields.ofClient(request)));
    table.state().setTime(now.toEpochMilli());
    server.save(checked(code), table);
    byCode.put(code, new Room(code, table, this));
    return code;
  }

  private Terms requested(JsonFields request) {
    for (String key : request.keys()) {
      if (!List.of("rules", "machines", "players").contains(key)) {
        throw request.wrong(key, "left out; a request has rules, machines and players");
      }
    }
    for (String seat :
        request.has("players") ? request.object("players").keys() : List.<String>of()) {
      // A budget of the client's choosing could keep the server thinking for hours.
      String player = request.object("players").text(seat).replace(":level=", "");
      if (player.contains(":") || player.contains("=")) {
        throw request.wrong("players", "names with no option but level");
      }
    }
    Terms asked =
        terms
            .apply(Terms.of(Games.parse(request.text("rules"))).withOpenSeats())
            .withJson(Data.json(request.without("rules")));
    if (Set.copyOf(asked.machines).size() == asked.game.seats()) {
      throw request.wrong("machines", "fewer than the seats");
    }
    return asked;
  }

  private static String checked(String code) {
    if (!code(code).equals(code) || code.isEmpty()) {
      throw new BadInputException(Text.quote(code) + " is not a room's code");
    }
    return code;
  }

  /** Takes a saved room back after a restart, as {@link OnlineTable#fromText} does. */
  public void restore(String code, String text, Instant now) {
    Room room = new Room(checked(code), OnlineTable.fromText(text), this);
    byCode.put(code, room);
    room.wake(now.toEpochMilli());
  }

  /** Takes a saved room back with its connections, as {@link OnlineTable#resume} does. */
  public void resume(String code, String text, Instant now) {
    Room room = new Room(checked(code), OnlineTable.resume(text), this);
    byCode.put(code, room);
    room.table
        .state()
        .listeners
        .forEach(listener -> room.connect(listener.connection, now.toEpochMilli()));
  }

  /**
   * Notes a connection to the room with that code, as typed. If there is none, it is told so and
   * closed.
   *
   * @param connection any name that no other connection to this server has
   */
  public void connect(String code, String connection, Instant now) {
    Room room = byCode.get(code(code));
    if (room == null || !room.connect(connection, now.toEpochMilli())) {
      server.send(connection, Audience.refusal(Refusal.NO_ROOM.message()));
      server.close(connection);
    }
  }

  /** Takes a client's message. */
  public void receive(String connection, String text, Instant now) {
    roomOf(connection).ifPresent(room -> room.receive(connection, text, now.toEpochMilli()));
  }

  /** Sets when a connection was last heard, for a transport that answers its pings by itself. */
  public void heard(String connection, Instant time) {
    roomOf(connection).ifPresent(room -> room.heard(connection, time.toEpochMilli()));
  }

  /** Notes that a connection has closed. */
  public void drop(String connection, Instant now) {
    roomOf(connection).ifPresent(room -> room.drop(connection, now.toEpochMilli()));
  }

  private Optional<Room> roomOf(String connection) {
    return Optional.ofNullable(byConnection.get(connection));
  }

  /**
   * Does whatever is due in any room, and returns when more will be. Other calls and finished
   * searches can bring that forward, so call this after each of them, or simply every 50 ms.
   */
  public Optional<Instant> wake(Instant now) {
    long time = now.toEpochMilli();
    long next = Long.MAX_VALUE;
    for (Room room : List.copyOf(byCode.values())) {
      if (room.isDue(time)) {
        room.wake(time);
      }
      next =
          byCode.containsKey(room.code) ? Math.min(next, room.hasAnswer() ? time : room.due) : next;
    }
    return next == Long.MAX_VALUE
        ? Optional.empty()
        : Optional.of(Instant.ofEpochMilli(Math.max(time, next)));
  }

  /**
   * Calls a room's table under its lock, and carries out the orders that come of it. So {@code
   * rooms.act(code, table -> table.cancel(now))} cancels one. Returns false if there is no such
   * room.
   */
  public boolean act(String code, Function<OnlineTable, Orders> call) {
    Room room = byCode.get(code(code));
    if (room != null) {
      room.act(call);
    }
    return room != null;
  }

  /**
   * A room's table, to read. Where other threads serve the room, read it within {@link #act}
   * instead.
   */
  public Optional<OnlineTable> table(String code) {
    return Optional.ofNullable(byCode.get(code(code))).map(room -> room.table);
  }

  /** The number of rooms. */
  public int size() {
    return byCode.size();
  }
}
