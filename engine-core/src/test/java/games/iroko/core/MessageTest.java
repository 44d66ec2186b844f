package games.iroko.core;

import static games.iroko.pebbles.Values.assertValue;

import org.junit.jupiter.api.Test;

class MessageTest {
  @Test
  void messagesAreValues() {
    assertValue(
        Message.of("takes", "takes 4", "count", 4),
        Message.of("takes", "takes 4", "count", 4),
        Message.of("takes", "takes 8", "count", 8));
  }
}
