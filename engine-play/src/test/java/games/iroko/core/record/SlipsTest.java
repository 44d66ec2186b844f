package games.iroko.core.record;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.BadInputException;
import games.iroko.core.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text that may mean a setting or a move is never passed over in silence. A ~ is a line break. */
class SlipsTest {
  private static final String TRACKS = "[Rules \"tracks\"]\n";
  private static final String PONTOON = "[Rules \"pontoon\"] [Seed \"1\"]\n";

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
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tracks  | Rounds "2"             | Rules
          tracks  | Rounds "three"         | Rules
          tracks  | Round "2"              | Rules
          tracks  | LEN_GTH "5"            | Rules
          tracks  | Game "tracks rounds=2" | Rules
          pebbles | Variant "short"        | Rules
          pontoon | Faces "3"              | Rules
          tracks  | Postion "made=1"       | Position
          tracks  | FEN "made=1"           | Position
          tracks  | Made "1"               | Position
          pontoon | Sead "1"               | Seed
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
        "1. b g :(~2. c g~3. c g :)",
        "1. b g ; nice one\u20282. c g\u20283. c g",
        " 1.\u2060 \u2060b g~ 2.\u2060 \u2060c g~ 3.\u2060 \u2060c g",
        "1. b (1. c g) g (4) 2. c g (2... h) (what a move) 3. c g"
      })
  void noMoveIsSkipped(String moves) {
    assertThat(read(TRACKS + moves)).containsExactly("b g c g c g");
  }

  @Test
  void bracketsThatGoOnWithTheGameAreNoVariation() {
    assertThat(read(TRACKS + "b g (c g c g)").get(0))
        .startsWith("f:2: the text in brackets is no variation of the move before it, as 'c'");
  }

  @Test
  void aSettingIsNotSkipped() {
    assertThat(read(TRACKS + "b (rounds=2) h").get(0)).contains("something like a tag");
    assertThat(read(TRACKS + "; Rounds: 2~b g").get(0)).contains("something like a tag");
  }

  @Test
  void aSavedGameMayHaveAnyTagAndGetsAWarning() {
    String saved =
        Match.fromRecord(TRACKS + "b").withTag("Rounds", "2").withTag("EndMark", "*").toRecord();
    assertThat(read(saved))
        .containsExactly("b", "f:6: the tag 'Rounds' is kept as your own; was Rules meant?");
    assertThat(Match.fromRecord(saved).toRecord()).isEqualTo(saved);
    // As 0.2.0 saves it again: the end mark has become a tag of the user's, and the star is gone.
    assertThat(read(saved.replaceFirst(".EndMark.*\n", "").replace("b *", "b k"))).contains("b k");
  }

  @Test
  void aResultThatTheMovesDoNotReachGetsAWarning() {
    assertThat(read(TRACKS + "b k 0-1~0-1 *"))
        .containsExactly(
            "b k",
            "f:3: the result 0-1 is passed over, as the game is not over; a Forfeit tag ends it");
  }

  @Test
  void aMisspeltRulesTagIsNamed() {
    assertThat(read("[Event \"x\"]~[Rule \"tracks\"]").get(0))
        .startsWith("f:2: the tag 'Rule' sets nothing; if Rules was meant");
  }

  @Test
  void aTagThatLacksItsOpeningBracketIsRead() {
    String record = "Position \"made=1\"]~" + TRACKS + "g~";
    assertThat(read(record + record)).containsExactly("g", "g");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [Rules "tracks"] [Rounds "1"] [Made "0"] [Round "final"] [Variant "mine"] [Sead "1"] a
      [Rules "tracks"] [Position "made=2"] [Made "1"] [Postion "x"] a
      [Rules "pontoon"] [Seed "1"] [Faces "glum"] [Face "sad"] [Totals "7"] [Sead "2"] [Note "=x"] stand
      [Rules "tracks"] [Position "made=2"] 12 a
      [Rules "tracks"] a ; I liked it, [sic] [] seed of doubt
      """)
  void whatDescribesTheGameOrAgreesWithItIsKept(String record) {
    assertThat(read(record)).singleElement().isIn("a", "stand");
  }

  /**
   * Each is the text below the rules of tracks, and then all its moves, in angles, or a part of its
   * refusal.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      12. b g                  | f:2: move 1: the number 1 is missing, and '12.' stands
      b g c 9. g               | move 4: the number 2 is missing
      1. b 1. g 1. c           | move 3: the number 2 is missing
      b g 3.                   | <b g>
      b g 4.                   | '4.' is neither a move
      1. b (2. c)              | as '2. c' cannot be played there
      1. b (2 c)               | <b>
      1. b (1. c 5. g (7. h))  | <b>
      b (c ; then g~)          | f:2: the text after ; holds the move 'g'
      b (c~% g~)               | f:3: the text after % holds the move 'g'
      b (c ; fine~) g          | <b g>
      b ; see [Seed            | something like a tag
      b ; see [Event "x        | something like a tag
      b ; Seed "7              | something like a tag
      b ; see [rounds 2]       | something like a tag
      b ; a good one, h        | holds the move 'h'
      b ; a~g                  | holds the move 'a'
      b ; a h                  | holds the move 'a'
      b leave-1 {gone}         | <b>
      b leave1                 | <b>
      b Leave 2                | the seat that leaves must be a whole number from 0 to 1
      b~zz~2. g                | f:3: move 2: 'zz' is not a move
      b zz 7                   | 'zz 7' is not a move
      b zz 7.                  | 'zz' is not a move
      b zz~7                   | 'zz 7' is not a move
      b x4                     | 'x4' is not a move
      b g~ ~ ]                 | f:4: move 3: ']' is not a move
      [Forfeit "2"] b          | Forfeit must be a whole number from 0 to 1
      [Forfeit "0"] b 0-1      | <b>
      [Forfeit "0"] b 1-0      | the moves give the ranks 2,1
      [Result "1/2-1/2"] b     | the game is not over
      [Seed "1"] [Key "1"] b   | both a Seed and a Key
      """)
  void eachSlipHasOneReading(String text, String result) {
    assertThat("<" + read(TRACKS + text).get(0) + ">").contains(result);
  }

  @Test
  void aCardsNumberIsNoMoveNumber() {
    assertThat(read(PONTOON + "1 Draw 1 2 Draw 2!")).containsExactly("draw-1 draw-2");
  }

  @Test
  void aGameOfChanceNeedsItsSeedAndOnlyASeedOpensInABrowser() {
    assertThat(read("~[Rules \"pontoon\"] stand"))
        .containsExactly("f:2: a record of pontoon needs a Seed or a Key tag");
    assertThat(RecordReader.of("f", PONTOON + "stand").only().replaySeeded().length()).isEqualTo(1);
    assertRefused(
        () -> RecordReader.of("f", FairDealTest.RECORD).only().replaySeeded(), "secret Key");
  }

  @Test
  void aMisnamedTagIsToldWhereItBelongs() {
    assertThat(read(TRACKS + "[Rounds \"2\"]~~" + TRACKS + "[Made \"1\"]"))
        .containsExactly(
            "f:2: the tag 'Rounds' sets nothing; if Rules was meant, write it there, as in [Rules \"GAME option=value\"], and otherwise make it a {comment}",
            "f:5: the tag 'Made' sets nothing; if Position was meant, write it there, and otherwise make it a {comment}");
  }
}
