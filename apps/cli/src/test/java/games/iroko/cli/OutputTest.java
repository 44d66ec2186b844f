package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a command writes is lost, or harms a terminal. */
class OutputTest {
  private static final String VOIDS =
      "[Rules \"whyo rounds=1 quiet-limit=10000\"]\n[Position \"holes=0,4,3,2,1,6,0,4,3,2,1,6 stores=16,0\"]\n";

  @TempDir Path folder;

  /** In a JVM of its own, with a small heap. */
  private ProcessBuilder process(String command) {
    List<String> words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-cp",
                System.getProperty("java.class.path"),
                Iroko.class.getName()));
    words.addAll(List.of(Ran.arguments(command)));
    return new ProcessBuilder(words).redirectError(folder.resolve("err").toFile());
  }

  @ParameterizedTest
  @CsvSource({
    "Linux,xterm,,true",
    "Linux,xterm,1,false",
    "Linux,dumb,,false",
    "Windows 10,,,false"
  })
  void colourIsOnlyForATerminalThatWantsIt(String system, String term, String no, boolean coloured)
      throws Exception {
    ProcessBuilder command = process("--help");
    command.command().addAll(1, List.of("-Diroko.terminal.out=true", "-Dos.name=" + system));
    command.environment().clear();
    command.environment().put("TERM", term == null ? "" : term);
    command.environment().put("NO_COLOR", no == null ? "" : no);
    command.environment().values().removeIf(String::isEmpty);
    assertThat(output(command))
        .contains("Usage")
        .matches(out -> out.contains("\u001b") == coloured);
  }

  private static String output(ProcessBuilder command) throws IOException {
    return new String(command.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Test
  void theProgramItselfReadsIrokoClasspath() throws Exception {
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(folder.resolve("a.jar")))) {
      jar.putNextEntry(new JarEntry("META-INF/services/games.iroko.core.Game$Provider"));
      jar.write("my.MissingGame".getBytes(StandardCharsets.UTF_8));
    }
    ProcessBuilder command = process("rules whyo").redirectErrorStream(true);
    command.environment().put("IROKO_CLASSPATH", "nowhere" + File.pathSeparator + folder + "/*");
    assertThat(output(command).lines())
        .satisfiesExactly(
            line -> assertThat(line).endsWith("names nowhere, which does not exist"),
            line -> assertThat(line).contains("cannot load a game", "my.MissingGame"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void aShortRecordOpensInEveryCommonEncoding(Charset charset) throws IOException {
    for (String name : List.of("Ékpo’s", "€5", "a\u00a0b", "\u1eb9")) {
      if (charset.newEncoder().canEncode(name)) {
        String text = "[Rules \"whyo\"]\n[Event \"" + name + "\"]\n\nb k f\n";
        Path file = Files.writeString(folder.resolve("game.txt"), text, charset);
        assertThat(Ran.json("replay " + file).getAsJsonObject("tags").get("Event").getAsString())
            .isEqualTo(name);
        assertThat(Ran.typing("save " + file + "\nyes", "play --resume " + file).out())
            .contains("Saved.");
      }
    }
  }

  @Test
  void standardOutputIsAddedToAndNeverReplaced() throws Exception {
    Path log = Files.writeString(folder.resolve("log.txt"), "earlier\n");
    ProcessBuilder command = process("simulate whyo --games 1 --csv /dev/stdout");
    assertThat(
            command
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start()
                .waitFor())
        .isZero();
    assertThat(log).content().startsWith("earlier\ngame,length").contains("whyo: 1 game");
    assertThat(command.redirectOutput(log.toFile()).start().waitFor()).isZero();
    assertThat(log).content().startsWith("game,length").contains("whyo: 1 game");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rules whyo", "play whyo rounds=99 --agents expert"})
  void aFailedWriteEndsTheCommandAsAFailure(String command) {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(Iroko.run(Ran.arguments(command), InputStream.nullInputStream(), full, err))
        .isEqualTo(1);
    assertThat(err.toString(StandardCharsets.UTF_8))
        .contains("cannot write standard output: No space left");
  }

  @Test
  void aDanglingLinkIsFollowedAndCountsAsItsTarget() throws IOException {
    Path real = folder.resolve("real.csv");
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), Path.of("real.csv"));
    assertThat(Ran.iroko("simulate whyo --games 1 --csv " + real + " --records " + link).err())
        .contains("both name");
    assertThat(Ran.iroko("simulate whyo --games 1 --csv " + link).status()).isZero();
    assertThat(link).isSymbolicLink();
    assertThat(real).content().startsWith("game,");
    Path twin = Files.createLink(folder.resolve("twin.csv"), real);
    assertThat(Ran.iroko("simulate whyo --games 1 --csv " + real + " --records " + twin).err())
        .contains("both name");
  }

  @Test
  void noFileIsReplacedWhileAnotherFails() throws IOException {
    Path old = Files.writeString(folder.resolve("old.csv"), "old");
    Ran ran =
        Ran.iroko("simulate whyo --games 1 --overwrite --csv " + old + " --records /dev/full");
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("cannot write /dev/full", "old.partial.csv");
    assertThat(old).hasContent("old");
    assertThat(folder.resolve("old.partial.csv")).content().startsWith("game,");
  }

  @Test
  void jsonHoldsNoCharacterThatSteersATerminal() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("game.txt"),
            "[Rules \"whyo\"]\n[Note \"\\u009b2J \\u007f \\u202e é\"]\n");
    assertThat(Ran.iroko("replay --json " + file).out()).contains("\\u009b2J \\u007f \\u202e é");
    assertThat(Ran.json("replay " + file).getAsJsonObject("tags").get("Note").getAsString())
        .isEqualTo("\u009b2J \u007f \u202e é");
  }

  @Test
  void aTagIsFoundInAnyCaseAndAMisspeltOneIsNamed() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("game.txt"),
            "[Format \"1\"] [Rules \"whyo\"] [Seed \"1\"] [Result \"*\"]\n"
                + "[agents \"Human,HUMAN\"]\n[Postion \"turn=1\"]\na");
    Ran ran = Ran.typing("", "play --resume " + file);
    assertThat(ran.out()).contains("Seat 1> ");
    assertThat(ran.err()).contains("warning: ", "was Position meant?");
  }

  @ParameterizedTest
  @CsvSource({
    "explain --agent expert:positions=9 --record, 1000",
    "play --agents human --resume, 1000",
    "replay --seat 0, 60",
    "replay --seat 0 --json, 60"
  })
  void voidSowingsTakeLittleMemory(String command, int pairs) throws Exception {
    Path file = Files.writeString(folder.resolve("voids.txt"), VOIDS + "f l ".repeat(pairs));
    Process process =
        process(command + " " + file).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    process.getOutputStream().close();
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("err"))).isZero();
  }
}
