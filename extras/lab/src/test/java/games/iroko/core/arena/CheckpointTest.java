package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.core.arena.Bots.sometimes;
import static games.iroko.core.arena.Bots.text;
import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
  private static final List<Player<View>> PLAYERS =
      List.of(
          sometimes(
              40,
              () -> {
                throw new IllegalStateException("no luck");
              }),
          named("greedy:best=50").get(0));

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("run.txt");
  }

  private String play(Game<?> game, Run run) {
    StringBuilder records = new StringBuilder();
    return text(Arena.play(game, PLAYERS, run, played -> records.append(played.match().toRecord())))
        + records;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void aFileCutAnywhereAfterItsHeaderLeadsToTheSameResult(int seats) throws IOException {
    Game<?> game = Games.parse("pebbles heap=61 seats=" + seats);
    Run run = Run.of(61, 4).withSprt(0, 5);
    String whole = play(game, run);
    assertThat(play(game, run.withCheckpoint(file()))).isEqualTo(whole).contains("no luck");
    String saved = Files.readString(file());
    int header = saved.indexOf("\n0 ");
    int lineEnd = saved.indexOf("\n7 ");
    for (int cut :
        IntStream.concat(
                IntStream.of(0, header, header + 1, lineEnd - 1, lineEnd, lineEnd + 1),
                new Random(1).ints(12, header, saved.length()))
            .toArray()) {
      Files.writeString(file(), saved.substring(0, cut));
      assertThat(play(game, run.withCheckpoint(file()))).as("cut at %d", cut).isEqualTo(whole);
      assertThat(play(game, run.withCheckpoint(file()))).as("read again").isEqualTo(whole);
      assertThat(Files.readAllLines(file())).hasSize((int) saved.lines().count());
    }
  }

  @Test
  void savedGamesAreNotPlayedAgainAndTheRunMayGrowOrShrink() throws IOException {
    AtomicInteger made = new AtomicInteger();
    List<Player<View>> counted =
        List.of(
            Player.of(
                "counted",
                () -> {
                  made.incrementAndGet();
                  return Bots::anyMove;
                }));
    Simulation.play(GAME, counted, Run.of(30, 1).withCheckpoint(file()));
    Files.writeString(file(), "\uFEFF" + Files.readString(file()).replace("\n", " \r\n\r\n"));
    assertThat(Simulation.play(GAME, counted, Run.of(10, 1).withCheckpoint(file())).games())
        .isEqualTo(10);
    Tally grown = Simulation.play(GAME, counted, Run.of(40, 1).withCheckpoint(file()));
    assertThat(made).hasValue(80);
    assertThat(grown)
        .usingRecursiveComparison()
        .isEqualTo(Simulation.play(GAME, counted, Run.of(40, 1)));
  }

  @Test
  void aFileThatIsRefusedStaysAsItWas() throws IOException {
    Run run = Run.of(10, 1).withCheckpoint(file());
    Arena.play(GAME, PLAYERS, run, played -> assertRefused(() -> play(GAME, run), "in use"));
    String saved = Files.readString(file());
    assertRefused(() -> play(GAME, Run.of(10, 2).withCheckpoint(file())), "seed '1', not '2'");
    assertRefused(() -> play(GAME, run.withOpenings(2)), "openings '4', not '2'");
    assertRefused(() -> Simulation.play(GAME, PLAYERS, run), "seats 'rotating'");
    assertRefused(() -> play(GAME, run.withCheckpoint(folder)), "not a plain file");
    assertThat(file()).hasContent(saved);
    Map.of(
            "my notes",
            "is not a checkpoint",
            saved.replace("\n3 ", "\n3 0"),
            ":14: this is not game 3",
            saved.replaceFirst("\n3 .*", ""),
            ":14: this is not game 3",
            saved.substring(0, saved.indexOf("seed")),
            "the line for seed is missing")
        .forEach(
            (text, cause) ->
                assertThatCode(
                        () -> {
                          Files.writeString(file(), text);
                          assertRefused(() -> play(GAME, run), cause);
                          assertThat(Files.readString(file())).isEqualTo(text);
                        })
                    .doesNotThrowAnyException());
  }
}
