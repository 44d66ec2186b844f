package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The moves of both games as people and other programs write them. A ~ is a line break. */
class TypedRecordsTest {
  private static final String WHYO = "[Rules \"whyo\"]\n";
  private static final String WHOT =
      "[Rules \"whot\"] [Seed \"1\"] [Position \"hands=square-1,star-1,star-7,whot/cross-3 top=square-7\"]\n";

  /** For each record, its moves or its refusal, and then its warnings. */
  private static List<String> read(String text) {
    List<String> results = new ArrayList<>();
    RecordReader reader = RecordReader.of("f", text.replace('~', '\n'));
    for (Optional<GameRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
      try {
        results.add(Text.join(" ", next.get().replay().moves()));
      } catch (BadInputException e) {
        results.add(e.getMessage());
      }
      results.addAll(next.get().warnings());
    }
    return results;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"b; k; f", "b! k?! f!!", "b+4 kx4! f#", "Bx K+ F.", "1 b k 2 f", "1b 2k 3f"})
  void whyoIsReadUnderItsMarks(String moves) {
    assertThat(read(WHYO + moves)).containsExactly("b k f");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Square 1, Star 1.",
        "1 Square 1 2 Star 1",
        "1. square 1. 2. star 1!",
        "square-1! Star - 1",
        "1) square1~2) star 1 *"
      })
  void aCardsNumberIsNoMoveNumber(String moves) {
    assertThat(read(WHOT + moves)).containsExactly("square-1 star-1");
  }
}
