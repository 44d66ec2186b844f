package games.iroko.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A static host of the built page, which a test can break or give a new release. */
final class Host implements AutoCloseable {
  /** An empty page of the same origin, from which a test fills storage. */
  static final String BLANK = "blank.html";

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  final String address;

  /** Each file by name, with one character for each byte. */
  final Map<String, String> files = new ConcurrentHashMap<>();

  final Set<String> missing = ConcurrentHashMap.newKeySet();
  final Set<String> stalled = ConcurrentHashMap.newKeySet();
  final Set<String> asked = ConcurrentHashMap.newKeySet();
  final Map<String, String> redirects = new ConcurrentHashMap<>();
  final Map<String, String> headers = new ConcurrentHashMap<>();

  /** Whether it has given the browser cause to complain. */
  volatile boolean hasFailed;

  private final HttpServer server;

  Host() throws IOException {
    try (Stream<Path> built = Files.list(Path.of(System.getProperty("iroko.site")))) {
      for (Path file : built.toList()) {
        files.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
      }
    }
    files.put(BLANK, "<link rel=icon href=" + named("*.svg") + ">");
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", this::serve);
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  /** The name of a file, with a star for the part that follows from its content. */
  String named(String pattern) {
    String regex = pattern.replace(".", "\\.").replace("*", ".*");
    return files.keySet().stream().filter(name -> name.matches(regex)).findAny().orElseThrow();
  }

  /** The build of the engine that the page has turned to. */
  String build() {
    return asked.contains(named("iroko-*.js")) ? "js" : "wasm";
  }

  /**
   * Replaces the site by a release with other words, whose files have new names as a build's would.
   */
  void release(String words, String newWords) throws NoSuchAlgorithmException {
    Map<String, String> old = Map.copyOf(files);
    List<String> hashed = old.keySet().stream().filter(name -> name.contains("-")).toList();
    UnaryOperator<String> edit =
        text ->
            hashed.stream()
                .reduce(text, (all, name) -> all.replace(name, name.replace(".", "2.")))
                .replace(words, newWords);
    String worker = edit.apply(old.get("offline.js"));
    files.clear();
    for (Map.Entry<String, String> file : old.entrySet()) {
      String text = edit.apply(file.getValue());
      files.put(edit.apply(file.getKey()), text);
      worker = worker.replace(digest(file.getValue()), digest(text));
    }
    files.put("offline.js", worker);
  }

  private static String digest(String text) throws NoSuchAlgorithmException {
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(ISO_8859_1));
    return Base64.getEncoder().encodeToString(digest);
  }

  private void serve(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath().substring(1);
    String name = path.isEmpty() ? "index.html" : path;
    asked.add(name);
    if (stalled.contains(name)) {
      return; // The request stays open, and is never answered.
    }
    try (exchange) {
      if (redirects.containsKey(path)) {
        exchange.getResponseHeaders().set("Location", address + redirects.get(path));
        exchange.sendResponseHeaders(302, -1);
      } else if (missing.contains(name) || !files.containsKey(name)) {
        hasFailed = true;
        exchange.sendResponseHeaders(404, -1);
      } else {
        byte[] body = files.get(name).getBytes(ISO_8859_1);
        String type = TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "application/octet-stream");
        exchange.getResponseHeaders().set("Content-Type", type);
        headers.forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }

  /** The first of these programs on the PATH. */
  static Path program(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError("no " + names[0] + " on the PATH"));
  }

  @Override
  public void close() {
    hasFailed = true;
    server.stop(0);
  }
}
