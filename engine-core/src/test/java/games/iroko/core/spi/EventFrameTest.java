package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.pebbles.Pebbles;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventFrameTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "seat=1", "end! seat=1", "pick_two"})
  void aKindIsLettersDigitsAndHyphens(String text) {
    assertRefused(() -> EventFrame.parse(text), "is not an event");
  }

  @Test
  void aWordOfALaterReleaseIsKeptAsUnknown() {
    EventFrame frame = EventFrame.parse("pick-2 old=after-two new=always");
    Pebbles.Again[] known = Pebbles.Again.values();
    assertThat(frame.kind(known, Pebbles.Again.NEVER)).isEqualTo(Pebbles.Again.NEVER);
    assertThat(frame.constant("old", known)).contains(Pebbles.Again.AFTER_TWO);
    assertThat(frame.constant("new", known)).isEmpty();
    assertThat(frame.constant("absent", known)).isEmpty();
    assertThat(frame.unknown()).isEqualTo(Map.of("kind", "pick-2", "new", "always"));
  }
}
