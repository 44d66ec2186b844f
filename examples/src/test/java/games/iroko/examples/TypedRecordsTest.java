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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          whyo | Rounds "1"                | Rules
          whyo | Rounds "three"            | Rules
          whyo | relay "off"               | Rules
          whyo | Relays "off"              | Rules
          whyo | Quiet_Limit "5"           | Rules
          whyo | Variant "ludii"           | Rules
          whyo | Game "whyo rounds=1"      | Rules
          whyo | Postion "turn=1"          | Position
          whyo | FEN "turn=1"              | Position
          whyo | Turn "1"                  | Position
          whot | Players "3"               | Rules
          whot | Mode "knock-out"          | Rules
          whot | Start "hands=whot/star-1" | Position
          whot | Sead "1"                  | Seed
          """)
  void aTypedTagThatPlainlyMeansRulesOrAPositionIsRefused(String game, String tag, String meant) {
    assertThat(read("[Rules \"" + game + "\"]~[" + tag + "]"))
        .singleElement()
        .asString()
        .startsWith("f:2: the tag '" + tag.split(" ")[0] + "' sets nothing; if " + meant + " was");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. b h :(~2. c h~3. c h :)",
        "1. b h ; nice one\u20282. c h\u20283. c h",
        " 1.\u2060 \u2060b h~ 2.\u2060 \u2060c h~ 3.\u2060 \u2060c h",
        "1. b (1. c h) h (4) 2. c h (2... g) (what a move) 3. c h"
      })
  void noMoveIsSkipped(String moves) {
    assertThat(read(WHYO + moves)).containsExactly("b h c h c h");
  }

  @Test
  void bracketsThatGoOnWithTheGameAreNoVariation() {
    assertThat(read(WHYO + "b h (c h c h)").get(0))
        .startsWith("f:2: the text in brackets is no variation of the move before it, as 'c'");
  }

  @Test
  void onlyAGameFromAPositionStartsAtAnyNumber() {
    assertThat(read(WHOT + "12 square-1 13 star-1")).containsExactly("square-1 star-1");
    assertThat(read(WHYO + "12. b h").get(0)).contains("the number 1 is missing");
  }

  @Test
  void aSettingIsNotSkipped() {
    assertThat(read(WHYO + "b (rounds=1) h").get(0)).contains("something like a tag");
    assertThat(read(WHYO + "; Rounds: 1~b h").get(0)).contains("something like a tag");
  }

  @Test
  void aTagThatDescribesTheGameOrAgreesWithItIsKept() {
    assertThat(read(WHYO + "[Round \"1\"] [Rounds \"2\"] [Turn \"0\"] [Event \"ludii\"] b"))
        .containsExactly("b");
    assertThat(
            read(
                WHOT
                    + "[Players \"Ada, Bola\"] [Mode \"OTB\"] [Opening \"Ada's\"] [Top \"table\"]"
                    + "[Agents \"human,ladder:level=3\"] [Speed \"quick\"] draw"))
        .containsExactly("draw");
  }

  @Test
  void aSavedGameMayHaveAnyTagAndGetsAWarning() {
    String saved =
        Match.fromRecord(WHYO + "b").withTag("Rounds", "1").withTag("EndMark", "*").toRecord();
    assertThat(read(saved))
        .containsExactly("b", "f:6: the tag 'Rounds' is kept as your own; was Rules meant?");
    assertThat(Match.fromRecord(saved).toRecord()).isEqualTo(saved);
    // As 0.2.0 saves it again: the end mark has become a tag of the user's, and the star is gone.
    assertThat(read(saved.replaceFirst(".EndMark.*\n", "").replace("b *", "b k"))).contains("b k");
  }

  @Test
  void aResultThatTheMovesDoNotReachGetsAWarning() {
    assertThat(read(WHYO + "b k 0-1~0-1 *"))
        .containsExactly(
            "b k",
            "f:3: the result 0-1 is passed over, as the game is not over; a Forfeit tag ends it");
  }

  @Test
  void aMisspeltRulesTagIsNamed() {
    assertThat(read("[Event \"x\"]~[Rule \"whyo\"]").get(0))
        .startsWith("f:2: the tag 'Rule' sets nothing; if Rules was meant");
  }

  @Test
  void aTagThatLacksItsOpeningBracketIsRead() {
    String record = "Position \"turn=1\"]~" + WHYO + "g~";
    assertThat(read(record + record)).containsExactly("g", "g");
  }
}
