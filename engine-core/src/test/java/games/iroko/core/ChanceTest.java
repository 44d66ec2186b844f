package games.iroko.core;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ChanceTest {
  private static final String KEY =
      "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

  @Test
  void seededWordsAreSplitMix64() {
    SplittableRandom reference = new SplittableRandom(42);
    for (int n = 0; n < 5; n++) {
      assertThat(Chance.seeded(42).word(n)).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void pickScalesTheHighHalf() {
    assertThat(Chance.pick(-1L, 54)).isEqualTo(53);
    assertThat(Chance.pick(Long.MIN_VALUE, 54)).isEqualTo(27);
    assertThat(Chance.pick(0xFFFFFFFFL, 54)).isZero();
  }

  /** The words are from Python's hmac module. */
  @Test
  void keyedWordsAreTheStartOfAnHmac() {
    assertThat(Chance.keyed(KEY).word(0)).isEqualTo(0x9F0CD9B94097FE49L);
    assertThat(Chance.keyed(KEY.toUpperCase(Locale.ROOT)).word(258)).isEqualTo(0xC82DCD3922DA9561L);
  }

  @Test
  void secureKeysAreFreshAndNeverPrinted() {
    Chance chance = Chance.secure();
    assertThat(chance)
        .isNotEqualTo(Chance.secure())
        .isEqualTo(Chance.keyed(chance.key().orElseThrow()))
        .hasToString("a secret key");
    assertThat(Chance.seeded(-3))
        .hasToString("seed -3")
        .isNotEqualTo(Chance.seeded(3))
        .doesNotHaveSameHashCodeAs(Chance.seeded(3));
  }

  @Test
  void aWrongKeyIsRefusedWithoutBeingQuoted() {
    for (String key : List.of(KEY.substring(1), KEY.replace('f', 'g'))) {
      assertThatThrownBy(() -> Chance.keyed(key))
          .hasMessage("a key must be exactly 64 hex digits (0-9, a-f)");
    }
  }

  @Test
  void diceNeedAPositiveBound() {
    assertRefused(() -> Dice.seeded(1).below(0), "a positive bound");
  }

  @Test
  void seededDiceDrawOnTheWordsOfTheirSeedInOrder() {
    Dice dice = Dice.seeded(42);
    for (int n = 0; n < 5; n++) {
      assertThat(dice.below(1000)).isEqualTo(Chance.pick(Chance.seeded(42).word(n), 1000));
    }
  }
}
