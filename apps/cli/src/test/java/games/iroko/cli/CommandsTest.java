package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static games.iroko.cli.Ran.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.iroko.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
  @TempDir Path folder;

  /** The totals are those that the C yardstick prints. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "whyo | 100000 | 22227331 | [38937,49248] | [4666082,4933918]",
        "whot | 50000 | 45246748 | [25015,24673] | [5062748,5094067]"
      })
  void simulateGivesTheYardsticksTotals(
      String game, int games, long moves, String wins, String scores) {
    JsonObject result = json("simulate " + game + " --seed 1 --games " + games);
    assertThat(result.get("moves").getAsLong()).isEqualTo(moves);
    assertThat(result.get("wins")).hasToString(wins);
    assertThat(result.get("scoreTotals")).hasToString(scores);
    assertThat(result.keySet()).contains("games", "endings", "seconds", "movesPerSecond");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "simulate whot players=3 --agents easy,medium,random",
        "arena whyo --agents easy,hard,expert:positions=99,memory=1",
        "compare whot whot+classic"
      })
  void threadsNeverChangeAResult(String command) {
    assertThat(json(command + " --games 120 --seed 1 --threads 1"))
        .isEqualTo(json(command + " --games 120 --seed 1 --threads 7"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      simulate whyo --games 200 --seed 1 | 45,135 moves
      perft whyo --depth 5 | whyo: 4,176 sequences of 5 moves
      perft whot --depth 4 --seed 1 --json | "count":281
      perft whyo --depth 1 --from holes=1,0,3,0,0,0,0,0,0,0,0,0+stores=24,20 --json | "count":2
      explain whot --agent hard --from hands=circle-2,star-7/cross-3+top=circle-7 --json | "move":"circle-2","candidates":[{"move":"circle-2","score":65,"upperBound":false,
      explain whot --agent hard --from hands=circle-2,star-7/cross-3+top=circle-7 --json | {"move":"star-7","score":0,"upperBound":false,
      explain whot --agent hard --from hands=circle-2,star-7/cross-3+top=circle-7 --json | ],"positionsExamined":2
      explain whyo murray --agent expert:positions=5000 | Expected line:
      explain whyo --agent easy | chosen at random
      rules whot classic | pick-two=off
      rules whyo --json | "name":"rounds","value":"2"
      arena whyo --agents hard,easy --games 20 --seed 1 --openings 4 --json | "name":"hard","games":20,"wins":20,"draws":0,"losses":0
      compare whyo whyo+murray --games 20 | Every seat plays medium
      simulate whot --games 1 --seed -9223372036854775807 --json | "seed":"-9223372036854775807"
      """)
  void aCommandPrints(String command, String part) {
    assertThat(iroko(command))
        .satisfies(
            ran -> assertThat(ran.status()).isZero(),
            ran -> assertThat(ran.out()).contains(part),
            ran -> assertThat(ran.err()).isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      simulate ludo | 1 | choose whot or whyo
      simulate whot defence=dodge | 1 | choose stack, mix, cancel or none
      simulate whot --agents wise | 1 | choose random,
      simulate whot --agents hard,hard,hard | 1 | has 2 seats
      simulate whot --games 0 | 1 | games must be
      simulate whot --threads 0 | 1 | threads must be
      simulate whot --games 999999999999 --csv no/such/rows.csv | 1 | cannot write no/such/rows.csv
      arena whot --agents hard,easy --games 999999999999 --html no/such/page.html | 1 | cannot write
      compare whot whot+hand=99 --games 999999999999 | 1 | hand must be
      explain whyo --agent hard --from stores=4,4 | 1 | impossible position
      perft whyo --depth -1 | 1 | depth must be
      replay no-such-file.txt | 1 | cannot read no-such-file.txt
      web --site no-such-folder | 1 | there is no page to serve
      simulate whot --games 1,000 | 2 | is not a whole number in range; see iroko simulate --help
      simulate whot --players 3 | 2 | as in players=3
      play | 2 | Missing RULES
      dance | 2 | the commands are
      """)
  void aRefusalIsOneLine(String command, int status, String cause) {
    Ran ran = iroko(command);
    assertThat(ran.status()).isEqualTo(status);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.err()).hasLineCount(1).startsWith("iroko: ").contains(cause);
  }

  @Test
  void eachCsvRowCanBePlayedAgainAlone() throws IOException {
    Path csv = folder.resolve("rows.csv");
    String run = "simulate whot players=3 --agents hard --seed 7 --csv " + csv;
    json(run + " --games 300 --threads 4");
    List<String> rows = Files.readAllLines(csv);
    assertThat(rows)
        .hasSize(301)
        .startsWith("game,length,ending,cut_short,rank_0,rank_1,rank_2,score_0,score_1,score_2");
    json(run + " --games 1 --first-game 123 --overwrite");
    assertThat(Files.readAllLines(csv)).containsExactly(rows.get(0), rows.get(124));
  }

  @Test
  void writtenRecordsReplayToTheSameTotals() {
    Path records = folder.resolve("games.txt");
    JsonObject totals = json("simulate whot draw=forced --seed 1 --games 30 --records " + records);
    assertThat(
            iroko("replay --json " + records)
                .out()
                .lines()
                .mapToLong(
                    line ->
                        JsonParser.parseString(line)
                            .getAsJsonObject()
                            .getAsJsonArray("scores")
                            .get(1)
                            .getAsLong())
                .sum())
        .isEqualTo(totals.getAsJsonArray("scoreTotals").get(1).getAsLong());
  }

  @Test
  void aFailingBotIsReportedAndItsNameStaysTextInThePage() throws IOException {
    Path page = folder.resolve("arena.html");
    Ran ran = iroko("arena whyo --agents <rogue>,easy --games 4 --html " + page);
    assertThat(ran.status()).isZero();
    assertThat(ran.out()).contains("<rogue> forfeited 4 games");
    assertThat(ran.err())
        .contains("game 0 was forfeited by <rogue> in seat 0", "boom", "[Forfeit \"0\"]");
    assertThat(Files.readString(page))
        .contains("&lt;rogue&gt;", "<svg")
        .doesNotContain("<rogue>", "://", "<script");
  }

  @Test
  void ctrlCPrintsTheResultsSoFarAndWritesNoFile() throws InterruptedException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CountDownLatch barShown = new CountDownLatch(1);
    OutputStream err =
        new OutputStream() {
          @Override
          public void write(int character) {
            barShown.countDown();
          }
        };
    Terminal terminal = new Terminal(InputStream.nullInputStream(), out, err, false, true);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
                () ->
                    Iroko.run(
                        Ran.arguments(
                            "arena whot --agents hard,easy --games 999999999999 --html "
                                + folder.resolve("a.html")),
                        terminal,
                        null))
            .whenComplete((code, failure) -> terminal.finish());
    barShown.await();
    terminal.interrupt();
    assertThat(status.join()).isEqualTo(130);
    assertThat(out.toString(StandardCharsets.UTF_8))
        .containsPattern("an arena of [1-9][\\d,]+ games");
    assertThat(folder).isEmptyDirectory();
  }
}
