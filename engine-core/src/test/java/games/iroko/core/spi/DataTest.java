package games.iroko.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTest {
  @ParameterizedTest
  @CsvSource({
    "5.0, 5",
    "-0.0, 0",
    "-2.5, -2.5",
    "999999999999999, 999999999999999",
    "1e15, 1.0E15",
    "-1e15, -1.0E15",
    "NaN, 0",
    "Infinity, 1.7976931348623157E308",
    "-Infinity, -1.7976931348623157E308"
  })
  void numbersAreFiniteAndWholeOnesHaveNoPoint(double number, String written) {
    assertThat(Data.of("n", number).get("n")).isInstanceOf(Number.class).hasToString(written);
  }

  @Test
  void eachSeatGetsItsValue() {
    assertThat(Data.bySeat(3, seat -> 10 * seat)).containsExactly(0, 10, 20);
  }

  @Test
  void aKeyNeedsAValue() {
    assertThatThrownBy(() -> Data.of("a", 1, "b")).hasMessage("the key b has no value");
  }
}
