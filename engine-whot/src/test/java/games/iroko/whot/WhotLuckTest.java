package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.spi.Luck;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Deals and draws whose cards the caller chooses, on a deck of circles 1 to 4 and two Whots. */
class WhotLuckTest {
  private static final String SMALL = "whot shapes=1 highest=4 whots=2 hand=1 ";

  private static Luck drawing(String position, String move) {
    Whot game = Whot.game(SMALL);
    return game.luck(game.parsePosition(position, Chance.seeded(1)), game.parseMove(move));
  }

  @Test
  void aDealIsChosenCardByCard() {
    Luck luck = Whot.game(SMALL).luck();
    assertThat(luck.odds())
        .hasSize(5)
        .containsEntry("circle-3", 1 / 6.0)
        .containsEntry("whot", 2 / 6.0);
    Luck hands = luck.after("whot").after("circle-3");
    assertThat(hands.odds())
        .isEqualTo(Map.of("circle-1", 0.25, "circle-2", 0.25, "circle-4", 0.25, "whot", 0.25));
    assertRefused(() -> hands.after("circle-3"), "'circle-3' cannot be drawn here");
    Luck dealt = hands.after("circle-4");
    assertThat(dealt.odds()).isEmpty();
    assertThat(dealt.events(0)).isEmpty();
    assertThat(dealt.state().toString()).startsWith("hands=whot/circle-3 top=circle-4 ");
  }

  @Test
  void aPlainOpeningIsChosenAmongPlainCards() {
    assertThat(Whot.game(SMALL + "opening=plain").luck().after("whot").after("circle-1").odds())
        .isEqualTo(Map.of("circle-3", 0.5, "circle-4", 0.5));
  }

  @Test
  void onlyTheDrawerIsToldTheChosenCard() {
    Luck drawn = drawing("hands=circle-1/circle-3 top=circle-4", "draw").after("whot");
    assertThat(drawn.events(0))
        .map(Event::toString)
        .containsExactly("draw seat=0 count=1 cards=whot");
    assertThat(drawn.events(1)).map(Event::toString).containsExactly("draw seat=0 count=1");
    assertThat(drawn.events(1).get(0).turn()).hasValue(1);
  }

  @Test
  void aScriptedDrawOrAWinningPlayLeavesNothingToChoose() {
    Luck scripted = drawing("hands=circle-1/circle-3 top=circle-4 next=whot", "draw");
    assertThat(scripted.odds()).isEmpty();
    assertThat(scripted.state().toString()).startsWith("hands=circle-1,whot/circle-3 ");
    Luck won = drawing("hands=circle-3/circle-1 top=circle-4", "circle-3");
    assertThat(won.odds()).isEmpty();
    assertThat(won.events(1))
        .map(Event::toString)
        .containsExactly("play seat=0 cards=circle-3", "end seat=0");
  }

  @Test
  void thereIsNoStateUntilEveryCardIsChosen() {
    Luck open = drawing("hands=circle-1/circle-3 top=circle-4", "draw");
    assertThatThrownBy(open::state).hasMessageStartingWith("a card is still to be drawn");
    assertThatThrownBy(() -> open.events(0)).hasMessageStartingWith("a card is still to be drawn");
  }
}
