package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private static final String FIXTURES = "src/test/resources/records/";

  @TempDir Path folder;

  /** Released records must open for ever, so neither file ever changes. */
  @Test
  void recordsOfFormat1Open() throws IOException {
    List<String> actual =
        iroko("replay --json " + FIXTURES + "format-1.txt").out().lines().toList();
    List<String> expected = Files.readAllLines(Path.of(FIXTURES + "format-1.jsonl"));
    assertThat(actual).hasSameSizeAs(expected);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(JsonParser.parseString(actual.get(i)).getAsJsonObject().asMap())
          .containsAllEntriesOf(JsonParser.parseString(expected.get(i)).getAsJsonObject().asMap());
    }
  }

  @Test
  void aSeatSeesOnlyItsViewAndEvents() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("game.txt"),
            "[Rules \"whot\"]\n[Seed \"987654\"]\n[Position \"hands=star-1/cross-3 top=circle-7\"]\nMarket, market");
    assertThat(Ran.json("replay --seat 1 " + file).keySet())
        .containsExactly("view", "events", "data");
    assertThat(Ran.json("replay --seat 1 " + file).get("data").toString())
        .contains("\"handSizes\":[2,2]", "\"kind\":\"draw\"")
        .doesNotContain("star-1", "987654");
    assertThat(iroko("replay --seat 1 " + file).out())
        .contains("Seat 0 drew a card.", "cross-3")
        .doesNotContain("star-1", "987654");
    assertThat(iroko("replay --seat 2 " + file).err()).contains("--seat must be");
  }

  @Test
  void recordsAfterAFaultyOneAreStillRead() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("games.txt"),
            "[Rules \"whot\"]\n[Seed \"1\"]\nCross 4\n[Rules \"whyo\"]\na");
    Ran ran = iroko("replay " + file);
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err())
        .contains("games.txt:3: move 1: 'Cross 4' is not a card; crosses are", "legal moves:");
    assertThat(ran.out()).hasLineCount(1).contains("games.txt:4: whyo after 1 move,");
  }
}
