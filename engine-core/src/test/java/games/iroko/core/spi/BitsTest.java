package games.iroko.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BitsTest {
  @Property(seed = "1")
  void nthFindsEachSetBit(@ForAll long mask) {
    int rank = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      assertThat(Bits.nth(mask, Bits.counts(mask), rank))
          .isEqualTo(Long.numberOfTrailingZeros(rest));
      assertThat(Bits.nth(mask, rank++)).isEqualTo(Long.numberOfTrailingZeros(rest));
    }
  }

  @Test
  void aSelectionIsAList() {
    List<String> chosen = Bits.select(0b101, List.of("a", "b", "c"));
    assertThat(chosen).containsExactly("a", "c");
    assertThatThrownBy(chosen::clear).isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> chosen.get(2)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aRandomBitIsTheOneThatTheDiceCountTo() {
    assertThat(Bits.random(0b1011_0100, bound -> bound - 2)).isEqualTo(5);
  }

  @Test
  void flagsSpreadEightBitsOverEightBytes() {
    assertThat(Bits.flags(0x1A5)).isEqualTo(0x01_00_01_00_00_01_00_01L);
  }
}
