package games.iroko.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Without --overwrite, a flag replaces only what it wrote itself. */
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
  void onlyAnEarlierOutputIsReplacedUnasked(String command) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "my notes");
    Ran refused = Ran.iroko(command + file);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains(file.toString(), "--overwrite");
    assertThat(file).hasContent("my notes");

    assertThat(Ran.iroko(command + file + " --seed 1 --overwrite").status()).isZero();
    String first = Files.readString(file);
    assertThat(Ran.iroko(command + file + " --seed 2").status()).isZero();
    assertThat(file).content().isNotIn(first, "my notes");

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
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --records | \\*\\n    | {my notes} *~
          --records | \\z       | [Rules "whyo"]~~a g *~
          --records | \\[Game   | [Event "Club"]~[Game
          --csv     | score_1   | score_1,notes
          --csv     | \\z       | mean,88~
          """)
  void anOutputThatSomeoneAddedToIsKept(String flag, String place, String addition)
      throws IOException {
    Path file = folder.resolve("out");
    String command = "simulate whyo --games 2 " + flag + " " + file;
    Ran.iroko(command);
    String edited = Files.readString(file).replaceFirst(place, addition.replace('~', '\n'));
    Files.writeString(file, edited);
    assertThat(Ran.iroko(command).err()).contains("--overwrite");
    assertThat(file).content().isEqualTo(edited);
  }
}
