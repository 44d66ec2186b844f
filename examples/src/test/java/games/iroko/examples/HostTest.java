package games.iroko.examples;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import games.iroko.core.Leave;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostTest {
  @TempDir Path folder;

  @Test
  void aKnockOutGoesOnThroughADropAReconnectionAndARestart() throws IOException {
    Path file = folder.resolve("table.txt");
    List<Client> clients = Stream.generate(Client::new).limit(4).toList();
    List<Map<String, Object>> sent = new ArrayList<>();
    Host first = new Host(file);
    for (int seat = 0; seat < 4; seat++) {
      first.connect(seat, -1, clients.get(seat).andThen(sent::add));
    }
    assertRefused(() -> first.receive(0, "pass", 0), "you may pass only");
    assertRefused(() -> first.receive(2, "draw", 0), "it is not your turn");

    first.disconnect(2);
    first.receive(0, "draw", 0);
    assertRefused(() -> first.receive(0, "draw", 0), "not where you last saw it");
    first.drop(3);
    first.receive(1, "draw", 2);
    assertThat(clients).map(client -> client.seen).containsExactly(3, 3, 0, 1);

    Host host = new Host(file);
    for (int seat = 0; seat < 3; seat++) {
      host.connect(seat, clients.get(seat).seen, clients.get(seat).andThen(sent::add));
    }
    assertThat(clients.get(2).view().playing()).containsExactly(0, 1, 2);
    for (int seat = 2; seat >= 0; seat = clients.get(0).view().turn()) {
      host.receive(seat, clients.get(seat).chooseMove(), clients.get(seat).seen);
    }

    Match<?> saved = Match.fromRecord(Files.readString(file));
    assertThat(saved.at(2).comment()).contains("lost its connection");
    assertThat(saved.state().outcome().ranks()).endsWith(4);
    assertThat(clients.subList(0, 3))
        .allSatisfy(
            client -> assertThat(client.view().outcome()).isEqualTo(saved.state().outcome()));
    assertThat(sent.toString())
        .contains("knock-out")
        .doesNotContain(saved.chance().key().orElseThrow());
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aJavaScriptClientPlaysAWholeKnockOut() throws Exception {
    assumeTrue(Shell.hasNode(), "node is not on the PATH");
    Path file = folder.resolve("table.txt");
    Process client =
        new ProcessBuilder(
                "node",
                Path.of(System.getProperty("iroko.root"), "examples/client/play.mjs").toString(),
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                StdioHost.class.getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();
    String out = new String(client.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(client.waitFor()).as(out).isZero();
    Match<?> saved = Match.fromRecord(Files.readString(file));
    assertThat(saved.moves()).noneMatch(Leave.class::isInstance);
    assertThat(out)
        .contains(
            "Deal 1 is over.",
            "got knocked out",
            "Ranks by seat: " + Text.commas(saved.state().outcome().ranks()));
  }
}
