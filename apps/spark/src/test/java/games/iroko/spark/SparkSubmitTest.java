package games.iroko.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.cli.Iroko;
import games.iroko.core.agent.Player;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's jobs through Spark's own launcher, with few games and a local master. */
class SparkSubmitTest {
  private static final Path ROOT = Path.of(System.getProperty("iroko.root"));
  private static final String JAR = "iroko-spark.jar";

  @TempDir Path folder;

  static Stream<String> examples() throws IOException {
    return jobsIn("docs/research.md");
  }

  private static Stream<String> jobsIn(String page) throws IOException {
    return Files.readAllLines(ROOT.resolve(page)).stream()
        .filter(line -> line.startsWith("spark-submit "));
  }

  private static List<String> words(String line) {
    return List.of(
        line.replaceAll("--master \\S+", "--master local[2]")
            .replaceAll("--games \\d{3,}", "--games 20")
            .replaceAll("expert(:positions=\\d+)?", "expert:positions=500")
            .split(" +"));
  }

  @Test
  void theManualsNetworkReachesTheExecutors() throws Exception {
    Path classes = folder.resolve("classes");
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(Player.Provider.class.getName()), "games.iroko.examples.Network");
    Path source = ROOT.resolve("examples/src/main/java/games/iroko/examples/Network.java");
    tool("javac", "-proc:none", "-d", classes.toString(), source.toString());
    tool("jar", "cf", folder.resolve("network.jar").toString(), "-C", classes.toString(), ".");
    Files.copy(ROOT.resolve("examples/weights.txt"), folder.resolve("weights.txt"));
    List<String> words = words(jobsIn("docs/opponents.md").findFirst().orElseThrow());
    int jar = words.indexOf(JAR);
    assertThat(submit(words.subList(1, jar), words.subList(jar + 1, words.size()), 0))
        .contains("\"name\":\"network:weights=weights.txt\",\"games\":20", "\"forfeits\":[]");
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  @Test
  void compareIsRefusedAndNotPlayedOnTheDriver() throws Exception {
    assertThat(submit(List.of("--master", "local[2]"), List.of("compare", "whot", "whyo"), 1))
        .isEmpty();
    assertThat(folder.resolve("err")).content().contains("run compare on one machine");
  }

  @ParameterizedTest
  @MethodSource("examples")
  void theManualsJobPrintsWhatOneMachineDoes(String line) throws Exception {
    List<String> words = words(line);
    int jar = words.indexOf("apps/spark/target/" + JAR);
    assertThat(jar).as("the place of the job's jar").isPositive();
    assertThat(Files.readString(ROOT.resolve("apps/spark/pom.xml")))
        .contains("/" + JAR + "<", "<mainClass>" + SparkCluster.class.getName() + "<");
    List<String> arguments = words.subList(jar + 1, words.size());

    ByteArrayOutputStream alone = new ByteArrayOutputStream();
    Iroko.run(arguments.toArray(String[]::new), InputStream.nullInputStream(), alone, alone);
    assertThat(untimed(submit(words.subList(1, jar), arguments, 0)))
        .isEqualTo(untimed(alone.toString(UTF_8)));
  }

  /** The jar is built after the tests, so the job comes from the class path. */
  private String submit(List<String> options, List<String> arguments, int status) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.startsWith("--add-opens"))
        .forEach(command::add);
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.add("org.apache.spark.deploy.SparkSubmit");
    command.addAll(options);
    for (String setting :
        List.of("driver.host=127.0.0.1", "driver.bindAddress=127.0.0.1", "ui.enabled=false")) {
      command.addAll(List.of("--conf", "spark." + setting));
    }
    command.addAll(List.of("--class", SparkCluster.class.getName(), "spark-internal"));
    command.addAll(arguments);
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(90, TimeUnit.SECONDS)).as("the job ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(err)).isEqualTo(status);
      return Files.readString(out);
    } finally {
      process.destroyForcibly();
    }
  }

  private static String untimed(String json) {
    return json.replaceAll("\"(seconds|movesPerSecond|secondsPerMove)\":[-.E\\d]+", "");
  }
}
