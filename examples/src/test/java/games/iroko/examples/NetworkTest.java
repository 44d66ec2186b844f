package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.cli.Iroko;
import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Fields;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  /** Marks the block of the manual that this test runs in a real shell. */
  static final String BUILD = "jar cf network.jar";

  private static final Game<?> WHYO = Games.parse("whyo");
  private static final Path WEIGHTS = Manual.ROOT.resolve("examples/weights.txt");

  @TempDir Path folder;

  private static Player<View> player(Game<?> game, Path weights) {
    return new Network().player(game, "network", Fields.parse("weights=" + weights, "an option"));
  }

  @Test
  void theShippedWeightsSowTheFullestHole() {
    Simulation.play(
        WHYO,
        List.of(player(WHYO, WEIGHTS)),
        Run.of(1, 1),
        played -> {
          Match<?> match = played.match();
          assertThat(played.length()).isGreaterThan(5);
          for (int at = 0; at < played.length(); at++) {
            View view = match.at(at).state().view(match.at(at).state().turn());
            float sown = view.observation()[match.moves().get(at).id()];
            assertThat(view.legalMoves()).allMatch(move -> view.observation()[move.id()] <= sown);
          }
        });
  }

  @Test
  void weightsThatAreMissingOrForAnotherGameAreRefused() {
    assertThatThrownBy(() -> player(WHYO, folder.resolve("none.txt")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("none.txt");
    assertThatThrownBy(() -> player(Games.parse("whot"), WEIGHTS))
        .hasMessageContaining("must hold 57 rows");
  }

  /** The classes stand in for Iroko's jar, without those of this module. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theManualsCommandsBuildItAndEnterItInAnArena() throws Exception {
    List<Manual.Block> blocks = Manual.blocks(Manual.read("docs/opponents.md"));
    String source = Manual.read("examples/src/main/java/games/iroko/examples/Network.java");
    assertThat(blocks).contains(new Manual.Block("java", source));
    Files.writeString(folder.resolve("Network.java"), source);
    Files.copy(WEIGHTS, folder.resolve("weights.txt"));
    String script =
        blocks.stream()
            .map(Manual.Block::text)
            .filter(text -> text.contains(BUILD))
            .findFirst()
            .orElseThrow()
            .replace("-jar iroko.jar", "-cp iroko.jar " + Iroko.class.getName())
            .replace("iroko.jar", "\"$IROKO\"");
    File output = folder.resolve("output").toFile();
    ProcessBuilder shell = new ProcessBuilder("sh", "-ec", script).directory(folder.toFile());
    shell
        .environment()
        .put(
            "IROKO",
            Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> !entry.contains("/examples/target/"))
                .collect(Collectors.joining(":")));
    shell
        .environment()
        .put("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"));
    Process process = shell.redirectErrorStream(true).redirectOutput(output).start();
    try {
      assertThat(process.waitFor(90, TimeUnit.SECONDS)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(output.toPath())).isZero();
      assertThat(output)
          .content()
          .contains("network:weights=weights.txt")
          .doesNotContain("forfeited");
    } finally {
      process.destroyForcibly();
    }
  }
}
