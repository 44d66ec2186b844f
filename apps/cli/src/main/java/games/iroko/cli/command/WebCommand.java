package games.iroko.cli.command;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Serve the browser game on this machine, until Ctrl-C.", sortOptions = false)
final class WebCommand implements Callable<Integer> {
  /** A browser keeps its saves by port, so the default one never changes. */
  private static final int PORT = 8420;

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "wasm", "application/wasm",
          "svg", "image/svg+xml",
          "png", "image/png");

  @Option(
      names = "--port",
      paramLabel = "P",
      description = "The port, or 0 for any free one (default: " + PORT + ").")
  private int port = PORT;

  @Option(
      names = "--site",
      paramLabel = "FOLDER",
      description = "The built page (default: the one that ./iroko builds).")
  private String site = System.getProperty("iroko.site", "");

  private final Terminal terminal;

  WebCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Path folder = Path.of(site).toAbsolutePath().normalize();
    if (site.isEmpty() || !Files.isRegularFile(folder.resolve("index.html"))) {
      throw new BadInputException(
          "there is no page to serve; run ./iroko web in a checkout, or give --site a folder with index.html");
    }
    HttpServer server = listen();
    server.createContext("/", exchange -> serve(folder, exchange));
    server.start();
    terminal
        .out()
        .println(
            "Play at http://127.0.0.1:"
                + server.getAddress().getPort()
                + "/ (Ctrl-C stops the server)");
    terminal.out().println("To host it elsewhere, copy " + Text.printable(folder.toString()));
    terminal.out().flush();
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      server.stop(0);
    }
    return 0;
  }

  private HttpServer listen() {
    Text.within("--port", port, 0, 65_535);
    try {
      return HttpServer.create(
          new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot listen on port " + port + ": " + e.getMessage() + "; choose another with --port",
          e);
    }
  }

  private static void serve(Path folder, HttpExchange exchange) throws IOException {
    try (exchange) {
      Optional<Path> file = find(folder, exchange.getRequestURI().getPath());
      boolean head = exchange.getRequestMethod().equals("HEAD");
      if (file.isEmpty() || !(head || exchange.getRequestMethod().equals("GET"))) {
        exchange.sendResponseHeaders(file.isEmpty() ? 404 : 405, -1);
        return;
      }
      String name = file.get().toString();
      exchange
          .getResponseHeaders()
          .set(
              "Content-Type",
              TYPES.getOrDefault(
                  name.substring(name.lastIndexOf('.') + 1), "application/octet-stream"));
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      exchange.sendResponseHeaders(200, head ? -1 : Files.size(file.get()));
      if (!head) {
        Files.copy(file.get(), exchange.getResponseBody());
      }
    }
  }

  private static Optional<Path> find(Path folder, String path) {
    try {
      Path file = folder.resolve("." + path + (path.endsWith("/") ? "index.html" : "")).normalize();
      return file.startsWith(folder) && Files.isRegularFile(file)
          ? Optional.of(file)
          : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
