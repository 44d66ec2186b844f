package games.iroko.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void colourRespectsTheEnvironment() {
    assertThat(
            Stream.of(
                    Map.of("TERM", "xterm"),
                    Map.of("NO_COLOR", ""),
                    Map.of("NO_COLOR", "1"),
                    Map.of("TERM", "dumb"))
                .map(Terminal::allowsColour))
        .containsExactly(true, true, false, false);
  }
}
