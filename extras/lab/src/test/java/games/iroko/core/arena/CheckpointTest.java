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
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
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
  void fewSavedGamesArePlayedAgainAndTheRunMayGrowOrShrink() throws IOException {
    AtomicInteger made = new AtomicInteger();
    List<Player<View>> counted =
        List.of(
            Player.of(
                "counted",
                () -> {
                  made.incrementAndGet();
                  return Bots::anyMove;
                }));
    Simulation.play(GAME, counted, Run.of(800, 1).withCheckpoint(file()));
    Files.writeString(file(), "\uFEFF" + Files.readString(file()).replace("\n", " \r\n\r\n"));
    assertThat(Simulation.play(GAME, counted, Run.of(10, 1).withCheckpoint(file())).games())
        .isEqualTo(10);
    made.set(0);
    Tally grown = Simulation.play(GAME, counted, Run.of(810, 1).withCheckpoint(file()));
    assertThat(made)
        .as("ten new games, the last old one, and an eighth of the old")
        .hasValue(2 * 111);
    assertThat(grown.resumed()).isEqualTo(800);
    assertThat(grown)
        .usingRecursiveComparison()
        .ignoringFields("evidence.resumed")
        .isEqualTo(Simulation.play(GAME, counted, Run.of(810, 1)));
  }

  @Test
  void aRunWithNoSeedDrawsOneUnlessItsCheckpointHasOne() {
    Run first = Run.of(20).withCheckpoint(file());
    String result = play(GAME, first);
    assertThat(Run.of(20).seed()).isNotEqualTo(first.seed());
    assertThat(Run.of(20).withCheckpoint(file()).seed()).isEqualTo(first.seed());
    assertThat(play(GAME, Run.of(20).withCheckpoint(file()))).isEqualTo(result);
    assertThat(play(GAME, Run.of(20, first.seed()))).isEqualTo(result);
  }

  private static List<Player<View>> mine(String name, Agent<View> agent) {
    return List.of(Player.random(), Player.of(name, () -> agent));
  }

  private static Decision first(Turn<? extends View> turn) {
    return Decision.of(turn.view().legalMoves().get(0));
  }

  private static Decision crash(Turn<? extends View> turn) {
    throw new IllegalStateException("boom");
  }

  @Test
  void aPlayerThatMovesOtherwiseIsRefusedAndItsGamesCanStillBeReported() throws IOException {
    Run run = Run.of(200, 1).withCheckpoint(file());
    String old = text(Arena.play(GAME, mine("mine", Bots::anyMove), run));
    String saved = Files.readString(file());
    Agent<View> rarelyOther = turn -> turn.events().size() == 30 ? first(turn) : Bots.anyMove(turn);
    for (Agent<View> now : List.of(CheckpointTest::first, CheckpointTest::crash, rarelyOther)) {
      assertRefused(() -> Arena.play(GAME, mine("mine", now), run), "mine now moves otherwise");
      Run all = Run.of(Run.MOST_GAMES).withCheckpoint(file()).storedOnly();
      assertThat(text(Arena.play(GAME, mine("mine", now), all))).isEqualTo(old);
    }
    assertThat(file()).hasContent(saved);
  }

  @Test
  void theForfeitsOfAPlayerThatWasMendedAreNotItsOwn() {
    Run run = Run.of(20, 1).withCheckpoint(file());
    Arena.play(GAME, mine("mine", CheckpointTest::crash), run);
    assertRefused(() -> Arena.play(GAME, mine("mine", Bots::anyMove), run), "moves otherwise");
  }

  @Test
  void aFinishedRunOfAnotherReleaseIsReportedWithItsChangedPlayerRenamed() throws IOException {
    Run run = Run.of(20, 1).withCheckpoint(file());
    Arena.play(GAME, mine("mine", Bots::anyMove), run);
    Files.writeString(
        file(), Files.readString(file()).replaceFirst("version .*\ncode .*", "version 0.2.0"));
    List<Player<View>> changed = mine("mine", CheckpointTest::first);
    assertThat(Arena.play(GAME, changed, run).rows())
        .map(Standings.Row::name)
        .containsExactly("random", "mine (as in 0.2.0)");
    Run longer = Run.of(30, 1).withCheckpoint(file());
    assertRefused(() -> Arena.play(GAME, changed, longer), "moves otherwise");
    assertThat(Arena.play(GAME, mine("mine", Bots::anyMove), longer).resumed()).isEqualTo(20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "mine:millis=5"})
  void aPlayerWithAClockOrItsOwnDiceIsKnownByItsCode(String name) throws IOException {
    Random own = new Random(1);
    List<Player<View>> players =
        mine(
            name,
            turn ->
                Decision.of(
                    turn.view().legalMoves().get(own.nextInt(turn.view().legalMoves().size()))));
    Run run = Run.of(20, 1).withThreads(1).withCheckpoint(file());
    Arena.play(GAME, players, run);
    assertThat(Arena.play(GAME, players, run).resumed()).isEqualTo(20);
    Files.writeString(file(), Files.readString(file()).replaceFirst("(code \\w+),", "$1,0"));
    assertRefused(() -> Arena.play(GAME, players, run), name + " has other code now");
  }

  @Test
  void aFingerprintFollowsTheClassesAndNotWhereTheyLie() throws Exception {
    String name = Bots.class.getName().replace('.', '/') + ".class";
    Path jar = folder.resolve("bot.jar");
    Path copy = folder.resolve(name);
    Files.createDirectories(copy.getParent());
    try (InputStream in = Bots.class.getResourceAsStream("Bots.class");
        FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Files.copy(in, copy);
      Files.createDirectories(zip.getPath(name).getParent());
      Files.copy(copy, zip.getPath(name));
    }
    assertThat(codeIn(jar)).isEqualTo(codeIn(folder)).isNotEqualTo(Code.UNKNOWN);
    Files.writeString(copy.resolveSibling("Weights.class"), "new");
    assertThat(codeIn(folder)).isNotEqualTo(codeIn(jar));
  }

  private static String codeIn(Path place) throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {place.toUri().toURL()}, null)) {
      return Code.of(loader.loadClass(Bots.class.getName()));
    }
  }

  @Test
  void aLineThatNoGameCouldFillIsRefusedWithItsPlace() throws IOException {
    Run run = Run.of(20, 1).withCheckpoint(file());
    play(GAME, Run.of(2, 1).withCheckpoint(file()));
    try (RandomAccessFile grown = new RandomAccessFile(file().toFile(), "rw")) {
      grown.setLength(4L * CheckpointLines.LONGEST);
    }
    assertRefused(() -> play(GAME, run), ":14: this line is over 8 MB");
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
            ":15: this is not game 3",
            saved.replaceFirst("\n3 .*", ""),
            ":15: this is not game 3",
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
