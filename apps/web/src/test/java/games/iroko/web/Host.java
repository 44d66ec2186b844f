package games.iroko.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A static host of the built page, which a test can break or give a new release. */
final class Host implements AutoCloseable {
  static final Path SITE = Path.of(System.getProperty("iroko.site"));

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  final String address;
  final Set<String> missing = ConcurrentHashMap.newKeySet();
  final Map<String, String> replaced = new ConcurrentHashMap<>();
  final Map<String, String> headers = new ConcurrentHashMap<>();
  private final HttpServer server;

  Host() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", this::serve);
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().substring(1);
      String name = path.isEmpty() ? "index.html" : path.replace("favicon.ico", "icon.svg");
      if (missing.contains(name) || !Files.exists(SITE.resolve(name))) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body =
          replaced.containsKey(name)
              ? replaced.get(name).getBytes(StandardCharsets.UTF_8)
              : Files.readAllBytes(SITE.resolve(name));
      String type = TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "application/octet-stream");
      exchange.getResponseHeaders().set("Content-Type", type);
      headers.forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(200, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  /** The first of these programs on the PATH. */
  static Optional<Path> program(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
