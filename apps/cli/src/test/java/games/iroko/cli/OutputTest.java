package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
