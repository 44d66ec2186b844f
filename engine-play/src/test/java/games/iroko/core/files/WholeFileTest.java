package games.iroko.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  /** Writes a file, and returns the one that it replaces. */
  private static Optional<Path> write(Path path, String text) {
    try (WholeFile file = WholeFile.create(path)) {
      file.write(text);
      file.commit();
      return file.target();
    }
  }

  @Test
  void aRefusedRenameKeepsTheDataAndSaysWhere() throws IOException {
    Path path = folder.resolve("games.txt");
    String message;
    try (WholeFile file = WholeFile.create(path)) {
      file.write("a long run");
      Files.createDirectories(path.resolve("in-the-way"));
      message = catchThrowable(file::commit).getMessage();
    }
    assertThat(
            Path.of(
                message.substring(message.indexOf("the data is in ") + "the data is in ".length())))
        .hasContent("a long run");
  }

  @Test
  void nothingCanBeAddedToAFileThatIsCommittedOrClosed() {
    Path path = folder.resolve("games.txt");
    for (Consumer<WholeFile> end :
        List.<Consumer<WholeFile>>of(WholeFile::commit, WholeFile::close)) {
      try (WholeFile file = WholeFile.create(path)) {
        file.write("whole");
        end.accept(file);
        file.write(" and more");
        assertThatThrownBy(file::prepare)
            .isInstanceOf(UncheckedIOException.class)
            .hasMessageEndingWith("games.txt: it is already closed");
      }
      assertThat(path).hasContent("whole");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreFollowedUnlessTheyGoRound() throws IOException {
    Path real = Files.createDirectory(folder.resolve("real")).toRealPath();
    Files.createSymbolicLink(folder.resolve("alias"), real);
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("alias/new.txt"));
    assertThat(write(link, "text")).contains(real.resolve("new.txt"));
    assertThat(link).isSymbolicLink().hasContent("text");
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertThatThrownBy(() -> WholeFile.create(loop))
        .hasMessage("cannot write " + loop + ": too many levels of symbolic links");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPipeGetsTheTextAndStaysAPipe() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    try (RandomAccessFile end = new RandomAccessFile(pipe.toFile(), "rw")) {
      assertThat(write(pipe, "text\n")).isEmpty();
      assertThat(end.readLine()).isEqualTo("text");
    }
    assertThat(pipe).exists();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anOpenDescriptorIsAddedTo() throws IOException {
    Path log = folder.toRealPath().resolve("log.txt");
    try (RandomAccessFile open = new RandomAccessFile(log.toFile(), "rw")) {
      open.write("earlier, ".getBytes(UTF_8));
      assertThat(write(descriptorOf(log), "later")).isEmpty();
    }
    assertThat(log).hasContent("earlier, later");
  }

  private static Path descriptorOf(Path file) throws IOException {
    try (Stream<Path> all = Files.list(Path.of("/dev/fd"))) {
      return all.filter(one -> leadsTo(one, file)).findFirst().orElseThrow();
    }
  }

  private static boolean leadsTo(Path link, Path file) {
    try {
      return Files.readSymbolicLink(link).equals(file);
    } catch (IOException closedMeanwhile) {
      return false;
    }
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aSecretsAccessListAdmitsNoUserButItsOwner() throws IOException {
    Path path = folder.resolve("key.txt");
    try (WholeFile file = WholeFile.create(path, true)) {
      file.write("key");
      file.commit();
    }
    assertThat(Files.getFileAttributeView(path, AclFileAttributeView.class).getAcl())
        .extracting(AclEntry::principal)
        // Wine lists the system itself for every file.
        .filteredOn(who -> !who.getName().equals("NT AUTHORITY\\SYSTEM"))
        .containsExactly(Files.getOwner(path));
    assertThat(folder.toFile().list()).containsExactly("key.txt");
  }

  @Test
  void anotherNameIsInTheTargetsFolder() {
    try (WholeFile file = WholeFile.create(folder.resolve("games.txt"))) {
      file.write("half");
      file.commitAs(Path.of("partial.txt"));
    }
    assertThat(folder.resolve("partial.txt")).hasContent("half");
    assertThat(folder.resolve("games.txt")).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFileKeepsItsPermissionsUnlessItIsSecretAndNothingIsLeftBesideIt() throws IOException {
    Path path = Files.writeString(folder.resolve("game.txt"), "old");
    for (boolean secret : List.of(false, true)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw---x"));
      try (WholeFile file = WholeFile.create(path, secret)) {
        file.bytes().write('!');
        file.commit();
      }
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
          .isEqualTo(secret ? "rw-------" : "rw-rw---x");
    }
    Files.writeString(folder.resolve(".iroko-locked.part"), "left by a killed process");
    try (WholeFile file = WholeFile.createUnderLock(path)) {
      file.write("dropped");
    }
    assertThat(path).hasContent("!");
    assertThat(folder.toFile().list()).containsExactly("game.txt");
  }
}
