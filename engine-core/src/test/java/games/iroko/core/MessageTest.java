package games.iroko.core;

import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageTest {
  @Test
  void aRefusalDoesNotGrowWithWhatWasTyped() {
    String longest = "🎲".repeat(200);
    Message refusal = new IllegalMoveException(longest + "x", Violation.General.STALE).message();
    assertThat(refusal.within("there", "file", longest + "x", "text", longest).arguments())
        .isEqualTo(Map.of("move", longest + "...", "file", longest + "x", "text", longest));
  }

  @Test
  void messagesAreValues() {
    assertValue(
        Message.of("takes", "takes 4", "count", 4),
        Message.of("takes", "takes 4", "count", 4),
        Message.of("takes", "takes 8", "count", 8));
  }
}
