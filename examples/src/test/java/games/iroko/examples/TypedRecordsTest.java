package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.record.GameRecord;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records of both games as people and other programs write them. A ~ is a line break. */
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
      strings = {
        "b; k; f", "b k ;~f", "b k ; f is best, as {they say~f", "; a friendly game~b k f",
            "b! k?! f!!", "b !? k $14 f +-", "b+4 kx4! f#", "Bx K+ F.",
        "b (a {or} (c d) g) k (2. j~) f", "b(4) k f", "% [Event \"no\"] a~b k~%c {~f", "1 b k 2 f",
            "1b 2k 3f", "#1 b #2. k 3: f", "1.b 1... k 2) f *", "b - k - f"
      })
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b k ; f i                | f:2: the text after ; is ambiguous
          b k~;f, i; c             | f:3: the text after ; is ambiguous
          1. b k *~~1. f i *       | f:4: there are moves after the end
          b k 1-0 f                | f:2: there are moves after the end
          b (a~k                   | f:2: a variation opens with (
          b -- f                   | f:2: move 2: '--' is not
          b k~z                    | f:3: move 3: 'z' is not
          b k~~z f                 | f:4: move 3: 'z' is not
          ~Game 2                  | f:3: move 1: 'game 2' is not
          [Forfeit "0"]~b k 1-0    | f:3: the Result is '1-0', but the moves give the ranks 2,1
          """)
  void whatHasNoOneMeaningIsRefused(String moves, String refusal) {
    assertThat(read(WHYO + moves + "\n" + WHYO + "a"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith(refusal),
            second -> assertThat(second).isEqualTo("a"));
  }

  @Test
  void aTitleBelongsToTheRecordBelowIt() {
    assertThat(read("Game 1~" + WHYO + "b k *~~Game 2: a rematch~" + WHYO + "a"))
        .containsExactly("b k", "a");
    assertThat(read(WHYO + "b k~Game 2~~" + WHYO + "a"))
        .containsExactly(
            "b k", "f:3: the text from 'Game' on is read as the title of the next record", "a");
    assertThat(read(WHYO + "b k~~Game 2").get(0))
        .as("no record follows")
        .startsWith("f:4: move 3:");
  }

  @Test
  void aClosingResultIsCheckedOrElsePassedOverAloud() {
    assertThat(read(WHYO + "[Forfeit \"1\"] [Result \"1-0\"]~b k 1\u20130")).containsExactly("b k");
    assertThat(read(WHYO + "b k 0-1"))
        .containsExactly(
            "b k",
            "f:2: the result 0-1 is passed over, as the game is not over; a Forfeit tag ends it");
  }

  @Test
  void joinedFilesAreReadApart() {
    String saved = "[Format \"1\"]\n" + WHYO;
    assertThat(read(saved + "b k" + "\uFEFF" + saved + saved + "a\u001A" + saved + "c"))
        .containsExactly("b k", "", "a", "c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [Event "Club night \\"]    | Club night \\
          [Event Club night]         | Club night
          [event 'Club night']       | Club night
          [EVENT: "Club night"]      | Club night
          [Event="Club night"        | Club night
          [Event "Club night]        | Club night
          [Event "x"] [Event "x"]    | x
          """)
  void aSloppyTagIsReadWhereItHasOneMeaning(String tag, String value) {
    assertThat(Match.fromRecord(WHYO + tag + "\nb").tag("Event")).contains(value);
  }

  @ParameterizedTest
  @CsvSource({"Postion,Position", "Positoin,Position", "results,Result", "Sead,Seed"})
  void aMisspeltTagGetsAWarning(String typed, String meant) {
    assertThat(read(WHYO + "[" + typed + " \"x\"] [Site \"y\"] b"))
        .containsExactly(
            "b", "f:2: the tag '" + typed + "' is kept as your own; was " + meant + " meant?");
  }

  @Test
  void theLineLimitCountsCharacters() {
    assertThat(read(WHYO + "{" + "é".repeat(999_996) + "} b")).containsExactly("b");
    assertThat(read(WHYO + "{" + "é".repeat(999_997) + "} b").get(0))
        .contains("longer than the limit");
  }
}
