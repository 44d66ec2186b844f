package games.iroko.cli;

import static games.iroko.cli.Ran.iroko;
import static games.iroko.cli.Ran.json;
import static games.iroko.cli.Ran.typing;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadAgentsTest {
  @ParameterizedTest
  @ValueSource(strings = {"mute", "unborn", "glutton"})
  void theHumanPlaysOnWhateverABotThrows(String bot) {
    Ran ran = typing("", "play whyo --agents " + bot + ",human");
    assertThat(ran.status()).isZero();
    assertThat(ran.err()).contains("failed");
    assertThat(ran.out()).containsSubsequence("sowed", "You> ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mute", "unborn", "<rogue>"})
  void explainNamesABotThatFailsInOneLine(String bot) {
    Ran ran = iroko("explain whyo --agent " + bot);
    assertThat(ran.status()).isOne();
    assertThat(ran.err()).hasLineCount(1).startsWith("iroko: " + bot + " failed: ");
  }

  @Test
  void scoresThatAreNoNumbersCanBeShown() {
    assertThat(typing("why", "play whyo --agents absurd,human").out()).contains("NaN");
    assertThat(json("explain whyo --agent absurd").getAsJsonArray("candidates")).hasSize(2);
  }
}
