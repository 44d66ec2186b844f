package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.arena.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Without --overwrite, only a resumed run replaces anything, and only its own output. */
class OverwriteTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "simulate whot --games 2 --csv ",
        "simulate whot --games 2 --records ",
        "arena whot --agents easy,hard --games 2 --csv ",
        "arena whot --agents easy,hard --games 2 --records ",
        "arena whot --agents easy,hard --games 2 --html ",
        "compare whot whot+hand=3 --games 2 --html "
      })
  void onlyAnEmptyFileIsReplacedUnasked(String command) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "my notes");
    Ran refused = Ran.iroko(command + file);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains(file.toString(), "--overwrite");
    assertThat(file).hasContent("my notes");

    assertThat(Ran.iroko(command + file + " --seed 1 --overwrite").status()).isZero();
    String first = Files.readString(file);
    assertThat(Ran.iroko(command + file + " --seed 2").status()).isOne();
    assertThat(file).content().isEqualTo(first).isNotEqualTo("my notes");

    Files.writeString(file, "");
    assertThat(Ran.iroko(command + file).status()).isZero();
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aCheckpointASavedGameAndAnotherFlagsOutputAreKept() throws IOException {
    Path checkpoint = folder.resolve("run");
    Path csv = folder.resolve("csv");
    Path saved = folder.resolve("saved");
    Path one = folder.resolve("one");
    Ran.iroko(
        "simulate whyo --games 1 --checkpoint %s --csv %s --records %s"
            .formatted(checkpoint, csv, one));
    Ran.typing("save " + saved, "play --resume " + one);
    for (Path file : List.of(checkpoint, csv, saved)) {
      String before = Files.readString(file);
      assertThat(Ran.iroko("simulate whyo --records " + file).err()).contains("--overwrite");
      assertThat(Ran.iroko("solve whyo --book " + file).err()).contains("--overwrite");
      assertThat(file).hasContent(before);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--csv", "--records", "--html"})
  void aResumedRunReplacesOnlyItsOwnUnchangedOutput(String flag) throws IOException {
    Path file = folder.resolve("out");
    Path checkpoint = folder.resolve("run");
    String arena = "arena whot --agents easy,hard " + flag + " " + file + " --checkpoint ";
    String last = "";
    for (int games = 2; games <= 6; games += 2) {
      assertThat(Ran.iroko(arena + checkpoint + " --games " + games).status()).isZero();
      assertThat(file).content().isNotEqualTo(last);
      last = Files.readString(file);
    }
    assertThat(Ran.iroko(arena + folder.resolve("other")).err()).contains("--overwrite");
    assertThat(file).content().isEqualTo(last);

    String edited = last.replaceFirst("0", "1");
    String stored = Files.readString(checkpoint);
    Files.writeString(file, edited);
    assertThat(Ran.iroko(arena + checkpoint + " --games 8").err()).contains("--overwrite");
    assertThat(file).content().isEqualTo(edited);
    assertThat(checkpoint).content().isEqualTo(stored);
    assertThat(folder.toFile().list()).containsOnly("out", "run");
  }

  @Test
  void aCheckpointThatWasCutShortInAReceiptGoesOn() throws IOException {
    Path checkpoint = folder.resolve("run");
    String run = "simulate whot --checkpoint " + checkpoint + " --csv " + folder.resolve("out");
    Ran.iroko(run + " --games 2");
    String stored = Files.readString(checkpoint);
    Files.writeString(checkpoint, stored.substring(0, stored.length() - 9));
    for (int games = 2; games <= 4; games++) {
      assertThat(Ran.iroko(run + " --overwrite --games " + games).status()).isZero();
    }
    assertThat(Ran.iroko(run + " --games 5").status()).isZero();
  }

  @Test
  void aFileThatIsWrittenDuringTheRunIsKept() throws IOException {
    Path file = folder.resolve("out.csv");
    try (Export export = new Export(file, Optional.empty(), false, "--overwrite")) {
      Files.writeString(file, "my notes");
      assertThatThrownBy(() -> export.finishWith("rows")).hasMessageContaining("out.new.csv");
    }
    assertThat(file).hasContent("my notes");
    assertThat(folder.resolve("out.new.csv")).hasContent("rows");
  }
}
