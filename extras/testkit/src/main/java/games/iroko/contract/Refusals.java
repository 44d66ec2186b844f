package games.iroko.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Dice;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Checks on how bad input is refused. */
public final class Refusals {
  private static final List<String> SPLINTERS =
      List.of(
          "=",
          ",",
          "/",
          "-",
          "|",
          " ",
          "\n",
          "\"",
          "[",
          "]",
          "{",
          "}",
          "\\",
          "0",
          "1",
          "7",
          "-1",
          "99999999999999999999",
          "\u0000",
          "\u001b",
          "\u201c",
          "\uD800",
          "\u0130");

  private Refusals() {}

  /** Asserts a refusal whose message holds all the parts. */
  public static void assertRefused(ThrowingCallable call, String... parts) {
    assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContainingAll(parts);
  }

  /**
   * Feeds damaged forms of the text to a reader, which must succeed or refuse in one printable
   * line.
   */
  public static void assertSurvivesMangling(String text, Dice dice, Consumer<String> reader) {
    for (int attempt = 0; attempt < 25; attempt++) {
      String mangled = mangle(text, dice);
      try {
        reader.accept(mangled);
      } catch (BadInputException refusal) {
        assertThat(refusal.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cc}");
      } catch (RuntimeException crash) {
        throw new AssertionError("crashed on: " + mangled, crash);
      }
    }
  }

  private static String mangle(String text, Dice dice) {
    StringBuilder mangled = new StringBuilder(text);
    for (int edits = 1 + dice.below(3); edits > 0; edits--) {
      int from = dice.below(mangled.length() + 1);
      int to = Math.min(mangled.length(), from + dice.below(dice.below(2) == 0 ? 2 : 12));
      switch (dice.below(3)) {
        case 0 -> mangled.delete(from, to);
        case 1 -> mangled.insert(dice.below(mangled.length() + 1), mangled.substring(from, to));
        default -> mangled.replace(from, to, SPLINTERS.get(dice.below(SPLINTERS.size())));
      }
    }
    return mangled.toString();
  }
}
