package games.iroko.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileErrorsTest {
  @Test
  void eachCauseHasItsWords() {
    Map.of(
            new NoSuchFileException("f"), "no such file or folder",
            new AccessDeniedException("f"), "permission denied",
            new CharacterCodingException(),
                "it is not text in the encoding that it was opened with",
            new ClosedChannelException(), "it is already closed",
            new FileAlreadyExistsException("f"), "it is not a folder",
            new FileSystemException("f"), "something else is in its place",
            new IOException("disk full"), "disk full")
        .forEach(
            (cause, words) ->
                assertThat(FileErrors.of("read", "f", cause))
                    .hasMessage("cannot read f: " + words));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFFFDdun.txt", "??dun.txt"})
  void aNameThatTheLocaleHasSpoiltIsExplained(String name) {
    assertThat(FileErrors.of("read", name, new NoSuchFileException(name)))
        .hasMessageContaining("needs a UTF-8 locale");
  }
}
