package games.iroko.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.View;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records as people and other programs write them. A ~ is a line break. */
class TypedRecordsTest {
  private static final String RULES = "[Rules \"talk\"]\n";
  private static final Talk TALK = new Talk("a", "b", "f", "k", "star-1", "last-card", "win");

  /** For each record, its moves and tags or its refusal, and then its warnings. */
  private static List<String> read(Game<View> game, String text) {
    List<String> results = new ArrayList<>();
    RecordReader reader = RecordReader.of("f", text.replace('~', '\n'));
    for (Optional<GameRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
      try {
        Match<?> match = next.get().replay(rules -> game);
        results.add(Text.join(" ", match.moves()) + (match.tags().isEmpty() ? "" : match.tags()));
      } catch (BadInputException e) {
        results.add(e.getMessage().replaceFirst(" of talk; choose .*", ""));
      }
      results.addAll(next.get().warnings(rules -> game));
    }
    return results;
  }

  private static List<String> read(String text) {
    return read(TALK, text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b; k; f",
        "b k ;~f",
        "b k ; f is best, as {they say~f",
        "; a friendly game~b k f ; done",
        "b! k?! f!!",
        "b !? k $14 f +-",
        "b+4 kx4! f#",
        "Bx K+ F.",
        "b (a {or} (c d) g) k (2. j~) f",
        "b(4) k f",
        "% [Event \"no\"] a~b k~%c {~% a b~f",
        "1 b k 2 f",
        "1b 2k 3f",
        "#1 b #2. k 3: f",
        "1.b 1... k 2) f *",
        "b - k ) f",
        "b {a k~} k {~[Site \"x\"]} f"
      })
  void movesAreReadUnderTheirMarks(String moves) {
    assertThat(read(RULES + moves)).containsExactly("b k f");
  }

  @Test
  void aMoveMayBeTwoWords() {
    assertThat(read(RULES + "1 Star 1 2 last card 3. star 1. 4) star~1!"))
        .containsExactly("star-1 last-card star-1 star-1");
  }

  @Test
  void whereMovesAreNumbersOnlyADottedNumberCountsThem() {
    assertThat(read(new Talk("1", "2", "3"), RULES + "1. 2 2 2) 1 2 3.1"))
        .containsExactly("2 2 1 2 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          b k ; f a                | f:2: the text after ; is ambiguous, as it may be moves or a comment; remove the ; or write {a comment}
          b k~;2. f, a; b {good}   | f:3: the text after ; is ambiguous, as it may be moves or a comment; remove the ; or write {a comment}
          1. b k *~~1. f a *       | f:4: there are moves after the end of the game; give another game tags of its own
          b k 1-0 f                | f:2: there are moves after the end of the game; give another game tags of its own
          b *~a k oops             | f:3: there are moves after the end of the game; give another game tags of its own
          b~(a~(f) k               | f:3: a variation opens with ( and never closes
          b -- f                   | f:2: move 2: '--' is not a move
          b k~z                    | f:3: move 3: 'z' is not a move
          b k~~z f                 | f:4: move 3: 'z' is not a move
          b k Game 2               | f:2: move 3: 'Game 2' is not a move
          ~Game 2                  | f:3: move 1: 'Game 2' is not a move
          b {one~two~three} x4     | f:4: move 2: 'x4' is not a move
          star~1. b                | f:2: move 1: 'star' is not a move
          1.!                      | f:2: move 1: '!' is not a move
          b } k                    | f:2: move 2: '}' is not a move
          b [ k                    | f:2: move 2: '[' is not a move
          b [k                     | f:2: move 2: '[k' is not a move
          b [k] f                  | f:2: move 2: '[k]' is not a move
          b ["k"]                  | f:2: move 2: '["k"]' is not a move
          b leave-2                | f:2: move 2: the seat that leaves must be a whole number from 0 to 1, not 2; legal moves: a b f k star-1 last-card win
          [Forfeit "0"]~b k 1-0    | f:3: the Result is '1-0', but the moves give the ranks 2,1
          win~1/2-1/2              | f:3: the Result is '1/2-1/2', but the moves give the ranks 1,2
          [A "1"]~~[B "1"] [B "2"] b | f:4: the tag 'B' is given twice
          [Event]~ ~[Site "x"] b   | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          [Event [x]~b             | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          [Event ]x]~b             | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          """)
  void whatHasNoOneMeaningIsRefused(String moves, String refusal) {
    assertThat(read(RULES + moves + "\n" + RULES + "a")).containsExactly(refusal, "a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b k *~~Game 2: a rematch | b k   |
          b k *~a rematch {away}   | b k   |
          b win~Rematch            | b win |
          *~Rematch                | ''    |
          b k~Game 2~              | b k   | 3
          b k~~Game                | b k   | 4
          """)
  void aTitleBelongsToTheRecordBelowIt(String text, String moves, Integer doubtfulLine) {
    String warning =
        "f:" + doubtfulLine + ": the text from 'Game' on is read as the title of the next record";
    assertThat(read(RULES + text + "~" + RULES + "a"))
        .isEqualTo(doubtfulLine == null ? List.of(moves, "a") : List.of(moves, warning, "a"));
  }

  @Test
  void aLaterTitleIsShortAndStandsAboveARecord() {
    assertThat(read("Game 1 :-{~" + RULES + "b k~~Game 2"))
        .containsExactly("f:5: move 3: 'Game 2' is not a move");
    assertThat(read(RULES + "b *~" + "la ".repeat(199) + "~" + RULES + "a"))
        .containsExactly("b", "a");
    assertThat(read(RULES + "b *~" + "la ".repeat(200) + "~" + RULES + "a"))
        .containsExactly("f:3: move 2: 'la' is not a move", "a");
  }

  @Test
  void aClosingResultIsCheckedOrElsePassedOverAloud() {
    assertThat(read(RULES + "[Forfeit \"1\"] [Result \"1-0\"]~b k 1\u20130"))
        .containsExactly("b k");
    assertThat(read(RULES + "[Forfeit \"1\"]~b k 0-1~1-0"))
        .containsExactly("f:3: the Result is '0-1', but the moves give the ranks 1,2");
    assertThat(read(RULES + "b k 0-1~0-1 *"))
        .containsExactly(
            "b k",
            "f:3: the result 0-1 is passed over, as the game is not over; a Forfeit tag ends it");
  }

  @Test
  void joinedFilesAreReadApart() {
    String saved = "[Format \"1\"]\n" + RULES;
    assertThat(read(saved + "b k" + "\uFEFF" + saved + saved + "a\u001A" + saved + "f"))
        .containsExactly("b k", "", "a", "f");
  }

  @Test
  void neitherACommentNorARepeatedTagEndsARecord() {
    assertThat(read(RULES + RULES + "{at home~}~[Site \"x\"] {slow}~[Time-limit \"5\"] b"))
        .containsExactly("b{Site=x, Time-limit=5}");
    assertThat(read("[A \"1\"] [B \"2\"] [A \"1\"]" + RULES + "b")).containsExactly("b{A=1, B=2}");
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
          [Site "x"] [Event final]   | final
          [Event 'tis on]            | 'tis on
          [Event the Okons']         | the Okons'
          [Event ']                  | '
          [Event "]                  | ``
          [Event ]                   | ``
          """)
  void aSloppyTagIsReadWhereItHasOneMeaning(String tag, String value) {
    assertThat(Match.fromRecord(RULES + tag + "\nb", rules -> TALK).tag("Event")).contains(value);
  }

  @ParameterizedTest
  @CsvSource({
    "Postion,Position",
    "Positoin,Position",
    "results,Result",
    "Sead,Seed",
    "Forma,Format"
  })
  void aMisspeltTagGetsAWarningUnlessTheRightOneIsThere(String typed, String meant) {
    assertThat(read(RULES + "[" + typed + " \"x\"] [Site \"y\"] [Rule \"z\"] b"))
        .containsExactly(
            "b{" + typed + "=x, Site=y, Rule=z}",
            "f:2: the tag '" + typed + "' is kept as your own; was " + meant + " meant?");
  }

  @Test
  void aWordMayHaveAHundredCharacters() {
    assertThat(read(RULES + "b" + "!".repeat(99) + " star 1" + "!".repeat(99)))
        .containsExactly("b star-1");
  }

  @Test
  void theLineLimitCountsCharacters() {
    assertThat(read(RULES + "b {🎲" + "é".repeat(999_995) + "}")).containsExactly("b");
    assertThat(read(RULES + "b {" + "é".repeat(999_997) + "}"))
        .containsExactly(
            "f:2: the line is longer than the limit of 1000000 characters; the rest of the file was not read");
  }
}
