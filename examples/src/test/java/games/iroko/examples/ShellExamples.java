package games.iroko.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.cli.Iroko;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the lines of a page's {@code sh} blocks, or else proves that CI does. */
final class ShellExamples {
  private static final String JAR = "apps/cli/target/iroko.jar";
  private static final String PYTHON_EXAMPLES = "apps/python/examples/";
  private static final String SPARK_TEST =
      "apps/spark/src/test/java/games/iroko/spark/SparkSubmitTest.java";

  private final String page;
  private final Path folder;

  /** The lines share the folder, so one can read what an earlier one wrote. */
  ShellExamples(String page, Path folder) {
    this.page = page;
    this.folder = folder;
  }

  /** Runs the command, and the other arguments that a comment offers as {@code # or: a, b}. */
  void run(String line) throws Exception {
    String[] parts = line.strip().split("(^| +)# *", 2);
    if (!parts[0].isEmpty()) {
      command(parts[0]);
    }
    if (parts.length > 1 && parts[1].startsWith("or:")) {
      for (String arguments : parts[1].substring("or:".length()).split(", ")) {
        command(parts[0].split(" ")[0] + " " + arguments.strip());
      }
    }
  }

  private void command(String line) throws Exception {
    List<String> words = Shell.words(line);
    assertThat(line.replaceAll("\"[^\"$`]*\"", ""))
        .as("a line that needs no real shell")
        .doesNotContainPattern("[|&;<>$`'\\\\]");
    switch (words.get(0)) {
      case "./iroko" -> {
        if (words.indexOf("web") == 1) {
          serve(words.subList(1, words.size()));
        } else {
          iroko(line.substring("./iroko".length()));
        }
      }
      case "java" -> program(words);
      case "node" -> {
        if (Shell.hasNode()) {
          program(words);
        }
      }
      case "mvn", "npm", "micromamba", "benchmarks/run" -> assertThatCiRuns(words);
      case "python" -> {
        if (words.get(1).startsWith(PYTHON_EXAMPLES)) {
          assertThatPytestRuns('"' + words.get(1).substring(PYTHON_EXAMPLES.length()) + '"');
        } else {
          assertThatCiRuns(words);
        }
      }
      case "examples/online/start" -> {
        assertThat(Manual.read("examples/online/test/online.test.ts")).contains(words.get(0));
        assertThatCiRuns(List.of("npm", "--prefix", "examples/online", "test"));
      }
      case "spark-submit" -> {
        assertThat(Manual.read(SPARK_TEST)).contains('"' + page + '"', "\"spark-submit \"");
        assertThatCiRuns(List.of("mvn", "verify", "-Pspark"));
      }
      default -> throw new AssertionError(page + ": nothing runs '" + line + "'");
    }
  }

  /** With few games and small searches. */
  private void iroko(String arguments) {
    String small =
        arguments
            .replaceAll("--games \\d{3,}", "--games 20")
            .replaceAll("--counters \\d+", "--counters 8")
            .replaceAll("^ solve whyo$", "solve whyo --seconds 0.5")
            .replaceAll("perfect", "perfect:counters=8:positions=500")
            .replaceAll("expert(:positions=\\d+)?", "expert:positions=500");
    assertThat(Shell.iroko(small, folder)).as(arguments).isNotBlank();
  }

  /** On a free port, and with a stand-in for the page, which the browser tests build and play. */
  private void serve(List<String> arguments) throws Exception {
    Files.writeString(folder.resolve("index.html"), "the page");
    List<String> args = new ArrayList<>(arguments);
    args.addAll(List.of("--port", "0", "--site", folder.toString()));
    PipedInputStream printed = new PipedInputStream(1 << 16);
    PipedOutputStream out = new PipedOutputStream(printed);
    Thread server =
        new Thread(
            () -> Iroko.run(args.toArray(String[]::new), InputStream.nullInputStream(), out, out));
    server.start();
    try {
      String greeting = new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine();
      assertThat(greeting).startsWith("Play at http://127.0.0.1:");
      URI address = URI.create(greeting.split(" ")[2]);
      try (InputStream served = address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        assertThat(served).hasContent("the page");
      }
    } finally {
      server.interrupt();
      server.join();
    }
  }

  /** A file that it names with no folder is put in the scratch folder. */
  private void program(List<String> arguments) throws Exception {
    List<String> command = new ArrayList<>();
    for (String word : arguments) {
      command.add(
          word.equals("java")
              ? Path.of(System.getProperty("java.home"), "bin", "java").toString()
              : word.matches("\\w+\\.txt")
                  ? folder.resolve(word).toString()
                  : word.replace(JAR, currentJar()));
    }
    File output = folder.resolve("output").toFile();
    Process process =
        new ProcessBuilder(command)
            .directory(Manual.ROOT.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output)
            .start();
    try {
      assertThat(process.waitFor(90, TimeUnit.SECONDS)).as("%s ends", arguments).isTrue();
      String printed = Files.readString(output.toPath());
      assertThat(process.exitValue()).as("%s: %s", arguments, printed).isZero();
      assertThat(printed).as("the output of %s", arguments).isNotBlank();
    } finally {
      process.destroyForcibly();
    }
  }

  /** Under {@code mvn test} the jar is missing or stale, so the classes stand in for it. */
  private static String currentJar() {
    boolean packaged =
        Iroko.class.getProtectionDomain().getCodeSource().getLocation().getPath().endsWith(".jar");
    return packaged ? JAR : System.getProperty("java.class.path");
  }

  /** Maven needs no Python, so Python's examples are left to a test that names them. */
  static void assertThatPytestRuns(String example) throws IOException {
    assertThat(Manual.read("apps/python/tests/test_examples.py")).contains(example);
    assertThatCiRuns(List.of("pytest", "apps/python"));
  }

  /** Maven needs no Node either, and the npm package's tests run each example of some pages. */
  static void assertThatThePackagesTestsRun(String page) throws IOException {
    assertThat(Manual.read("apps/js/test/package.test.ts")).contains('"' + page + '"');
    assertThatCiRuns(List.of("npm", "--prefix", "apps/js/test", "test"));
  }

  /** CI may add words, such as flags for a batch run. */
  private static void assertThatCiRuns(List<String> words) throws IOException {
    assertThat(Manual.read(".ci/run").lines().map(Shell::words))
        .as("a line of .ci/run that runs %s", words)
        .anyMatch(line -> line.indexOf(words.get(0)) == 0 && line.containsAll(words));
  }
}
