package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static games.iroko.cli.Ran.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LongRunsTest {
  @TempDir Path folder;

  @Test
  void anArenasRowsNameItsPlayersAndADealCanBePlayedAgain() throws IOException {
    Path csv = folder.resolve("rows.csv");
    Path records = folder.resolve("games.txt");
    String run = "arena whot players=4 --agents =sum,hard,easy,hard --seed 1 --csv " + csv;
    json(run + " --games 40 --records " + records);
    List<String> rows = Files.readAllLines(csv);
    assertThat(rows).hasSize(41);
    assertThat(rows.get(0)).endsWith("score_3,player_0,player_1,player_2,player_3");
    assertThat(rows.get(1)).contains(",'=sum,", "hard#2");
    assertThat(iroko("replay --json " + records).out())
        .hasLineCount(40)
        .contains("\"Players\":\"=sum,");
    json(run + " --games 4 --first-game 20 --overwrite");
    assertThat(Files.readAllLines(csv).subList(1, 5)).isEqualTo(rows.subList(21, 25));
    assertThat(folder.toFile().list()).containsOnly("rows.csv", "games.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "arena whyo rounds=1 --agents hard,medium --sprt -5,80.5 --seed -4 --first-game 10",
        "arena whyo --agents hard,medium --games 10",
        "simulate whot players=3 --agents hard,mute,easy --games 7 --on-fault leave --openings 3 --move-limit 600000"
      })
  void aResultHoldsTheArgumentsThatRepeatIt(String command) {
    JsonObject result = json(command);
    assertThat(result.keySet()).contains("version", "openings", "warnings");
    assertThat(
            json(
                result.getAsJsonArray("arguments").asList().stream()
                    .map(word -> word.getAsString().replace(' ', '+'))
                    .collect(Collectors.joining(" "))))
        .isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(strings = {"arena whot", "simulate whot", "compare whot whyo"})
  void aRunWithNoSeedDrawsOneAndPrintsTheCommandThatRepeatsIt(String command) {
    String run = command + " --agents hard,easy --games 20";
    String out = iroko(run).out();
    String again = out.substring(out.indexOf(": iroko ") + ": iroko ".length()).strip();
    assertThat(again).startsWith(run + " --seed ");
    assertThat(iroko(run).out()).doesNotContain(again);
    String times = "(?m) +[\\d.]+$|, in .*";
    assertThat(iroko(again).out().replaceAll(times, "")).isEqualTo(out.replaceAll(times, ""));
  }

  @Test
  void anArenaPlaysWholeDealsOrUntilItsTestIsDecided() {
    assertThat(json("arena whot --agents random,easy,medium,hard").get("games").getAsInt())
        .isEqualTo(996);
    JsonObject tested = json("arena whot --agents hard,medium --sprt 0,3 --seed 1");
    assertThat(tested.get("games").getAsInt()).isGreaterThan(1000);
    assertThat(tested.getAsJsonObject("sprt").get("verdict").getAsString()).isEqualTo("H1");
  }

  @Test
  void storedGamesAreReportedAndWrittenWithoutPlaying() throws IOException {
    Path rows = folder.resolve("rows.csv");
    String run = "simulate whot --checkpoint " + folder.resolve("run.txt");
    json(run + " --games 1200");
    assertThat(json(run + " --stored-only --csv " + rows).get("resumed").getAsInt())
        .isEqualTo(1200);
    assertThat(Files.readAllLines(rows)).hasSize(1201);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      simulate whyo --agents hard --games 100 | (no interval)
      compare whyo whyo+murray --agents hard --games 100 | Warning: whyo: Games repeat: 200 rounds
      arena whyo --agents hard,mute --games 20 | at least
      arena whyo --agents hard,mute --games 20 --json | "eloHigh":null,"eloBound":"at-least"
      arena whyo --agents hard,mute --games 20 --json | "elo":null
      arena whot players=4 --agents hard,easy --games 20 | not how often it wins
      arena whot --agents hard,random --sprt 0,50 | SPRT: H1, the lead of hard is more than 0 Elo
      arena whot --agents hard,easy --sprt 0,1 --games 20 --json | "sprt":{"verdict":null
      """)
  void aResultSaysHowFarToTrustIt(String command, String part) {
    Ran ran = iroko(command + " --seed 1");
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).contains(part);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--sprt 5 | --sprt takes two Elo values",
        "--sprt 5,0 | the lower first",
        "--stored-only | needs the --checkpoint",
        "--move-limit 0 | the move limit must be",
        "--first-game 3 | from a multiple of it",
        "--checkpoint no/such/run.txt | cannot keep a checkpoint in no/such/run.txt",
        "--checkpoint no/a.txt --csv no/../no/a.txt | --csv and --checkpoint both name"
      })
  void aRefusalIsOneLine(String flags, String cause) {
    Ran ran = iroko("arena whot --agents hard,easy " + flags);
    assertThat(ran.status()).isOne();
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).hasLineCount(1).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @DisabledOnOs(OS.WINDOWS)
  void aProcessThatIsEndedGoesOnFromItsCheckpoint(boolean forcibly) throws Exception {
    Path checkpoint = folder.resolve("run.txt");
    String run = "arena whot players=4 --agents hard,easy --csv " + folder.resolve("rows.csv");
    Process process =
        Ran.process(run + " --games 999999998 --threads 1 --checkpoint " + checkpoint)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    while (process.isAlive() && checkpoint.toFile().length() < 5000) {
      Thread.sleep(10);
    }
    if (forcibly) {
      process.destroyForcibly();
    } else {
      process.destroy();
    }
    process.waitFor();
    int saved = Files.readAllLines(checkpoint).size() - 11;
    assertThat(saved).isPositive();
    if (!forcibly) {
      assertThat(Files.readAllLines(folder.resolve("rows.partial.csv"))).hasSize(1 + saved / 2 * 2);
    }
    run += " --games " + (saved + 100);
    JsonObject resumed = json(run + " --checkpoint " + checkpoint);
    String rows = Files.readString(folder.resolve("rows.csv"));
    JsonObject fresh = json(run + " --overwrite --seed " + resumed.get("seed").getAsString());
    assertThat(resumed.remove("resumed").getAsInt()).isBetween(saved - 1, saved);
    assertThat(resumed.remove("notes").toString()).contains("read back");
    fresh.remove("resumed");
    fresh.remove("notes");
    assertThat(resumed).isEqualTo(fresh);
    assertThat(folder.resolve("rows.csv")).hasContent(rows);
  }
}
