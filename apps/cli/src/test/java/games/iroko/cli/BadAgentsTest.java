package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static games.iroko.cli.Ran.json;
import static games.iroko.cli.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadAgentsTest {
  @ParameterizedTest
  @ValueSource(strings = {"mute", "unborn", "glutton"})
  void theHumanPlaysOnWhateverABotThrows(String bot) {
    Ran ran = typing("", "play whyo --agents " + bot + ",human");
    assertThat(ran.status()).isZero();
    assertThat(ran.err()).contains("failed");
    assertThat(ran.out()).containsSubsequence("sowed", "You> ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mute", "unborn", "<rogue>"})
  void explainNamesABotThatFailsInOneLine(String bot) {
    Ran ran = iroko("explain whyo --agent " + bot);
    assertThat(ran.status()).isOne();
    assertThat(ran.err()).hasLineCount(1).startsWith("iroko: " + bot + " failed: ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"play whyo", "arena whyo", "simulate whot", "compare whot whyo"})
  void aPlayerThatCannotGetReadyEndsTheCommand(String command) {
    Ran ran = iroko(command + " --agents unready,hard");
    assertThat(ran.status()).isOne();
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).hasLineCount(1).contains("unready cannot get ready", "no model");
  }

  @Test
  void aBotThatPrintsAndExitsFailsTheRunButSpoilsNoOutput(@TempDir Path folder) throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        Ran.process("arena whyo --agents quitter,hard --threads 1 --json --csv games.csv")
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    assertThat(process.waitFor()).isOne();
    int games =
        JsonParser.parseString(Files.readString(out)).getAsJsonObject().get("games").getAsInt();
    assertThat(games).isPositive();
    assertThat(Files.readAllLines(folder.resolve("games.partial.csv"))).hasSize(1 + games);
    assertThat(Files.readString(err))
        .contains("thinking", "System.exit was called by games.iroko.cli.Rogue", "stopped after");
  }

  @Test
  void scoresThatAreNoNumbersCanBeShown() {
    assertThat(typing("why", "play whyo --agents absurd,human").out()).contains("NaN");
    assertThat(json("explain whyo --agent absurd").getAsJsonArray("candidates")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"arena whyo", "arena whot players=4", "simulate whot", "compare whot whyo"})
  void noRunBreaksOnAbsurdFiguresOrAnExceptionWithNoMessage(String command) {
    Ran ran = iroko(command + " --agents absurd,mute --games 4");
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).containsPattern("Warning: .*mute.* forfeited");
    assertThat(ran.err()).contains("Rogue$Mute", "    at games.iroko.cli.Rogue");
    assertThat(json(command + " --agents absurd,unborn --games 4").getAsJsonArray("warnings"))
        .isNotEmpty();
  }

  @Test
  void aRunThatEndsEarlyStillReportsAndKeepsItsGames(@TempDir Path folder) throws IOException {
    Path csv = Files.writeString(folder.resolve("games.csv"), "old");
    Ran starved = iroko("arena whot --agents hard,easy,glutton --overwrite --csv " + csv);
    assertThat(starved.status()).isOne();
    assertThat(starved.out()).contains("an arena of 2 games");
    assertThat(starved.err())
        .contains("out of memory in game 2, on the turn of glutton", "games.partial.csv");
    Ran stopped =
        iroko("arena whot --agents hard,easy,<rogue> --on-fault stop --overwrite --csv " + csv);
    assertThat(stopped.status()).isOne();
    assertThat(stopped.out()).contains("an arena of 3 games", "(1 forfeited)");
    assertThat(csv).hasContent("old");
    assertThat(Files.readAllLines(folder.resolve("games.partial.csv"))).hasSize(3);
    assertThat(Files.readAllLines(folder.resolve("games.partial-2.csv"))).hasSize(4);
  }
}
