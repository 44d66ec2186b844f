package games.iroko.whyo;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import org.junit.jupiter.api.Test;

class WhyoSetupTest {
  private static final Whyo GAME = Whyo.game("whyo");

  @Test
  void typedPartsMakeTheSamePositionAsText() {
    WhyoSetup start = GAME.setUp();
    assertThat(
            start
                .withHoles(0, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 3)
                .withStores(8, 32)
                .withTurn(1)
                .withRound(2)
                .withExtraHoleFor(1)
                .withQuietMoves(92)
                .withRoundsWon(0, 1)
                .withScores(20, 28)
                .build())
        .isEqualTo(
            GAME.parsePosition(
                "holes=0,0,1,0,0,0,1,1,1,0,1,3 stores=8,32 turn=1 round=2 extra=1 quiet=92 wins=0,1 totals=20,28"));
    assertThat(start.build()).isEqualTo(GAME.start());
  }

  @Test
  void wrongPartsAreRefusedByName() {
    WhyoSetup start = GAME.setUp();
    assertRefused(() -> start.withHoles(4, 4), "holes needs 12 numbers, not 2");
    assertRefused(
        () -> start.withHoles(-1, 9, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4), "each of holes", "-1");
    assertRefused(() -> start.withStores(0, 49), "each of stores", "49");
    assertRefused(() -> start.withTurn(2), "turn");
    assertRefused(() -> start.withRound(3), "round", "1 to 2");
    assertRefused(() -> start.withExtraHoleFor(2), "extra");
    assertRefused(() -> start.withQuietMoves(101), "quiet");
    assertRefused(() -> start.withRoundsWon(3, 0), "each of wins");
    assertRefused(() -> start.withScores(97, 0), "each of totals");
    assertRefused(start.withStores(4, 0)::build, "make 52");
  }

  @Test
  void rulesAreMadeOnlyFromTheirOwnSettings() {
    assertThat(WhyoRules.of(Settings.of(Whyo.game("whyo murray"))))
        .isEqualTo(WhyoRules.parse("whyo murray"));
    assertRefused(
        () -> WhyoRules.of(RuleBook.of("oware").parse("oware")), "'oware' are not rules of whyo");
  }
}
