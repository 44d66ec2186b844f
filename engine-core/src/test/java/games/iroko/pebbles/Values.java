package games.iroko.pebbles;

import static org.assertj.core.api.Assertions.assertThat;

/** Checks on what may be a key of a map. */
public final class Values {
  private Values() {}

  /** Asserts that a value equals and hashes as its twin, and as none of the others. */
  public static void assertValue(Object value, Object twin, Object... others) {
    assertThat(value).isEqualTo(twin).hasSameHashCodeAs(twin).isNotEqualTo(value.toString());
    for (Object other : others) {
      assertThat(value).isNotEqualTo(other).doesNotHaveSameHashCodeAs(other);
    }
  }
}
