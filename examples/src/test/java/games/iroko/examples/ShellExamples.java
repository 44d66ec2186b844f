package games.iroko.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.cli.Iroko;
import java.io.BufferedReader;
import java.io.File;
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

/**
 * Runs the lines of a page's {@code sh} blocks. Those that need more than Maven has are left to CI,
 * which fails at its end unless each of them has run and succeeded.
 */
final class ShellExamples {
  private static final String JAR = "apps/cli/target/iroko.jar";
  private static final String SPARK_TEST =
      "apps/spark/src/test/java/games/iroko/spark/SparkSubmitTest.java";

  private final String page;
  private final Path folder;
  private final List<String> leftToCi = new ArrayList<>();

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
      case "mvn", "npm", "micromamba", "python", "benchmarks/run" -> leaveToCi(line);
      case "examples/online/start" -> {
        StringBuilder tests = new StringBuilder();
        for (Path test : Manual.filesUnder("examples/online/test", ".ts")) {
          tests.append(Files.readString(test));
        }
        assertThat(tests).contains(words);
        leaveToCi("npm --prefix examples/online test");
      }
      case "spark-submit" -> {
        assertThat(Manual.read(SPARK_TEST)).contains('"' + page + '"', "\"spark-submit \"");
        leaveToCi("mvn verify");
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

  void leaveToCi(String command) {
    leftToCi.add(command);
  }

  /** The commands that CI must run for this page. */
  List<String> leftToCi() {
    return leftToCi;
  }
}
