package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.record.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What the reader learns from Whyo and Whot themselves: their moves' spellings and everyday words.
 */
class TypedRecordsTest {
  private static final String WHYO = "[Rules \"whyo\"]\n";
  private static final String WHOT =
      "[Rules \"whot\"] [Seed \"1\"] [Position \"hands=square-1,star-1,star-7,whot/cross-3 top=square-7\"]\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Square 1, Star 1.",
        "1 Square 1 2 Star 1",
        "1. square 1. 2. star 1!",
        "square-1! Star - 1",
        "1) square1\n2) star 1 *"
      })
  void aCardsNumberIsNoMoveNumber(String moves) {
    assertThat(Match.fromRecord(WHOT + moves).moves()).hasToString("[square-1, star-1]");
  }

  @Test
  void aTagThatDescribesTheGameIsKeptAndOneThatWouldSetItIsRefused() {
    assertThat(Match.fromRecord(WHYO + "[Round \"1\"] [Turn \"0\"] [Event \"ludii\"] b").tags())
        .hasSize(3);
    String tags =
        "[Players \"Ada, Bola\"] [Mode \"OTB\"] [Opening \"Ada's\"] [Top \"table\"] [Speed \"quick\"]";
    assertThat(Match.fromRecord(WHOT + tags + " draw").tags()).hasSize(5);
    for (String record :
        List.of(
            WHYO + "[Quiet_Limit \"5\"]",
            WHOT + "[Players \"3\"]",
            WHOT + "[Mode \"knock-out\"]")) {
      assertThatThrownBy(() -> Match.fromRecord(record))
          .hasMessageContaining("sets nothing; if Rules was meant");
    }
  }
}
