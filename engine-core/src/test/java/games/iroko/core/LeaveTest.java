package games.iroko.core;

import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeaveTest {
  @Test
  void leavingIsAValueWithNoActionId() {
    assertValue(Leave.of(2), Leave.of(2), Leave.of(1));
    assertThat(Leave.of(2)).hasToString("leave-2");
    assertThat(Leave.of(2).id()).isEqualTo(-1);
  }
}
