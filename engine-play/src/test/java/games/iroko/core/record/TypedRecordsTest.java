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

  /** For each record, its moves and tags, or its refusal. */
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
        "b k ; key move [sic], what a turn, as {they say~f",
        "; a friendly game~b k f ; done",
        "b! k?! f!!",
        "b !? k $14 f +-",
        "b+4 kx4! f#",
        "Bx K+ F.",
        "b (a {or} (c d) g) k (2. j~) f",
        "b(4) k f",
        "% by hand~b k~%c {~%~f",
        "1. b :(~2. k :-( =(~3. f :)",
        "b (a good one :) really) k (+4) (better was f, score=4) f",
        "1. b (1. a k (1... f) 2. win) 1... k (1... a =) 2. f",
        "\u200e1.\u2060 \u2060b\u200f \u202ak\u202c f",
        "b ; so\u2028k ; so\u2029% so\u0085; so\013; so\ff",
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
          b k ; f a                | f:2: the text after ; holds the move 'f', which would not be played; to keep it as it is, put it in {braces}
          b k~;2. f, a; b {good}   | f:3: the text after ; holds the move 'f', which would not be played; to keep it as it is, put it in {braces}
          1. b ; nice one 2. k     | f:2: the text after ; holds the move 'k', which would not be played; to keep it as it is, put it in {braces}
          b (a ; so k~) f          | f:2: the text after ; holds the move 'k', which would not be played; to keep it as it is, put it in {braces}
          b~% k f                  | f:3: the text after % holds the move 'k', which would not be played; to keep it as it is, put it in {braces}
          b ; so [Event "x"]       | f:2: the text after ; holds something like a tag, which is written [Name "value"]; to keep it as it is, put it in {braces}
          %[Seed 4]~b              | f:2: the text after % holds something like a tag, which is written [Name "value"]; to keep it as it is, put it in {braces}
          b (Position: next=1) k   | f:2: the text in brackets holds something like a tag, which is written [Name "value"]; to keep it as it is, put it in {braces}
          b (win k) f              | f:2: the text in brackets is no variation of the move before it, as 'k' cannot be played there; to keep it as it is, put it in {braces}
          b (a (win f) k) f        | f:2: the text in brackets is no variation of the move before it, as 'f' cannot be played there; to keep it as it is, put it in {braces}
          1. b k (oh~2. f k, well) | f:2: the text in brackets is no variation of the move before it, as '2. f' cannot be played there; to keep it as it is, put it in {braces}
          b (: k f :)              | f:2: a variation opens with ( and never closes
          1. b k *~~1. f a *       | f:4: there are moves after the closing mark; put them before it, or give another game tags of its own
          b k 1-0 f                | f:2: there are moves after the closing mark; put them before it, or give another game tags of its own
          b *~a k oops             | f:3: there are moves after the closing mark; put them before it, or give another game tags of its own
          b~(a~(f) k               | f:3: a variation opens with ( and never closes
          b -- f                   | f:2: move 2: '--' is not a move
          b ★ k                    | f:2: move 2: '★' is not a move
          b {good~k f {bad} a      | f:2: a comment opens with { and is still open at the next {, on line 3
          b {good k f {bad} a      | f:2: a comment opens with { and is still open at the next {, on line 2
          b k~~z y                 | f:4: move 3: 'z' is not a move
          b k~good game            | f:3: move 3: 'good' is not a move
          b k~~Lastcard strar-1    | f:4: move 3: 'Lastcard' is not a move
          b k~~Good game, f        | f:4: move 3: 'Good' is not a move
          b k~~A rematch           | f:4: move 4: 'rematch' is not a move
          b *~Group A              | f:3: the text above the tags holds the move 'A', which belongs below the tags; to keep it as it is, put it in {braces}
          [Event "x] [Site "y"]~b  | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          [Event "x" [Site "y"]~b  | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          [Event "x" Seed "1"]~b   | f:2: the tag 'Event' is malformed; write it as [Name "value"]
          [Event x Seed "1"]~b     | f:2: the tag 'Event' is malformed; write it as [Name "value"]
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
          b k *~~Game 2: a rematch | b k
          b k *~a rematch {away}   | b k
          b win~Rematch            | b win
          b win~2026 cup           | b win
          *~Rematch                | ''
          b k~Game 2~              | b k
          b k~~game                | b k
          b k~=====~Game 2~=====   | b k
          """)
  void aTitleBelongsToTheRecordBelowIt(String text, String moves) {
    assertThat(read(RULES + text + "~" + RULES + "a")).containsExactly(moves, "a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game 1: ",
        "A friendly game, 12.03.2026 (away)~",
        "# Players: Ada and Bola~=======~",
        "{b k [Seed \"1\"]}~% so~",
        "Game 1 :-("
      })
  void aTitleWithNoMoveAndNoTagIsSkipped(String title) {
    assertThat(read(title + RULES + "b k~Game 2: " + RULES + "a")).containsExactly("b k", "a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Club night~1. b k   | f:2: the text above the tags holds the move 'b'
          a b                 | f:1: the text above the tags holds the move 'a'
          a~night             | f:1: the text above the tags holds the move 'a'
          Game: star 1        | f:1: the text above the tags holds the move 'star'
          ~Event "Club"       | f:2: the text above the tags holds something like a tag
          Game 1 [Seed 4]     | f:1: the text above the tags holds something like a tag
          Seed 4              | f:1: the text above the tags holds something like a tag
          Club seed: 4        | f:1: the text above the tags holds something like a tag
          Postion: here       | f:1: the text above the tags holds something like a tag
          talk rounds=1       | f:1: the text above the tags holds something like a tag
          Game 1 (b k)        | f:1: the text above the tags holds the move 'b'
          ; [Seed "4"]        | f:1: the text after ; holds something like a tag
          Game 1 :-{          | f:1: a comment opens with { and never closes
          """)
  void anyOtherTextAboveTheTagsIsRefused(String title, String refusal) {
    assertThat(read(title + "~" + RULES + "a")).singleElement().asString().startsWith(refusal);
  }

  @Test
  void aLaterTitleIsShortAndStandsAboveARecord() {
    assertThat(read(RULES + "b k~~Game 2")).containsExactly("f:4: move 3: 'Game 2' is not a move");
    assertThat(read(RULES + "b *~" + "la ".repeat(1000) + "~" + RULES + "a"))
        .containsExactly("b", "a");
    assertThat(read(RULES + "b *~" + "la ".repeat(1001) + "~" + RULES + "a").get(0))
        .startsWith("f:3: the text above the tags has more than the limit of 1000 words");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 6 3 7      | f:2: move 1: '2'
          2,6          | f:2: move 1: '2'
          1            | f:2: move 1: '1'
          4.           | f:2: move 1: '4.'
          1. 2 2. 6    | f:2: move 1: '1.'
          b 6 k        | f:2: move 2: '6'
          1 b k~2      | f:3: move 3: '2'
          b k~2 *      | f:3: move 3: '2'
          b k~3~Game 2 | f:3: move 3: '3'
          b k *~2 6    | f:3: move 3: '2'
          """)
  void aNumberThatCountsNoMoveIsRefused(String moves, String refusal) {
    assertThat(read(RULES + moves + "~" + RULES).get(0))
        .startsWith(
            refusal + " is neither a move nor the number of one; write moves by their names");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"b k 3 f", "1 b 1 k 2 f", "b k 2 {hm} f", "1. b k 2. f 3.", "0. b k 1. f"})
  void aNumberMayCountMovesOrTurns(String moves) {
    assertThat(read(RULES + moves)).containsExactly("b k f");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. b k~3. f a        | f:3: move 3: the number 2 is missing, and '3.'
          1.b k~3.f a          | f:3: move 3: the number 2 is missing, and '3.'
          1 b k~3 f a          | f:3: move 3: the number 2 is missing, and '3'
          1b 2k 4f             | f:2: move 3: the number 3 is missing, and '4'
          2. f a               | f:2: move 1: the number 1 is missing, and '2.'
          1. b k~1. b k        | f:3: move 3: the number 2 is missing, and '1.'
          1. b k~2. f a~1. b k | f:4: move 5: the number 3 is missing, and '1.'
          """)
  void aRowThatIsLostOrRepeatedIsRefused(String moves, String refusal) {
    assertThat(read(RULES + moves)).singleElement().asString().startsWith(refusal);
  }

  @Test
  void bracketsNestOnlySoDeep() {
    assertThat(read(RULES + "b " + "(".repeat(100) + ")".repeat(100))).containsExactly("b");
    assertThat(read(RULES + "b " + "(".repeat(100_000)))
        .containsExactly("f:2: the record has more than the limit of 100 brackets within brackets");
  }

  @Test
  void aClosingResultIsCheckedOnceTheGameIsOver() {
    assertThat(read(RULES + "[Forfeit \"1\"] [Result \"1-0\"]~b k 1\u20130"))
        .containsExactly("b k");
    assertThat(read(RULES + "[Forfeit \"1\"]~b k 0-1~1-0"))
        .containsExactly("f:3: the Result is '0-1', but the moves give the ranks 1,2");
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
          [Event "The "big" one"]    | The "big" one
          [Event "[a] \\"b\\""]      | [a] "b"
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
    "Forfiet,Forfeit",
    "Forma,Format"
  })
  void aMisspeltTagIsRefusedUnlessTheRightOneIsThere(String typed, String meant) {
    assertThat(read(RULES + "[" + typed + " \"x\"] b"))
        .containsExactly(
            "f:2: the tag '"
                + typed
                + "' sets nothing; if "
                + meant
                + " was meant, write it there, and otherwise make it a {comment}");
    assertThat(read(RULES + "[Speed \"x\"] [Rule \"z\"] b")).containsExactly("b{Speed=x, Rule=z}");
  }

  @Test
  void aWordMayHaveAHundredCharacters() {
    assertThat(read(RULES + "b" + "!".repeat(99) + " star 1" + "!".repeat(99)))
        .containsExactly("b star-1");
  }

  @Test
  void theLineLimitCountsCharacters() {
    assertThat(read(RULES + "b (🎲" + "é".repeat(999_995) + ")")).containsExactly("b");
    assertThat(read(RULES + "b {" + "é".repeat(999_997) + "}"))
        .containsExactly(
            "f:2: the line is longer than the limit of 1000000 characters; the rest of the file was not read");
  }
}
