package games.iroko.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;

class WebTest {
  private static String get(URI server, String path) throws IOException {
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void theBundledPageIsServedWhileAnotherConnectionStalls() throws Exception {
    assumeTrue(
        Boolean.getBoolean("iroko.requireNode")
            || Iroko.class.getResource("/iroko-page/index.html") != null,
        "a build without Node has no page");
    PipedInputStream printed = new PipedInputStream(1 << 16);
    PipedOutputStream out = new PipedOutputStream(printed);
    String[] words = {"web", "--port", "0"};
    Thread thread = new Thread(() -> Iroko.run(words, InputStream.nullInputStream(), out, out));
    thread.start();
    String greeting = new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine();
    URI server = URI.create(greeting.replaceAll(".*(http\\S+).*", "$1"));
    try (Socket stalled = new Socket(server.getHost(), server.getPort())) {
      stalled.getOutputStream().write("GET / HT".getBytes(UTF_8));
      assertThat(get(server, "/")).contains("<title>Iroko");
      String offline = get(server, "/offline.js");
      assertThat(offline).contains("text/javascript");
      String wasm = offline.replaceAll("(?s).*(iroko-[\\w-]+\\.wasm).*", "/$1");
      assertThat(get(server, wasm)).contains("application/wasm");
      assertThat(get(server, "/../META-INF/iroko/whot")).startsWith("HTTP/1.1 404");
    } finally {
      thread.interrupt();
      thread.join();
    }
  }
}
