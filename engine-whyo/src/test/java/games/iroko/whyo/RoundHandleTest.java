package games.iroko.whyo;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.whyo.internal.BoardAccess;
import games.iroko.whyo.internal.RoundHandle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundHandleTest {
  private static final Whyo GAME = Whyo.game("whyo relay=off");
  private final RoundHandle round = RoundHandle.of(GAME);

  @Test
  void aNewHandleIsAtTheStart() {
    assertThat(shown())
        .isEqualTo("near=040404040404 far=040404040404 holes=6 legal=111111 lead=0 quiet=0");
  }

  @Test
  void aMatchIsSeenFromItsMoverAndTheRowsChangePlaces() {
    round.set(
        GAME.parsePosition(
                "holes=0,1,0,0,0,0,3,2,0,0,0,2 stores=24,16 turn=1 round=2 wins=1,0 totals=28,20 extra=0 quiet=5")
            .simulator());
    assertThat(shown())
        .isEqualTo("near=020000000203 far=000000000100 holes=5 legal=100010 lead=-8 quiet=5");
    round.sow(5);
    assertThat(shown())
        .isEqualTo("near=000000000201 far=000000000203 holes=7 legal=1000011 lead=8 quiet=6");
  }

  @ParameterizedTest
  @CsvSource({"5, 100, 7, 1100101", "6, 101, 6, 100101", "7, 1000101, 5, 100100"})
  void aBoardIsLaidOutForAMoverWithFiveToSevenHoles(
      int holes, String legal, int othersHoles, String othersLegal) {
    round.set(0x000000010002L, 0x030000050001L, holes);
    assertThat(shown())
        .isEqualTo(
            "near=000000010002 far=030000050001 holes=%d legal=%s lead=0 quiet=0", holes, legal);
    round.sow(2);
    assertThat(shown())
        .isEqualTo(
            "near=030000050001 far=000001000002 holes=%d legal=%s lead=0 quiet=1",
            othersHoles, othersLegal);
  }

  @ParameterizedTest
  @CsvSource({"3", "1000"})
  void aRoundPlayedElsewhereGoesOnOrEndsAsItDidThere(int mostMoves) {
    Whyo game = Whyo.game("whyo");
    WhyoSimulator played = game.start().simulator();
    WhyoSimulator told = played.copy();
    int moves = 0;
    Board last = (Board) played.copy();
    while (moves++ < mostMoves && played.round() == 1) {
      last = (Board) played.copy();
      int hole = Long.numberOfTrailingZeros(played.legal());
      played.apply(hole);
      last.sow(Rows.nearHole(hole, last.turn), null);
    }
    round.set(last);
    ((BoardAccess) told).resume(round.near(), round.far(), last.store(0), last.turn, last.quiet);
    assertThat(told).isEqualTo(played);
    assertThat(told.round()).isEqualTo(mostMoves == 3 ? 1 : 2);
  }

  private String shown() {
    return "near=%012x far=%012x holes=%d legal=%s lead=%d quiet=%d"
        .formatted(
            round.near(),
            round.far(),
            round.holes(),
            Integer.toBinaryString(round.legal()),
            round.lead(),
            round.quietMoves());
  }
}
