package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Games;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.record.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options of format 3, as a user meets them beyond what the vectors show. */
class WhotTurningTest {
  private static final String FOUR =
      "hands=circle-1,circle-2,circle-5,circle-7,star-3,whot/cross-2,cross-5/square-10,square-11/triangle-2,triangle-5 top=circle-3";

  private static Match<WhotView> from(String options) {
    return Match.start(Whot.game("whot players=4 " + options), FOUR, Chance.seeded(1));
  }

  @Test
  void typedRulesAreTheSameAsTheirText() {
    WhotRules typed =
        WhotRules.standard()
            .withCommand(Command.REVERSE, 7)
            .withAlsoReverses(WhotRules.AlsoReverses.PICKS)
            .withHoldOnEffect(WhotRules.HoldOnEffect.FREE)
            .withPickThreeDefence(WhotRules.Defence.NONE);
    assertThat(Whot.game(typed))
        .hasToString(
            "whot reverse=7 also-reverses=picks hold-on-effect=free pick-three-defence=none");
    assertThat(typed.alsoReverses()).isEqualTo(WhotRules.AlsoReverses.PICKS);
    assertThat(typed.holdOnEffect()).isEqualTo(WhotRules.HoldOnEffect.FREE);
    assertThat(typed.pickThreeDefence()).isEqualTo(WhotRules.Defence.NONE);
    assertThat(Whot.game("whot defence=mix").rules().pickThreeDefence())
        .isEqualTo(WhotRules.Defence.MIX);
    assertRefused(() -> Whot.game("whot reverse=8"), "suspension and reverse are both on 8");
  }

  @Test
  void aReverseIsToldAndShownOnTheTable() {
    Match<WhotView> start = from("reverse=7");
    Match<WhotView> turned = start.play(0, "circle-7");
    assertThat(turned.state().turn()).isEqualTo(3);
    assertThat(turned.lastEvents(2))
        .map(Event::toString)
        .containsExactly("play seat=0 cards=circle-7", "reversal seat=0");
    assertThat(start.view(2).notices())
        .map(Message::toString)
        .containsExactly("Play goes forwards.");
    assertThat(turned.view(2).notices())
        .map(Message::toString)
        .containsExactly("Play goes backwards.");
    assertThat(turned.view(2).data()).containsEntry("reversed", true);
    assertThat(from("").view(2).notices()).isEmpty();
    assertThat(start.view(2).notices()).map(Message::code).containsExactly("not-reversed");
    assertThat(turned.view(2).notices()).map(Message::code).containsExactly("reversed");
  }

  @Test
  void aSetUpCanStartReversed() {
    WhotState state =
        Whot.game("whot players=3 reverse=7")
            .setUp()
            .withHand(0, Card.of(Shape.CIRCLE, 4), Card.WHOT)
            .withHand(1, Card.WHOT)
            .withHand(2, Card.WHOT)
            .withTop(Card.of(Shape.CIRCLE, 3))
            .withFlag(Flag.REVERSED)
            .build(Chance.seeded(1));
    assertThat(state.play(WhotMove.DRAW).turn()).isEqualTo(2);
  }

  @Test
  void aSimulatorKnowsWhatAHoldOnDoes() {
    WhotSimulator usual = Whot.game("whot players=4").start(Chance.seeded(1)).simulator();
    WhotSimulator skip =
        Whot.game("whot players=4 hold-on-effect=skip").start(Chance.seeded(1)).simulator();
    WhotSimulator free =
        Whot.game("whot players=4 hold-on-effect=free").start(Chance.seeded(1)).simulator();
    long eights = usual.cardsBearing(Command.SUSPENSION);
    assertThat(usual.cardsThatSkip()).isEqualTo(eights);
    assertThat(skip.cardsThatSkip()).isEqualTo(eights | usual.cardsBearing(Command.HOLD_ON));
    int one = WhotMove.play(Card.of(Shape.CIRCLE, 1)).id();
    int three = WhotMove.play(Card.of(Shape.CIRCLE, 3)).id();
    assertThat(usual.playableAfter(one)).isEqualTo(usual.playableOn(one, false));
    assertThat(free.playableAfter(one)).isEqualTo(WhotSimulator.ORDINARY | WhotSimulator.WHOTS);
    assertThat(free.playableAfter(three)).isEqualTo(usual.playableOn(three, false));
  }

  @Test
  void aCopyTakesTheKeyOfItsOriginal() {
    Whot game = Whot.game("whot players=4");
    WhotSimulator keyed = game.start(Chance.secure()).simulator();
    WhotSimulator copy = game.start(Chance.seeded(1)).simulator();
    keyed.copyInto(copy);
    assertThat(copy).isEqualTo(keyed);
  }

  @ParameterizedTest
  @CsvSource({
    "'', decking=yes, double-decking=on",
    "after-draw=play double-decking=on, decking=yes drew=yes, no open double deck"
  })
  void aFlagThatCannotBeRaisedIsRefused(String options, String flags, String cause) {
    Whot game = Whot.game("whot players=4 " + options);
    assertRefused(() -> game.parsePosition(FOUR + " " + flags, Chance.seeded(1)), cause);
  }

  @Test
  void aPickThatReversesFallsOnThePlayerBefore() {
    Match<WhotView> owing = from("also-reverses=picks").play(0, "circle-2");
    assertThat(owing.state().turn()).isEqualTo(3);
    assertThat(owing.view(3).debt()).isEqualTo(2);
    assertThat(owing.leave(3).state().turn()).isEqualTo(2);
    assertThat(owing.leave(3).leave(2).leave(1).state().toString()).doesNotContain("reversed");
  }

  @Test
  void anyCardFitsAfterAFreeHoldOnUntilTheTurnPasses() {
    Match<WhotView> free = from("hold-on-effect=free").play(0, "circle-1");
    assertThat(free.state().legalMoves()).map(Move::toString).contains("star-3");
    assertThat(free.view(1).notices()).map(Message::toString).containsExactly("Any card fits.");
    assertThat(free.play(0, "draw").state().legalMoves())
        .map(Move::toString)
        .containsExactly("draw");
    assertThat(from("hold-on-effect=skip").play(0, "circle-1").state().turn()).isEqualTo(2);
  }

  @Test
  void eachPickCardHasItsOwnDefence() {
    Match<WhotView> start = from("pick-three-defence=none");
    assertThat(start.play(0, "circle-2").state().legalMoves())
        .map(Move::toString)
        .containsExactly("cross-2", "draw");
    assertThat(start.play(0, "circle-5").state().legalMoves())
        .map(Move::toString)
        .containsExactly("draw");
  }

  @ParameterizedTest
  @CsvSource({
    "reverse=off, 1, 1",
    "reverse=7, 3, 3",
    "also-reverses=whot, 3, 3",
    "hold-on-effect=free, 3, 3",
    "hold-on-effect=skip, 3, 1",
    "pick-three-defence=mix, 3, 1"
  })
  void aGameIsWrittenInTheLowestVersionsThatHoldIt(String option, int format, int observations) {
    Match<WhotView> match = from(option);
    assertThat(match.toRecord()).contains("[Format \"" + format + "\"]");
    assertThat(match.view(0).toString()).contains("format=" + format);
    assertThat(Games.parseView(match.view(0).toString())).isEqualTo(match.view(0));
    assertThat(match.state().game().observationVersion()).isEqualTo(observations);
  }

  @Test
  void observationThreeIsTwoAndThenAFlagForEach() {
    Match<WhotView> start = from("reverse=7 hold-on-effect=free");
    float[] second = from("mode=play-on").view(0).observation();
    assertThat(start.view(0).observation())
        .startsWith(second)
        .hasSize(second.length + 2)
        .endsWith(0, 0);
    assertThat(start.play(0, "circle-7").view(0).observation()).endsWith(1, 0);
    assertThat(start.play(0, "circle-1").view(0).observation()).endsWith(0, 1);
  }

  @Test
  void aTypedFlagNeedsItsRule() {
    assertRefused(
        () -> Whot.game("whot players=4").parsePosition(FOUR + " reversed=yes", Chance.seeded(1)),
        "reversed=yes needs");
    assertRefused(
        () ->
            Whot.game("whot players=4 hold-on-effect=free")
                .parsePosition(FOUR + " free=yes", Chance.seeded(1)),
        "a hold on as the top card");
  }
}
