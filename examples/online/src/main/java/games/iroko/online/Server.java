package games.iroko.online;

import static org.eclipse.jetty.websocket.core.server.WebSocketServerComponents.getWebSocketComponents;

import games.iroko.core.BadInputException;
import games.iroko.host.OnlineTable;
import games.iroko.host.Rooms;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import io.javalin.json.JavalinGson;
import io.javalin.websocket.WsConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** Serves many tables from one JVM, to this computer alone. */
public final class Server implements Rooms.Server {
  /** The most bytes in a request or a message. */
  private static final int LONGEST = 4096;

  private final Instant origin = Instant.now().minusNanos(System.nanoTime());
  private final Path saves = Path.of(System.getenv().getOrDefault("SAVES", "target/rooms/java"));
  private final Map<String, Session> sockets = new ConcurrentHashMap<>();
  private final ForkJoinPool thinkers = new ForkJoinPool();

  private Server() {}

  /** Goes on with the tables that were saved, until it is stopped. */
  public static void main(String[] args) throws IOException, InterruptedException {
    new Server().serve();
  }

  private static long setting(String name, long otherwise) {
    return Optional.ofNullable(System.getenv(name)).map(Long::parseLong).orElse(otherwise);
  }

  /** The time, which never steps when the system's clock is set. */
  private Instant now() {
    return origin.plusNanos(System.nanoTime());
  }

  private void serve() throws IOException, InterruptedException {
    Duration pause = Duration.ofMillis(setting("PAUSE", 1000));
    Duration turn = Duration.ofMillis(setting("TURN", 30_000));
    Duration keep = Duration.ofMillis(setting("KEEP", 3_600_000));
    int most = Math.toIntExact(setting("MOST_ROOMS", 10_000));
    Rooms rooms = new Rooms(this, terms -> terms.withPause(pause).withTurnTime(turn), most, keep);
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Files.createDirectories(saves), "*.json")) {
      for (Path file : files) {
        try {
          String code = file.getFileName().toString().replace(".json", "");
          rooms.restore(code, Files.readString(file), now());
        } catch (BadInputException | IOException damaged) {
          System.err.println("Skipping " + file + ": " + damaged.getMessage());
        }
      }
    }
    Javalin app = Javalin.create(config -> route(config, rooms));
    app.start("127.0.0.1", Math.toIntExact(setting("PORT", 7070)));
    // Compression would cost each connection far more memory than its table takes.
    ContextHandler context = app.jettyServer().server().getDescendant(ContextHandler.class);
    getWebSocketComponents(context).getExtensionRegistry().unregister("permessage-deflate");
    System.out.println("Play at http://127.0.0.1:" + app.port() + "/");
    while (true) {
      rooms.wake(now());
      Thread.sleep(50);
    }
  }

  private void route(JavalinConfig config, Rooms rooms) {
    Optional.ofNullable(System.getenv("SITE"))
        .ifPresent(site -> config.staticFiles.add(site, Location.EXTERNAL));
    config.http.maxRequestSize = LONGEST;
    config.jetty.modifyWebSocketServletFactory(ws -> ws.setMaxTextMessageSize(LONGEST));
    config.routes.get("/rooms", http -> http.json(Map.of("rooms", rooms.size())));
    config.routes.post("/rooms", http -> http.json(Map.of("code", rooms.open(http.body(), now()))));
    config.routes.exception(
        BadInputException.class,
        (refused, http) ->
            http.status(refused.message().code().equals("too-many-rooms") ? 503 : 400)
                .json(refused.message().data()));
    config.routes.ws("/rooms/{code}", ws -> listen(ws, rooms));
    config.jsonMapper(new JavalinGson());
  }

  private void listen(WsConfig ws, Rooms rooms) {
    ws.onConnect(
        socket -> {
          sockets.put(socket.sessionId(), socket.session);
          rooms.connect(socket.pathParam("code"), socket.sessionId(), now());
        });
    ws.onMessage(got -> rooms.receive(got.sessionId(), got.message(), now()));
    ws.onClose(
        socket -> {
          sockets.remove(socket.sessionId());
          // Jetty may call this from inside a send, while the room is in the middle of a step.
          ForkJoinPool.commonPool().execute(() -> rooms.drop(socket.sessionId(), now()));
        });
  }

  @Override
  public void send(String connection, String text) {
    Optional.ofNullable(sockets.get(connection)).ifPresent(to -> to.sendText(text, Callback.NOOP));
  }

  @Override
  public void close(String connection) {
    Optional.ofNullable(sockets.get(connection)).ifPresent(Session::close);
  }

  @Override
  public void save(String code, OnlineTable table) {
    try {
      table.save(saves.resolve(code + ".json"));
    } catch (UncheckedIOException e) {
      // A table that cannot be saved must not play on. A restart goes on from the last save.
      System.err.println("Stopping: " + e.getMessage());
      System.exit(1);
    }
  }

  @Override
  public void delete(String code) {
    if (!saves.resolve(code + ".json").toFile().delete()) {
      System.err.println("Cannot delete the save of room " + code);
    }
  }

  @Override
  public void think(Runnable search) {
    thinkers.execute(search);
  }
}
