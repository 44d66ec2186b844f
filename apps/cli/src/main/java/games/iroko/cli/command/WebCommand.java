package games.iroko.cli.command;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.spi.Checks;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.InputStream;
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
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Serve the browser game on this machine, until Ctrl-C.", sortOptions = false)
final class WebCommand implements Callable<Integer> {
  /** A browser keeps its saves by port, so the default one never changes. */
  private static final int PORT = 8420;

  /** Where the jar has the page, all of whose files have plain names. */
  private static final String BUNDLED = "/iroko-page";

  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "txt",
          "text/plain; charset=utf-8",
          "json",
          "application/json",
          "wasm",
          "application/wasm",
          "svg",
          "image/svg+xml",
          "png",
          "image/png");

  @Option(
      names = "--port",
      paramLabel = "P",
      description = "The port, or 0 for any free one (default: " + PORT + ").")
  private int port = PORT;

  @Option(
      names = "--site",
      paramLabel = "FOLDER",
      description = "The built page (default: the one in this jar, or that ./iroko builds).")
  private String site = System.getProperty("iroko.site", "");

  private final Terminal terminal;

  WebCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (read("/").isEmpty()) {
      throw new BadInputException(
          "there is no page to serve; build Iroko with npm and Node 20.19 or later on the PATH, or give --site a folder with index.html");
    }
    HttpServer server = listen();
    // A thread for each request, or one that stalls would block all the others.
    ExecutorService threads = Executors.newCachedThreadPool();
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
    terminal
        .out()
        .println(
            "Play at http://127.0.0.1:"
                + server.getAddress().getPort()
                + "/ (Ctrl-C stops the server)");
    String source = site.isEmpty() ? "the folder iroko-page of this jar" : folder().toString();
    terminal.out().println("To host it elsewhere, copy " + Text.printable(source));
    terminal.out().flush();
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      server.stop(0);
      threads.shutdownNow();
    }
    return 0;
  }

  private HttpServer listen() {
    Checks.within("--port", port, 0, 65_535);
    try {
      return HttpServer.create(
          new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot listen on port " + port + ": " + e.getMessage() + "; choose another with --port",
          e);
    }
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = String.valueOf(exchange.getRequestURI().getPath());
      Optional<byte[]> file = read(path);
      boolean head = exchange.getRequestMethod().equals("HEAD");
      if (file.isEmpty() || !(head || exchange.getRequestMethod().equals("GET"))) {
        exchange.sendResponseHeaders(file.isEmpty() ? 404 : 405, -1);
        return;
      }
      String name = name(path);
      exchange
          .getResponseHeaders()
          .set(
              "Content-Type",
              TYPES.getOrDefault(
                  name.substring(name.lastIndexOf('.') + 1), "application/octet-stream"));
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      exchange.sendResponseHeaders(200, head ? -1 : file.get().length);
      if (!head) {
        exchange.getResponseBody().write(file.get());
      }
    }
  }

  private static String name(String path) {
    return path.endsWith("/") ? path + "index.html" : path;
  }

  private Path folder() {
    return Path.of(site).toAbsolutePath().normalize();
  }

  private Optional<byte[]> read(String path) {
    try (InputStream in = open(name(path))) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  private @Nullable InputStream open(String name) throws IOException {
    if (site.isEmpty()) {
      return name.matches("/[\\w-]+\\.\\w+")
          ? WebCommand.class.getResourceAsStream(BUNDLED + name)
          : null;
    }
    Path file = folder().resolve("." + name).normalize();
    return file.startsWith(folder()) && Files.isRegularFile(file)
        ? Files.newInputStream(file)
        : null;
  }
}
