package games.iroko.pebbles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Checks on values and on refusals. */
public final class Values {
  private Values() {}

  /** Asserts that a value equals and hashes as its twin, and as none of the others. */
  public static void assertValue(Object value, Object twin, Object... others) {
    assertThat(value).isEqualTo(twin).hasSameHashCodeAs(twin).isNotEqualTo(value.toString());
    for (Object other : others) {
      assertThat(value).isNotEqualTo(other).doesNotHaveSameHashCodeAs(other);
    }
  }

  /** Asserts a refusal whose message holds all the parts. */
  public static void assertRefused(ThrowingCallable call, String... parts) {
    assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContainingAll(parts);
  }
}
