package games.iroko.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.cli.Iroko;
import games.iroko.cli.report.CsvRows;
import games.iroko.cli.run.Exports;
import games.iroko.cli.run.Plan;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparkClusterTest {
  @TempDir Path folder;

  /** Two threads, and two attempts at each task. */
  private static SparkCluster cluster(Class<?> serializer) {
    return new SparkCluster(
        new SparkConf()
            .setMaster("local[2,2]")
            .setAppName("test")
            .set("spark.serializer", serializer.getName())
            .set("spark.iroko.tasks", "5")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1")
            .set("spark.ui.enabled", "false"));
  }

  @BeforeEach
  void forgetFailures() {
    Flaky.FAILURES.set(0);
  }

  @ParameterizedTest
  @ValueSource(classes = {JavaSerializer.class, KryoSerializer.class})
  void aSimulationGivesTheSingleMachineResultThoughATaskFails(Class<?> serializer) {
    Plan plan =
        new Plan(
            "whot players=3",
            "flaky,easy,random",
            2003,
            -5,
            17,
            null,
            null,
            Run.OnFault.FORFEIT,
            null);
    assertThat(cluster(serializer).simulate(plan, Exports.NONE))
        .usingRecursiveComparison()
        .isEqualTo(plan.simulate());
    assertThat(Flaky.FAILURES).hasValue(1);
  }

  @ParameterizedTest
  @ValueSource(classes = {JavaSerializer.class, KryoSerializer.class})
  void anArenaGivesTheSingleMachineResultThoughATaskFails(Class<?> serializer) {
    Plan plan =
        new Plan(
            "whyo",
            "flaky,medium,expert:positions=100",
            500,
            9,
            0,
            null,
            6,
            Run.OnFault.LEAVE,
            null);
    assertThat(cluster(serializer).arena(plan, Exports.NONE))
        .usingRecursiveComparison()
        .ignoringFields("ledgers.nanos")
        .isEqualTo(plan.arena());
    assertThat(Flaky.FAILURES).hasValue(1);
  }

  @Test
  void partFilesHoldWhatOneMachineWrites() throws IOException {
    Path csv = folder.resolve("one.csv");
    Path records = folder.resolve("one.txt");
    String[] arguments = {
      "arena",
      "whot players=4 hand=2",
      "--agents",
      "hard,easy",
      "--games",
      "10100",
      "--seed",
      "1",
      "--csv",
      csv.toString(),
      "--records",
      records.toString()
    };
    OutputStream none = OutputStream.nullOutputStream();
    assertThat(Iroko.run(arguments, InputStream.nullInputStream(), none, none)).isZero();

    Plan plan =
        new Plan(arguments[1], arguments[3], 10_100, 1, 0, null, null, Run.OnFault.FORFEIT, null);
    Exports exports =
        new Exports(folder.resolve("rows").toUri().toString(), folder.resolve("games").toString());
    assertThat(cluster(KryoSerializer.class).arena(plan, exports).games()).isEqualTo(10_100);
    String header = CsvRows.header(4, true);
    assertThat(parts("rows")).hasSize(5).allMatch(part -> part.lastIndexOf(header) == 0);
    assertThat(csv).hasContent(header + String.join("", parts("rows")).replace(header, ""));
    assertThat(records).hasContent(String.join("", parts("games")));
    assertThatThrownBy(() -> cluster(KryoSerializer.class).arena(plan, exports))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("it exists");
  }

  private List<String> parts(String name) throws IOException {
    List<String> parts = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve(name))) {
      for (Path file :
          files
              .filter(each -> each.getFileName().toString().startsWith("part-"))
              .sorted()
              .toList()) {
        parts.add(Files.readString(file));
      }
    }
    return parts;
  }
}
