package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.solver.TableFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Today's code reads what earlier releases wrote, and writes the same for the same games. */
class ReleaseTest {
  private static final Path FIXTURES =
      Path.of(System.getProperty("iroko.root"), "examples/src/test/resources/release-0.1.0");
  private static final Path SECOND = FIXTURES.resolveSibling("release-0.2.0");
  private static final Map<String, Match<?>> GAMES = new TreeMap<>(Release.games());

  static {
    GAMES.putAll(SecondRelease.games());
  }

  private static final Set<String> TIMINGS = Set.of("seconds", "movesPerSecond", "secondsPerMove");

  static Stream<String> games() throws IOException {
    return Stream.concat(namesIn(FIXTURES.resolve("records")), namesIn(SECOND.resolve("records")));
  }

  static Stream<String> commands() throws IOException {
    return namesIn(FIXTURES.resolve("json"));
  }

  @ParameterizedTest
  @MethodSource("games")
  void theSameGameHasTheSameRecord(String name) throws IOException {
    assertThat(asReleased(GAMES.get(name).toRecord())).isEqualTo(read("records", name));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aReleasedRecordShowsEverySeatWhatItDid(String name) throws IOException {
    String record = read("records", name);
    Match<?> match = Match.fromRecord(record);
    assertThat(asReleased(match.toRecord())).isEqualTo(record);
    assertThat(Transcript.of(match).lines())
        .containsExactlyElementsOf(read("transcripts", name).lines().toList());
  }

  @ParameterizedTest
  @MethodSource("games")
  void releasedPositionsViewsAndEventsAreRead(String name) throws IOException {
    List<String[]> lines = read("transcripts", name).lines().map(line -> line.split("\t")).toList();
    Game<?> game = Games.parse(lines.get(0)[1]);
    for (String[] fields : lines) {
      switch (fields[0]) {
        case "rules" -> assertThat(game).hasToString(fields[1]);
        case "position" ->
            assertThat(game.parsePosition(fields[2], Chance.seeded(0))).hasToString(fields[2]);
        case "view" -> {
          View view = Games.parseView(fields[2]);
          assertThat(view).hasToString(fields[2]);
          assertThat(Transcript.legalMoves(view)).isEqualTo(fields[3]);
          assertThat(Transcript.numbers(view.observation())).isEqualTo(fields[4]);
        }
        case "event" -> {
          Event event = game.parseEvent(fields[3]);
          assertThat(event).hasToString(fields[3]);
          assertThat(event.sentence()).isEqualTo(fields[4]);
        }
        default -> assertThat(fields[0]).as("a line with no reader").isIn("outcome", "checksum");
      }
    }
  }

  @Test
  void aSimulationWritesTheSameFiles(@TempDir Path folder) throws IOException {
    Shell.iroko(Release.SIMULATION, folder);
    assertThat(folder.resolve("simulated.csv"))
        .hasSameBinaryContentAs(FIXTURES.resolve("simulated.csv"));
    assertThat(asReleased(Files.readString(folder.resolve("simulated.txt"))))
        .isEqualTo(Files.readString(FIXTURES.resolve("simulated.txt")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"simulate-whot", "arena-whot", "arena-whyo", "arena-expert"})
  void aReleasedCheckpointGivesItsGames(String name, @TempDir Path folder) throws IOException {
    Files.copy(SECOND.resolve("runs/" + name + ".txt"), folder.resolve("run.txt"));
    Shell.iroko(SecondRelease.RUNS.get(name) + " --checkpoint run.txt --csv games.csv", folder);
    assertThat(folder.resolve("games.csv"))
        .hasSameBinaryContentAs(SECOND.resolve("runs/" + name + ".csv"));
  }

  @Test
  void releasedTablesAreReadAndWrittenAlike(@TempDir Path folder) throws IOException {
    assertThat(TableFolder.at(SECOND.resolve("tables")).open().counters()).isEqualTo(4);
    TableFolder.at(folder).build(4);
    for (Path table : Manual.filesUnder(SECOND.resolve("tables").toString(), ".table")) {
      assertThat(folder.resolve(table.getFileName())).hasSameBinaryContentAs(table);
    }
  }

  @Test
  void aReleasedFileOfManyRecordsIsRead() throws IOException {
    Path file = FIXTURES.resolve("simulated.txt");
    StringBuilder written = new StringBuilder();
    try (RecordReader reader = RecordReader.open(file)) {
      for (var next = reader.next(); next.isPresent(); next = reader.next()) {
        written.append(next.get().replay().toRecord());
      }
    }
    assertThat(asReleased(written.toString())).isEqualTo(Files.readString(file));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyReleasedJsonKeyKeepsItsValue(String name) throws IOException {
    assertKept(
        name,
        lines(Files.readString(FIXTURES.resolve("json/" + name + ".jsonl"))),
        lines(Shell.iroko(Release.COMMANDS.get(name) + " --json", FIXTURES)));
  }

  /** Records less what those releases did not write: the end mark, and a brace as an escape. */
  private static String asReleased(String records) {
    return records
        .replace("[EndMark \"*\"]\n", "")
        .replaceAll("(?<=]\n)\n\\*\n|[ \n]\\*(?=\n\n)", "")
        .replace("\\u007b", "{");
  }

  private static void assertKept(String path, JsonElement released, JsonElement today) {
    assertThat(today).as(path).isInstanceOf(released.getClass());
    if (released.isJsonObject()) {
      for (var member : released.getAsJsonObject().entrySet()) {
        String key = member.getKey();
        JsonElement value = today.getAsJsonObject().get(key);
        if (TIMINGS.contains(key)) {
          assertThat(String.valueOf(value)).as("%s.%s", path, key).matches("\\d[-.E\\d]*");
        } else if (key.equals("elo")) {
          // Those releases pulled the ratings together, so their figure is corrected, and not kept.
          JsonObject row = today.getAsJsonObject();
          double low = row.get("eloLow").getAsDouble();
          double high = row.get("eloHigh").getAsDouble();
          assertThat(List.of(value.getAsDouble(), member.getValue().getAsDouble()))
              .as(path)
              .allSatisfy(elo -> assertThat(elo).isStrictlyBetween(low, high));
        } else {
          assertKept(path + "." + key, member.getValue(), value);
        }
      }
    } else if (released.isJsonArray()) {
      List<JsonElement> items = released.getAsJsonArray().asList();
      List<JsonElement> kept = today.getAsJsonArray().asList();
      if (path.matches("rules-.*\\.(options|agents)")) {
        List<JsonElement> names = items.stream().map(ReleaseTest::name).toList();
        kept = kept.stream().filter(item -> names.contains(name(item))).distinct().toList();
      }
      assertThat(kept).as(path).hasSameSizeAs(items);
      for (int i = 0; i < items.size(); i++) {
        assertKept(path + "[" + i + "]", items.get(i), kept.get(i));
      }
    } else {
      // As text, since a typed client that reads 1 may refuse 1.0.
      assertThat(today).as(path).hasToString(released.toString());
    }
  }

  private static JsonElement name(JsonElement item) {
    return item.isJsonObject() ? item.getAsJsonObject().get("name") : item;
  }

  private static JsonArray lines(String output) {
    JsonArray lines = new JsonArray();
    output.lines().map(JsonParser::parseString).forEach(lines::add);
    return lines;
  }

  private static String read(String folder, String name) throws IOException {
    Path file = Path.of(folder, name + ".txt");
    return Files.readString(
        (Files.exists(FIXTURES.resolve(file)) ? FIXTURES : SECOND).resolve(file));
  }

  private static Stream<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString().split("\\.")[0])
          .sorted()
          .toList()
          .stream();
    }
  }
}
