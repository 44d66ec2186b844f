package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static games.iroko.cli.Ran.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareTest {
  private static final String BOTH = "compare whot whot+defence=cancel";

  @TempDir Path folder;

  private List<String[]> rows(String rules) throws IOException {
    Path csv = folder.resolve("rows.csv");
    json("simulate " + rules + " --agents medium --games 500 --seed 3 --overwrite --csv " + csv);
    return Files.readAllLines(csv).stream().skip(1).map(row -> row.split(",")).toList();
  }

  @Test
  void theDifferenceIsThatOfTheRowsOfTwoSimulations() throws IOException {
    List<String[]> first = rows("whot");
    List<String[]> later = rows("whot+defence=cancel");
    int[] more =
        IntStream.range(0, 500)
            .map(i -> Integer.parseInt(later.get(i)[1]) - Integer.parseInt(first.get(i)[1]))
            .toArray();
    double mean = IntStream.of(more).sum() / 500.0;
    double variance = IntStream.of(more).mapToDouble(d -> (d - mean) * (d - mean)).sum() / 499;

    String run = BOTH + " --games 500 --seed 3";
    JsonObject result = json(run + " --threads 3");
    JsonObject paired = result.getAsJsonArray("differences").get(0).getAsJsonObject();
    JsonObject length = paired.getAsJsonObject("length");
    assertThat(length.get("difference").getAsDouble()).isEqualTo(mean);
    assertThat(length.get("high").getAsDouble())
        .isCloseTo(mean + 1.96473 * Math.sqrt(variance / 500), within(1e-3));
    assertThat(paired.getAsJsonObject("seat0Share").get("difference").getAsDouble())
        .isEqualTo((wins(later) - wins(first)) / 500.0);
    assertThat(json(run + " --threads 1")).isEqualTo(result);
    assertThat(iroko(run).out())
        .containsPattern("whot defence=cancel +500 +-[\\d.]+ \\(-[\\d.]+ to -[\\d.]+\\)");
  }

  private static int wins(List<String[]> rows) {
    return (int) rows.stream().filter(row -> row[4].equals("1") && !row[5].equals("1")).count();
  }

  @Test
  void anIntervalThatIsWithheldHasNoEnds() {
    assertThat(
            json("compare whyo whyo+murray --agents hard --games 50").get("differences").toString())
        .contains("\"low\":null,\"high\":null,\"withheld\":true");
  }

  @Test
  void aKilledRunGoesOnToTheSameReport() throws Exception {
    String run = BOTH + " --agents expert:positions=2000 --games 60";
    String kept = run + " --checkpoint " + folder.resolve("run.txt");
    Process process =
        Ran.process(kept + " --threads 1")
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    while (process.isAlive() && folder.resolve("run.txt.2").toFile().length() < 600) {
      Thread.sleep(2);
    }
    process.destroyForcibly().waitFor();
    JsonObject resumed = json(kept);
    String seed = "";
    for (JsonElement variant : resumed.getAsJsonArray("variants")) {
      assertThat(variant.getAsJsonObject().get("resumed").getAsInt()).isPositive();
      variant.getAsJsonObject().addProperty("resumed", 0);
      seed = variant.getAsJsonObject().get("seed").getAsString();
    }
    assertThat(resumed).isEqualTo(json(run + " --seed " + seed));
  }

  @Test
  void aCheckpointOfOtherRulesIsRefusedBeforeAnyGame() throws IOException {
    Path file = folder.resolve("run.txt");
    String flags = " --checkpoint " + file + " --html " + folder.resolve("page.html");
    json(BOTH + " --games 10" + flags);
    json(BOTH + " --games 20" + flags);
    String before = Files.readString(file);
    Ran ran = iroko("compare whot whot+classic --games 30" + flags);
    assertThat(ran.status()).isOne();
    assertThat(ran.err()).contains("run.txt.2:2: this is the checkpoint of a run with rules");
    assertThat(file).hasContent(before);
    assertThat(iroko(BOTH + " --checkpoint " + file + " --overwrite --html " + file + ".2").err())
        .contains("--checkpoint and --html both name");
  }
}
