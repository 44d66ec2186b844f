package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhotTextTest {
  private static final Whot STANDARD = Whot.game("whot");

  /** Every ordinary card but circle-1, circle-2 and circle-14. */
  private static final String REST =
      Text.commas(
          Card.ALL.subList(2, 49).stream()
              .filter(card -> !card.toString().equals("circle-14"))
              .toList());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Circle 7 | circle-7",
        "circle7 | circle-7",
        "CIRCLE \u2013 7 | circle-7",
        "circle_7 | circle-7",
        "Market | draw",
        "Whot Star | whot-star",
        "last card | last-card"
      })
  void movesAreReadAsPeopleTypeThem(String typed, String move) {
    assertThat(STANDARD.parseMove(typed)).hasToString(move);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "cross-4 | crosses are 1, 2, 3, 5, 7, 10, 11, 13 and 14",
        "circle-1-1 | circles are",
        "whot | a Whot must call a shape",
        "heart-2 | is not a move",
        "-circle7 | is not a move"
      })
  void aWrongMoveGetsTheValidChoices(String typed, String cause) {
    assertRefused(() -> STANDARD.parseMove(typed), cause);
  }

  @Test
  void cardsKnowTheirShapeAndPoints() {
    assertThat(Card.parse("Star 8").points()).isEqualTo(16);
    assertThat(Card.parse("Star 8").shape()).contains(Shape.STAR);
    assertThat(Card.WHOT.shape()).isEmpty();
    assertThat(WhotMove.play(Card.of(Shape.CIRCLE, 1))).isNotEqualTo(WhotMove.DRAW);
    assertThat(Card.of(Shape.STAR, 8)).hasToString("star-8");
    assertThat(Card.ALL).map(Card::hashCode).doesNotHaveDuplicates();
    assertThat(STANDARD.moves()).map(WhotMove::hashCode).doesNotHaveDuplicates();
    assertRefused(() -> Card.parse("joker"), "'joker' is not a card");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      standard | top=circle-7 | hands= is missing
      standard | hands=star-1/star-2 top=circle-7 luck=1 | 'luck' is not a field
      standard | hands=star-1 top=circle-7 | it has 1 hands, but the rules have players=2
      standard | hands=star-1/star-1 top=circle-7 | more copies of star-1
      standard | hands=star-1,star-1/star-2 top=circle-7 | more copies of star-1
      whots=1 | hands=whot/star-2 top=whot | more copies of whot
      standard | hands=star-1/star-2 top=circle-7 shape=star | the top card is not a Whot
      standard | hands=star-1/star-2 top=whot pile=star-3 | needs a called shape
      standard | hands=star-1/star-2 top=whot reshuffled=1 | needs a called shape
      standard | hands=star-1/star-2 top=circle-7 reshuffled=21 | from 0 to 20
      standard | hands=-/star-2 top=circle-7 | a hand is empty
      whots=0 | hands=circle-1/circle-2 top=circle-14 pile=REST | the market is empty
      standard | hands=star-1/star-2 top=circle-7 debt=2 | the top card is no pick
      standard | hands=star-1/star-2 top=circle-2 debt=1 | make debt=1
      standard | hands=star-1/star-2 top=circle-2 debt=5 | make debt=5
      standard | hands=star-1/star-2 top=circle-2 debt=12 reshuffled=3 | make debt=12
      standard | hands=star-1/star-2 top=circle-5 debt=18 | make debt=18
      standard | hands=star-1/star-2 top=circle-5 debt=5 | make debt=5
      last-card=on | hands=star-1/star-2 top=circle-2 debt=22 reshuffled=1 | make debt=22
      defence=mix | hands=star-1/star-2 top=circle-2 debt=26 | make debt=26
      defence=cancel | hands=star-1/star-2 top=circle-2 debt=4 | make debt=4 under defence=cancel
      standard | hands=star-1/star-2 top=circle-7 decking=yes | decking=yes needs
      double-decking=on | hands=star-1/star-2 top=circle-8 decking=yes | decking=yes needs
      standard | hands=star-1,star-7/star-2 top=circle-7 called=yes | called=yes needs
      last-card=on | hands=star-7/star-2 top=circle-7 called=yes | called=yes needs
      last-card=on | hands=star-1,star-3/star-2 top=circle-7 called=yes | called=yes needs
      standard | hands=star-1/star-2 top=circle-7 turn=- | an empty hand or an empty market
      standard | hands=-/- top=circle-7 turn=- | only one hand can be empty
      standard | hands=-/star-2 top=circle-2 turn=- debt=2 | a finished game has debt=0
      standard | hands=-/star-2 top=circle-2 turn=- called=yes | a finished game has called=no
      standard | hands=-/star-2 top=circle-3 turn=- decking=yes | a finished game has decking=no
      standard | hands=-/star-2 top=whot turn=- | nobody can have gone out
      finish=plain | hands=-/star-2 top=circle-2 turn=- | nobody can have gone out
      whots=0 | hands=circle-1/circle-2 top=circle-14 turn=- pile=REST | the pile would have refilled
      whots=0 reshuffles=0 | hands=-/circle-1,circle-2 top=circle-14 turn=- pile=REST | would have ended before
      whots=0 reshuffles=0 finish=plain | hands=-/circle-1,circle-14 top=circle-2 turn=- pile=REST | would have ended before
      """)
  void anImpossiblePositionIsRefused(String options, String position, String cause) {
    assertRefused(
        () ->
            Whot.game("whot " + options)
                .parsePosition(position.replace("REST", REST), Chance.seeded(1)),
        cause);
  }

  @ParameterizedTest
  @CsvSource({
    "standard, circle-2, 10, 0",
    "standard, circle-5, 15, 0",
    "defence=mix, circle-2, 25, 0",
    "defence=mix, circle-5, 25, 0",
    "finish=plain, circle-2, 20, 1",
    "last-card=on, circle-5, 30, 1",
    "last-card=on defence=mix, circle-5, 50, 1",
    "last-card=on defence=mix, circle-2, 50, 1"
  })
  void theLargestDebtIsAccepted(String options, String top, int debt, int reshuffled) {
    assertThat(
            Whot.game("whot " + options)
                .parsePosition(
                    "hands=star-1/star-3 top="
                        + top
                        + " debt="
                        + debt
                        + " reshuffled="
                        + reshuffled,
                    Chance.seeded(1))
                .debt())
        .isEqualTo(debt);
  }

  @Test
  void positionsThatDifferInOneFieldAreUnequal() {
    Whot game = Whot.game("whot last-card=on double-decking=on");
    String hands = "hands=star-2,star-7/cross-3 ";
    List<WhotState> states =
        Stream.of(
                hands + "top=circle-7",
                "hands=star-2,star-7/cross-5 top=circle-7",
                hands + "top=circle-2",
                hands + "top=circle-2 debt=2",
                hands + "top=circle-7 pile=whot",
                hands + "top=circle-7 turn=1",
                hands + "top=circle-7 called=yes",
                hands + "top=circle-7 decking=yes",
                hands + "top=circle-7 drawn=1",
                hands + "top=circle-7 reshuffled=1")
            .map(text -> game.parsePosition(text, Chance.seeded(1)))
            .toList();
    states.forEach(state -> assertThat(states).filteredOn(state::equals).hasSize(1));
    assertThat(states.stream().map(WhotState::hashCode)).doesNotHaveDuplicates();
    assertThat(states).map(state -> state.simulator().hashCode()).doesNotHaveDuplicates();
    assertThat(game.parsePosition(hands + "top=circle-7", Chance.seeded(2)))
        .isNotEqualTo(states.get(0));
  }

  /** Released event text must stay readable, so these rows never change. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      play seat=0 cards=circle-7 | Seat 0 played circle-7.
      call seat=1 shape=cross | Seat 1 called crosses.
      draw seat=0 count=1 | Seat 0 drew a card.
      pay seat=0 count=2 cards=star-1,whot | Seat 0 picked star-1, whot.
      take seat=1 count=2 | Seat 1 took 2 cards.
      debt seat=1 count=4 | Seat 1 must pick 4.
      block seat=1 count=4 | Seat 1 wiped out a debt of 4.
      hold-on seat=0 | Hold on! Seat 0 will play again.
      suspension seat=1 | Seat 1 will miss a turn.
      general-market seat=0 | General market! Seat 0 sent everyone else to draw.
      penalty seat=0 count=1 | Seat 0 cannot go out on that card, and must take a card.
      penalty seat=0 count=2 | Seat 0 did not say last card, and must take 2 cards.
      last-card seat=0 | Seat 0 said "last card".
      pass seat=0 | Seat 0 passed.
      reshuffle count=2 cards=star-1,whot | The market ran out, and the pile refilled it with 2 cards.
      count | The market is dry, so the hands are counted.
      forfeit seat=1 | Seat 1 gave up the game.
      end seat=0 | Seat 0 won the game.
      end | The game is over, and first place is shared.
      """)
  void eventsOfFormat1HaveASentence(String text, String sentence) {
    assertThat(STANDARD.parseEvent(text)).hasToString(text);
    assertThat(STANDARD.parseEvent(text).sentence()).isEqualTo(sentence);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "shuffle! | not an event",
        "draw | seat= is missing",
        "penalty seat=0 | count= is missing",
        "pass seat=0 count | 'count' is not a field",
        "draw seat=1 count=1 cards=star-1,whot | does not fit",
        "draw seat=2 | from 0 to 1",
        "play seat=0 | cards= is missing",
        "call seat=0 shape=heart | not a shape",
        "show seat=0 count=3 cards=star-1 | does not fit"
      })
  void aMalformedEventIsRefused(String text, String cause) {
    assertRefused(() -> STANDARD.parseEvent(text), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      leave seat=1 count=2 place=4 | Seat 1 left, in 4th place.
      go-out seat=0 place=1 | Seat 0 went out, in 1st place.
      knock-out seat=3 place=2 | Seat 3 got knocked out, in 2nd place.
      deal-end count=2 | Deal 2 is over.
      show seat=1 count=2 cards=star-1 total=9 | Seat 1 showed star-1, counting 2, for a total of 9.
      dealt seat=2 count=6 | Seat 2 got 6 cards.
      turn-up cards=whot | The card turned up is whot.
      penalty seat=0 count=3 cause=too-slow | Seat 0 broke a rule, and must take 3 cards.
      """)
  void laterEventsHaveASentence(String text, String sentence) {
    WhotEvent event = Whot.game("whot players=4").parseEvent(text);
    assertThat(event).hasToString(text).doesNotHaveSameHashCodeAs(STANDARD.parseEvent("end"));
    assertThat(event.sentence()).isEqualTo(sentence);
  }

  /** The small deck has twelve circles and two Whots. */
  @ParameterizedTest
  @CsvSource({
    "pass seat=1, true",
    "pass seat=2, false",
    "go-out seat=0 place=2, true",
    "go-out seat=0 place=3, false",
    "take seat=0 count=14, true",
    "take seat=0 count=15, false",
    "draw seat=0 count=15, false",
    "pay seat=0 count=15, false",
    "dealt seat=0 count=15, false",
    "leave seat=0 count=15 place=2, false",
    "debt seat=0 count=15, true",
    "play seat=0 cards=circle-1, true",
    "play seat=0 cards=star-1, false"
  })
  void anEventMustFitTheTableAndItsDeck(String text, boolean fits) {
    Event event = Whot.game("whot players=3").parseEvent(text);
    assertThat(Whot.game("whot shapes=1 whots=2").canHappen(event)).isEqualTo(fits);
  }

  @Test
  void aRecordNeedsASeedOrAKey() {
    assertRefused(
        () -> Match.fromRecord("[Rules \"whot\"]"),
        "record:1: a record of whot needs a Seed or a Key");
  }
}
