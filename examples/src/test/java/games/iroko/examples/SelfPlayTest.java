package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SelfPlayTest {
  @Test
  void selfPlayLearnsToBeatEasy() {
    assertThat(SelfPlay.scoreAfter(20_000).low()).isGreaterThan(0.8);
  }
}
