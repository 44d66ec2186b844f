package games.iroko.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Dice;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomRulesTest {
  @Test
  void everyValueOfAnOptionIsDrawn() {
    Dice dice = Dice.seeded(1);
    Option option = Option.number("limit", 5, 1, 100, "A limit.");
    assertThat(
            Stream.generate(() -> RandomRules.value(option, option.max(), dice))
                .limit(20_000)
                .distinct())
        .hasSize(100);
  }

  @Test
  void aBookWhoseRulesAreAllRefusedFails() {
    assertThatThrownBy(() -> RandomRules.of(RuleBook.of("nothing"), Option::max, Dice.seeded(1)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("no random rules of nothing");
  }
}
