package games.iroko.core.arena;

import static games.iroko.core.arena.Bots.GAME;
import static games.iroko.core.arena.Bots.named;
import static games.iroko.pebbles.Values.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a checkpoint holds, and what a run says of it. */
class StoredGamesTest {
  private static final Game<?> SHORT = Games.parse("pebbles heap=4");

  @TempDir Path folder;

  private Path file() {
    return folder.resolve("run.txt");
  }

  private Run run(long games) {
    return Run.of(games, 1).withThreads(1).withCheckpoint(file());
  }

  /** Puts a game with a true checksum in the place of a checkpoint's only one. */
  private Tally storedAs(String game) throws IOException {
    Simulation.play(SHORT, named("random"), run(1));
    CRC32 sum = new CRC32();
    sum.update(game.getBytes(UTF_8));
    Files.writeString(
        file(),
        Files.readString(file())
            .replaceFirst("\n0 .*", "\n" + game + " " + Long.toHexString(sum.getValue())));
    return Simulation.play(SHORT, named("random"), run(1).storedOnly());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 20",
        "0 20 -1  0",
        "0 2 -1 ",
        "0 22 -1 ",
        "0 p0 -1 ",
        "0 /20 -1 ",
        "0 2 2 ",
        "0 20 x ",
        "0 20 -1 5,",
        "0 2 0  0 ! !"
      })
  void aLineThatIsWholeButNoGameIsRefused(String game) {
    assertRefused(() -> storedAs(game), "run.txt:12: this is not game 0");
  }

  @Test
  void aStoredForfeitKeepsItsReasonAndTrace() throws IOException {
    Tally tally = storedAs("0 2 1  1 bGF0ZQ== aGVyZQ==");
    assertThat(tally.wins()).containsExactly(1L, 0L);
    assertThat(tally.forfeits().get(0).data())
        .contains(entry("game", 0L), entry("reason", "late"), entry("stackTrace", "here"));
    assertThat(Match.fromRecord(tally.forfeits().get(0).record()).tag("Fault")).contains("late");
    assertThat(tally.warnings())
        .containsExactly("random in seat 1 forfeited 1 game, and every score counts that as play.");
    assertThat(tally.notes()).containsExactly("Games read back from the checkpoint: 1.");
    assertThat(tally.plus(Simulation.play(SHORT, named("random"), Run.of(5, 2))).resumed())
        .isEqualTo(1);
  }

  @Test
  void aLaterPartOfARunIsKeptUnderItsOwnNumbersAndTerms() throws IOException {
    Run run =
        run(20)
            .withFirstGame(100)
            .withOpenings(2)
            .withOnFault(Run.OnFault.LEAVE)
            .withMoveLimit(Duration.ofMinutes(1));
    Simulation.play(GAME, named("greedy:best=50"), run);
    assertThat(Files.readAllLines(file()))
        .containsSequence(
            "openings 2", "on-fault leave", "move-limit 60000", "seed 1", "first-game 100");
    assertThat(Simulation.play(GAME, named("greedy:best=50"), run).resumed()).isEqualTo(20);
    assertThat(Run.of(20, 5).withCheckpoint(file()).openings()).hasValue(2);
    assertThat(Run.of(20).withOpenings(0).withCheckpoint(file()).openings()).hasValue(0);
    List<Player<View>> changed =
        List.of(Player.ofPolicy("greedy:best=50", 100, () -> (heap, action) -> 0));
    assertRefused(() -> Simulation.play(GAME, changed, run), "now moves otherwise in game 119");
    Files.writeString(
        file(), Files.readString(file()).replace("\n103 ", "\n103 0").replace("\n", "\r\n"));
    assertRefused(
        () -> Simulation.play(GAME, named("greedy:best=50"), run), ":15: this is not game 103");
  }

  @ParameterizedTest
  @CsvSource({"5, 5", "40, 9", "200, 26"})
  void anEighthOfTheStoredDealsIsCheckedButAtLeastEight(int deals, int checked) {
    List<Double> shares = new ArrayList<>();
    Run run = run(2L * deals).withReadiness((step, share) -> shares.add(share));
    Arena.play(GAME, named("random", "greedy"), run);
    Arena.play(GAME, named("random", "greedy"), run);
    assertThat(shares).hasSize(2 * checked).startsWith(0.5 / checked).endsWith(1.0);
  }

  @Test
  void aCancelledRunLeavesItsCheckpointWithoutGames() {
    Run run = run(10);
    assertThat(
            Arena.play(GAME, named("random", "greedy"), run.cancelledWhen(() -> true))
                .rows()
                .get(0)
                .score()
                .value())
        .isZero();
    assertRefused(
        () -> Arena.play(GAME, named("random", "greedy"), run.storedOnly()), "holds no games yet");
    assertRefused(() -> Run.of(1, 1).storedOnly(), "only a run with a checkpoint");
    Run lost = Run.of(1, 1).withCheckpoint(folder.resolve("no/run.txt"));
    assertThatThrownBy(() -> Simulation.play(GAME, named("random"), lost))
        .hasMessageStartingWith("cannot keep a checkpoint in");
    assertThatThrownBy(() -> Simulation.play(GAME, named("random"), lost.storedOnly()))
        .hasMessageStartingWith("cannot read");
  }

  @Test
  void aCheckpointKnowsTheFilesThatItsRunWrote() throws IOException {
    Path output = Files.writeString(folder.resolve("games.csv"), "abc");
    assertThat(Receipts.has(file(), output)).isFalse();
    Simulation.play(GAME, named("random"), run(3));
    assertThat(Receipts.has(file(), output)).isFalse();
    Receipts.add(file(), output);
    assertThat(Files.readAllLines(file()))
        .endsWith("wrote ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assertThat(Simulation.play(GAME, named("random"), run(5)).resumed()).isEqualTo(3);
    assertThat(Receipts.has(file(), output)).isTrue();
    Files.writeString(output, "abd");
    Files.writeString(file(), Files.readString(file()) + "5 01");
    Receipts.add(file(), output);
    assertThat(Files.readString(file()))
        .as("a line that is cut short stays last")
        .endsWith("\n5 01");
    assertThat(Receipts.has(file(), output)).isFalse();
  }
}
