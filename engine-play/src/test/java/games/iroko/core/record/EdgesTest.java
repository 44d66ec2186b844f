package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reader at the edges of its rules: the first character, the last, and one past a limit. */
class EdgesTest {
  private static final String RULES = "[Rules \"tracks\"]";

  /** The first record's moves and its last comment in angles, or its refusal. */
  private static String read(String text) {
    try {
      Match<?> match = RecordReader.of("f", text).next().orElseThrow().replay();
      return "<"
          + Text.join(" ", match.moves())
          + match.comment().map(" "::concat).orElse("")
          + ">";
    } catch (BadInputException refusal) {
      return refusal.getMessage();
    }
  }

  /** Each is the text straight after the rules, with ¶ for a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      (nice) b                      | <b>
      :( b                          | <b>
      b ~ g ± c                     | <b g c>
      b {¶one¶¶two¶}                | <b one two>
      [Note "x\\                    | the tag 'Note' is malformed
      b ; seed of doubt             | <b seed of doubt>
      b ; rounds: 1                 | <b rounds: 1>
      b ; length=5                  | something like a tag
      b ; length: "5"]              | something like a tag
      b g c g 5 c                   | <b g c g c>
      b g c g 3 c                   | <b g c g c>
      0. b 1. g                     | <b g>
      1. b g c g 2. c 2. g          | <b g c g c g>
      b g c g 1. c                  | the number 3 is missing
      1. b 10. g                    | the number 2 is missing
      b g¶Final¶[Rules "tracks"]    | 'Final' is not a move
      b g¶The Final¶[Rules "tracks"] | <b g>
      [Format "4"] b                | <b>
      [Format "5"] b                | format 5
      b 4x                          | 'x' is not a move
      [Rounds "=2"] b               | 'Rounds' sets nothing
      """)
  void eachEdgeHasOneReading(String text, String result) {
    assertThat(read(RULES + text.replace('¶', '\n'))).contains(result);
  }

  /** Releases without the end mark saved a brace in a comment as it was. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''             | [Seed "1"] | {x { y}  | <b x { y>
      ''             | [Key "%s"] | {x { y}  | <b x { y>
      ''             | ''         | {x { y}  | still open at the next {
      ''             | [Seed "1"] | {x¶{ y}  | still open at the next {
      [EndMark "*"]  | [Seed "1"] | {x { y}  | still open at the next {
      """)
  void onlyAnOldSavedGameMayHaveABraceInAComment(
      String mark, String chance, String comment, String result) {
    String tags =
        "[Format \"1\"]" + mark + RULES + chance.formatted(FairDealTest.HOST) + "[Result \"*\"]\n";
    assertThat(read(tags + "b " + comment.replace('¶', '\n') + " *")).contains(result);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Position \"%s\"]", "[Position %s]"})
  void aTagOfTheFormatHasTheSameLimitAsAnyOther(String tag) {
    assertThat(read(RULES + tag.formatted("x".repeat(100_001))))
        .contains("the length of a tag's value");
  }

  @Test
  void aRecordHasRoomFor250TagsBesideThoseOfTheFormat() {
    String own =
        IntStream.range(0, 250)
            .mapToObj(number -> "[T" + number + " \"\"]")
            .collect(Collectors.joining());
    assertThat(read(RULES + own + "[Seed \"1\"] b")).isEqualTo("<b>");
    assertThat(read(RULES + own + "[More \"\"] b")).contains("the limit of 250 tags of its own");
  }

  @Test
  void aWrongKeyIsBlamedBeforeAnyMove() {
    String record = FairDealTest.RECORD.replaceFirst("Key \"\\w+", "Key \"" + FairDealTest.HOST);
    assertRefused(
        () -> FairDeal.under(FairDealTest.SEALS).verify(record),
        "not a fair deal: the Shares do not give the Key");
  }

  @Test
  void onlyAFaultAfterTheFirstLineLeavesTheRestUnread() {
    assertThat(read("%PDF-1")).endsWith("plain text in UTF-8");
    assertThat(read(RULES + "\n\0")).endsWith("the rest of the file was not read");
  }

  @Test
  void aTitleThatHoldsTheEndOfATagIsNotSkipped() {
    assertThat(read("Club night ]\n" + RULES + " b")).contains("something like a tag");
  }
}
