package games.iroko.online;

import games.iroko.host.OnlineTable;
import games.iroko.host.Orders;
import games.iroko.host.Terms;
import games.iroko.whot.Whot;
import io.javalin.Javalin;
import io.javalin.http.staticfiles.Location;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Serves one knock-out of Whot, for two people and two machines, to this computer alone. */
public final class Server {
  private final OnlineTable table;
  private final Path file;
  private final Map<String, WsContext> sockets = new ConcurrentHashMap<>();

  /** Only this thread touches the table, so it needs no lock. */
  private final ScheduledExecutorService loop = Executors.newSingleThreadScheduledExecutor();

  private final Executor thinkers = Executors.newWorkStealingPool();
  private Future<?> alarm = CompletableFuture.completedFuture(null);

  private Server(OnlineTable table, Path file) {
    this.table = table;
    this.file = file;
  }

  /** Goes on with the table in the file, if there is one. */
  public static void main(String[] args) {
    Path file = Path.of(System.getProperty("table", "target/table.json")).toAbsolutePath();
    try {
      if (!Files.exists(file)) {
        newTable().save(file);
      }
      OnlineTable table = OnlineTable.fromText(Files.readString(file));
      String link = "http://127.0.0.1:" + new Server(table, file).start() + "/";
      System.out.println("Seat 0: " + link + "#" + table.token(0));
      System.out.println("Seat 1: " + link + "#" + table.token(1));
      System.out.println("To watch: " + link);
      System.out.println("For a new game, stop the server and delete " + file);
    } catch (IOException | RuntimeException e) {
      System.err.println("Cannot serve " + file + ": " + e.getMessage());
      System.exit(1);
    }
  }

  private static OnlineTable newTable() {
    Terms terms = Terms.of(Whot.game("whot quick players=4 mode=knock-out")).withMachines(2, 3);
    return OnlineTable.open(terms.withPause(Duration.ofMillis(Long.getLong("pause", 1000))));
  }

  private int start() {
    Javalin app =
        Javalin.create(
            config -> {
              config.staticFiles.add("target/site", Location.EXTERNAL);
              config.routes.ws("/table", this::listen);
            });
    app.start("127.0.0.1", Integer.getInteger("port", 7070));
    wake();
    return app.port();
  }

  private void listen(WsConfig ws) {
    ws.onConnect(
        socket -> {
          sockets.put(socket.sessionId(), socket);
          socket.enableAutomaticPings();
        });
    // Waiting for the table to take each message keeps a fast sender from filling the memory.
    ws.onMessage(
        got ->
            loop.submit(() -> tell(now -> table.receive(got.sessionId(), got.message(), now)))
                .get());
    ws.onClose(
        socket -> {
          sockets.remove(socket.sessionId());
          loop.execute(() -> tell(now -> table.drop(socket.sessionId(), now)));
        });
  }

  private void wake() {
    loop.execute(() -> tell(table::wake));
  }

  private void tell(Function<Instant, Orders> happening) {
    try {
      obey(happening.apply(Instant.now()));
    } catch (RuntimeException e) {
      // A table that cannot be saved must not play on. A restart resumes the last save.
      System.err.println("Stopping: " + e);
      System.exit(1);
    }
  }

  private void obey(Orders orders) {
    if (orders.mustSave()) {
      table.save(file);
    }
    for (Orders.Letter letter : orders.letters()) {
      WsContext socket = sockets.get(letter.connection());
      if (socket != null) {
        socket.send(letter.text());
      }
    }
    orders
        .search()
        .ifPresent(
            search ->
                thinkers.execute(
                    () -> {
                      search.run();
                      wake();
                    }));
    alarm.cancel(false);
    if (orders.wakeAt().isPresent()) {
      long nanos = Duration.between(Instant.now(), orders.wakeAt().get()).toNanos();
      alarm = loop.schedule(this::wake, nanos, TimeUnit.NANOSECONDS);
    }
  }
}
