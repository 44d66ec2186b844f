package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.spi.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhotRulesTest {
  private static WhotState at(String options, String position) {
    return Whot.game("whot " + options).parsePosition(position, Chance.seeded(1));
  }

  @Test
  void typedRulesAndTextAgree() {
    WhotRules rules =
        WhotRules.standard()
            .withPlayers(3)
            .withHand(4)
            .withWhots(20)
            .withCommand(Command.PICK_TWO, 7)
            .withoutCommand(Command.HOLD_ON)
            .withDefence(WhotRules.Defence.MIX)
            .withWhotBlocks(true)
            .withStarSuspendsTwo(true)
            .withMarketReplay(false)
            .withReshuffles(0)
            .withDraw(WhotRules.Draw.FORCED)
            .withFinish(WhotRules.Finish.PLAIN)
            .withLastCard(true)
            .withDoubleDecking(true);
    String text =
        "whot players=3 hand=4 whots=20 hold-on=off pick-two=7 defence=mix whot-blocks=on star-suspends-two=on market-replay=off reshuffles=0 draw=forced finish=plain last-card=on double-decking=on";
    assertThat(rules)
        .hasToString(text)
        .isEqualTo(WhotRules.parse(text))
        .hasSameHashCodeAs(WhotRules.parse(text))
        .isNotEqualTo(WhotRules.standard())
        .doesNotHaveSameHashCodeAs(WhotRules.standard());
    assertThat(Whot.game(rules))
        .isNotEqualTo(Whot.game("whot"))
        .doesNotHaveSameHashCodeAs(Whot.game("whot"));
    assertThat(rules.commandOf(Card.of(Shape.STAR, 7))).contains(Command.PICK_TWO);
    assertThat(rules.commandOf(Card.of(Shape.STAR, 1))).isEmpty();
  }

  @Test
  void theOptionsOfFormat2AreTypedToo() {
    assertThat(
            WhotRules.standard()
                .withMode(WhotRules.Mode.POINTS)
                .withTarget(50)
                .withAfterDraw(WhotRules.AfterDraw.AGAIN)
                .withOpening(WhotRules.Opening.PLAIN)
                .withSemiLastCard(true)
                .withSpecialLast(WhotRules.SpecialLast.BARRED)
                .withPickTwoCards(4)
                .withPickThreeCards(6)
                .withShapes(3)
                .withHighest(10))
        .hasToString(
            "whot mode=points target=50 after-draw=again opening=plain semi-last-card=on special-last=barred pick-two-cards=4 pick-three-cards=6 shapes=3 highest=10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      pick-two=5 | pick-two and pick-three are both on 5
      pick-two=6 | '6' is not a value of pick-two; choose 1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14 or off
      players=8 hand=7 | choose a hand from 1 to 6
      players=3 whots=3 hand=17 | choose a hand from 1 to 16
      shapes=1 highest=3 whots=1 hand=2 | choose a hand from 1 to 1
      shapes=1 highest=3 whots=0 hand=1 | choose a larger deck or fewer players
      players=9 | from 2 to 8
      """)
  void contradictoryRulesAreRefused(String options, String cause) {
    assertRefused(() -> Whot.game("whot " + options), cause);
  }

  @Test
  void aDealMayLeaveOneCardInTheMarket() {
    assertThat(Whot.game("whot players=4 hand=13").start(Chance.seeded(1)).marketSize())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      standard | top=circle-7 | cross-3 | NOT_IN_HAND
      standard | top=circle-7 | whot-star | NOT_IN_HAND
      standard | top=circle-7 | star-4 | NO_MATCH
      standard | top=whot shape=circle | star-4 | NOT_THE_CALLED_SHAPE
      standard | top=circle-2 debt=2 | circle-3 | DEBT_OWED
      double-decking=on | top=circle-7 decking=yes | circle-3 | DECK_OPEN
      double-decking=on | top=circle-7 decking=yes | draw | DECK_OPEN
      draw=forced | top=circle-7 | draw | MUST_PLAY
      standard | top=circle-7 | last-card | CANNOT_SAY_LAST_CARD
      last-card=on | top=circle-7 called=yes | last-card | CANNOT_SAY_LAST_CARD
      standard | top=circle-7 | pass | NOTHING_TO_PASS
      """)
  void aRefusedMoveNamesItsRule(String options, String table, String move, WhotViolation rule) {
    WhotState state = at(options, "hands=circle-3,star-4/cross-3 " + table);
    assertThat(state.check(state.game().parseMove(move))).contains(rule);
    assertThat(rule.reason()).isNotBlank();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      standard | hands=circle-1,star-3/cross-3 top=circle-7 | circle-1 | play seat=0 cards=circle-1, hold-on seat=0
      standard | hands=circle-2,star-3/cross-3 top=cross-2 debt=2 | circle-2 | play seat=0 cards=circle-2, debt seat=1 count=4
      whot-blocks=on | hands=whot,star-3/cross-3 top=cross-2 debt=2 | whot-star | play seat=0 cards=whot, call seat=0 shape=star, block seat=0 count=2
      players=3 star-suspends-two=on | hands=star-8,star-3/cross-3/cross-7 top=star-7 | star-8 | play seat=0 cards=star-8, suspension seat=1, suspension seat=2
      players=3 | hands=circle-14,star-3/cross-3/cross-7 top=circle-7 | circle-14 | play seat=0 cards=circle-14, general-market seat=0, take seat=1 count=1 cards=cross-13, take seat=2 count=1
      standard | hands=star-3/cross-3 top=circle-2 debt=2 | draw | pay seat=0 count=2
      standard | hands=star-3/cross-3 top=circle-2 | draw | draw seat=0 count=1
      finish=plain | hands=circle-2/cross-3 top=circle-7 | circle-2 | play seat=0 cards=circle-2, debt seat=1 count=2, penalty seat=0 count=1, take seat=0 count=1
      last-card=on | hands=circle-3,star-4/cross-3 top=circle-7 | circle-3 | play seat=0 cards=circle-3, penalty seat=0 count=2, take seat=0 count=2
      last-card=on | hands=circle-3,star-4/cross-3 top=circle-7 | last-card | last-card seat=0
      double-decking=on | hands=circle-3/cross-3 top=circle-7 decking=yes | pass | pass seat=0
      standard | hands=circle-2/cross-3 top=circle-7 | circle-2 | play seat=0 cards=circle-2, end seat=0
      """)
  void aMoveIsToldToSeat1(String options, String position, String move, String events) {
    WhotState state = at(options, position);
    assertThat(Text.join(", ", state.events(state.game().parseMove(move), 1))).isEqualTo(events);
  }

  @Test
  void aDryMarketEndsTheGameByCountAndNoPenaltyFollows() {
    String pile =
        Text.commas(
            Card.ALL.stream()
                .filter(
                    card ->
                        !List.of("circle-14", "circle-7", "star-1", "star-2", "whot")
                            .contains(card.toString()))
                .toList());
    WhotState state =
        at("whots=0 reshuffles=0 finish=plain", "hands=circle-14/star-1 top=circle-7 pile=" + pile);
    WhotMove move = state.game().parseMove("circle-14");
    assertThat(Text.join(", ", state.events(move, 0)))
        .endsWith("take seat=1 count=1, count, end seat=0");
    assertThat(state.play(move).outcome()).hasToString("ranks=1,2 scores=0,6 reason=count");
    assertThat(at("whots=0 reshuffles=0 finish=plain", state.play(move).toString()))
        .isEqualTo(state.play(move));
  }

  @Test
  void afterAForfeitTheOthersRankByScore() {
    assertThat(
            at("players=4", "hands=star-7/circle-1/circle-3/cross-3 top=circle-7")
                .forfeit(1)
                .outcome()
                .ranks())
        .containsExactly(3, 4, 1, 1);
  }
}
