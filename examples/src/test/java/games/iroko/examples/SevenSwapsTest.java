package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.RuleContract;
import games.iroko.core.Chance;
import games.iroko.whot.Card;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotState;
import org.junit.jupiter.api.Test;

class SevenSwapsTest {
  @Test
  void keepsTheContract() {
    RuleContract.check("whot players=3 with=seven-swaps");
  }

  @Test
  void aSevenSwapsHands() {
    Whot game = Whot.game("whot with=seven-swaps");
    WhotState state =
        game.parsePosition("hands=star-7,star-1/cross-3,cross-5 top=star-4", Chance.seeded(1));
    assertThat(state.play(game.parseMove("star-7")).hand(1)).containsExactly(Card.parse("star-1"));
  }
}
