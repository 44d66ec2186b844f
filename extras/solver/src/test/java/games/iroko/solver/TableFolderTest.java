package games.iroko.solver;

import static games.iroko.solver.Small.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableFolderTest {
  private static final Layer EIGHT = Layer.of(8, false);

  @TempDir Path path;
  private final List<Layer> built = Collections.synchronizedList(new ArrayList<>());
  private final List<String> warnings = Collections.synchronizedList(new ArrayList<>());

  private TableFolder folder() {
    return TableFolder.at(path)
        .withListener(
            new TableFolder.Listener() {
              @Override
              public void built(Layer layer, Duration time) {
                built.add(layer);
              }

              @Override
              public void warn(String sentence) {
                warnings.add(sentence);
              }
            });
  }

  private Path file(Layer layer) {
    return new TableFile(path, layer).path();
  }

  @Test
  void threadsDoNotChangeAFile() {
    Tables tables = folder().withThreads(5).build(12);
    assertThat(tables.layers()).isEqualTo(Small.TWELVE.layers());
    for (Layer layer : tables.layers()) {
      assertThat(file(layer))
          .hasSameBinaryContentAs(new TableFile(Small.FOLDER.path(), layer).path());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flipped", "cut", "empty", "swapped"})
  void aDamagedFileIsNamedAndRebuilt(String damage) throws IOException {
    folder().build(8);
    byte[] sound = Files.readAllBytes(file(EIGHT));
    byte[] flipped = sound.clone();
    flipped[sound.length / 2] ^= 1;
    Files.delete(file(EIGHT));
    Files.write(
        file(EIGHT),
        switch (damage) {
          case "flipped" -> flipped;
          case "cut" -> Arrays.copyOf(sound, sound.length - 1);
          case "empty" -> new byte[0];
          default -> Files.readAllBytes(file(Layer.of(8, true)));
        });
    built.clear();
    assertThat(folder().open().counters()).isEqualTo(4);
    assertThat(folder().build(8).counters()).isEqualTo(8);
    assertThat(built).containsExactly(EIGHT);
    assertThat(warnings).hasSize(2).allMatch(each -> each.startsWith(file(EIGHT) + " is damaged"));
    assertThat(file(EIGHT)).hasBinaryContent(sound);
  }

  /** Windows could not replace it. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void onlyASoundFileIsMapped() throws IOException {
    Layer four = Layer.of(4, false);
    Files.copy(new TableFile(Small.FOLDER.path(), Small.TWELVE.layers().get(0)).path(), file(four));
    Files.write(file(EIGHT), new byte[1 << 20]);
    var sound = new TableFile(path, four).read(warnings::add);
    assertThat(new TableFile(path, EIGHT).read(warnings::add)).isEmpty();
    assertThat(Files.readString(Path.of("/proc/self/maps")))
        .contains(file(four).toRealPath().toString())
        .doesNotContain(file(EIGHT).toRealPath().toString());
    assertThat(sound).isPresent();
    assertThat(warnings).containsExactly("its checksum is wrong");
  }

  @Test
  void aWrongValueUnderARightChecksumFailsVerification() throws IOException {
    folder().build(8);
    byte[] bytes = Files.readAllBytes(file(EIGHT));
    bytes[bytes.length / 2] ^= 1;
    CRC32C sum = new CRC32C();
    sum.update(bytes, 0, bytes.length - 4);
    Files.delete(file(EIGHT));
    Files.write(
        file(EIGHT), ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) sum.getValue()).array());
    assertRefused(() -> folder().verify(folder().open()), file(EIGHT) + " disagrees");
  }

  @Test
  void aBuildThatIsCutOffKeepsItsFinishedTables() {
    assertThat(folder().cancelledWhen(() -> built.size() == 3).build(12).counters()).isEqualTo(4);
    assertThat(path.toFile().list())
        .containsExactlyInAnyOrder(
            "whyo.lock", "whyo-4.v1.table", "whyo-4-extra.v1.table", "whyo-8.v1.table");
    assertThat(folder().build(8).layers()).isEqualTo(built);
  }

  @Test
  void buildersThatShareAFolderBuildEachTableOnce() {
    new Crew(4, () -> false)
        .each(4, (thread, task) -> assertThat(folder().build(8).counters()).isEqualTo(8));
    assertThat(built).hasSize(4).doesNotHaveDuplicates();
  }

  @Test
  void aSizeThatCannotFitIsRefusedBeforeAnyWork() {
    assertRefused(() -> folder().build(48), "the most that can be built is 24");
    assertRefused(() -> folder().build(10), "a multiple of four");
    assertThat(path).isEmptyDirectory();
    assertRefused(() -> Build.checkFits(24, 1, 2L << 30, Long.MAX_VALUE, path), "raise -Xmx");
    assertRefused(() -> Build.checkFits(20, 1, 2L << 30, 1L << 30, path), "IROKO_TABLES");
  }

  @Test
  void aFileInTheFoldersPlaceIsNamed() throws IOException {
    Path file = Files.createFile(path.resolve("file"));
    assertThatThrownBy(() -> TableFolder.at(file).build(4))
        .hasMessage("cannot build tables in " + file + ": it is not a folder");
  }

  @Test
  void theUsualFolderIsTheNamedOneOrElseInTheCache() {
    Properties system = new Properties();
    system.putAll(Map.of("os.name", "Linux", "user.home", "/home/eno"));
    assertThat(TableFolder.usualPath(system, Map.of()))
        .isEqualTo(Path.of("/home/eno/.cache/iroko"));
    assertThat(TableFolder.usualPath(system, Map.of("XDG_CACHE_HOME", "/c")))
        .isEqualTo(Path.of("/c/iroko"));
    assertThat(TableFolder.usualPath(system, Map.of("IROKO_TABLES", "/t")))
        .isEqualTo(Path.of("/t"));
  }
}
