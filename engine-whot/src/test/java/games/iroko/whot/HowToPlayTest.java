package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HowToPlayTest {
  private static final String NO_COMMANDS =
      "hold-on=off pick-two=off pick-three=off suspension=off general-market=off";

  private static String help(String options) {
    return String.join(
        "\n", Whot.game("whot " + options.replace("PLAIN", NO_COMMANDS)).howToPlay());
  }

  @Test
  void theStandardRulesAreToldInFull() {
    assertThat(Whot.game("whot").howToPlay())
        .containsExactly(
            "The aim is to be first to empty your hand.",
            "On your turn, play a card of the top card's shape or number, or draw one from the market (the face-down pile).",
            "A Whot goes on any card, and calls the shape that must follow.",
            "1 is hold on: you play again.",
            "2 is pick two: the next player owes 2 cards.",
            "5 is pick three: the next player owes 3 cards.",
            "8 is suspension: the next player misses a turn.",
            "14 is general market: everyone else takes a card, and you play again.",
            "The opening card, turned up after the deal, commands nothing.",
            "Any card may follow an opening Whot.",
            "If you owe cards, draw them all, or add a card of the same number and pass the debt on.",
            "A Whot cannot be played while you owe cards.",
            "An empty market is refilled from the played cards, up to 20 times. If it runs out for good, hands are counted, and the fewest points is best.",
            "A card's points are its number. Stars count double. A Whot counts 20.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          draw=forced                            | (the face-down pile) if you cannot.
          after-draw=play                        | After you draw, you may play a card or pass.
          after-draw=again                       | After you draw, it is still your turn.
          double-decking=on                      | you may add others of its number
          hold-on=7                              | 7 is hold on: you play again.
          hold-on-effect=free                    | 1 is hold on: you play again, and any card fits.
          hold-on-effect=skip                    | 1 is hold on: the next player misses a turn.
          pick-two-cards=1                       | 2 is pick two: the next player owes a card.
          players=3 star-suspends-two=on         | misses a turn. The star skips two.
          market-replay=off                      | everyone else takes a card.
          reverse=7                              | With two players, the direction changes nothing.
          players=4 reverse=7                    | 7 is reverse:
          players=4 also-reverses=whot           | A Whot turns the direction of play.
          players=4 also-reverses=picks          | so it falls on the player before you.
          opening=plain                          | turned up after the deal, is a plain one.
          opening=command                        | on the opening card falls on the first player.
          defence=mix                            | If you owe cards, draw them all, or add any pick card
          defence=cancel                         | If you owe cards, draw them all, or cancel the debt
          pick-three-defence=none                | on a pick two, draw them all, or add a card of the same
          pick-three-defence=none                | on a pick three, draw them all: no pick card defends.
          pick-two=off pick-three-defence=none   | If you owe cards, draw them all: no pick card defends.
          pick-three=off defence=cancel pick-three-defence=none | If you owe cards, draw them all, or cancel
          whot-blocks=on                         | A Whot wipes out a debt.
          last-card=on                           | before you play down to one card, or you take two.
          last-card=on semi-last-card=on         | before you play down to two cards, or you take two.
          finish=plain                           | You cannot go out on a Whot or a command:
          finish=plain whots=0                   | You cannot go out on a command:
          finish=plain PLAIN                     | You cannot go out on a Whot:
          finish=plain special-last=barred       | Your only card cannot be played if it is a Whot or a command.
          players=4 mode=play-on                 | the others play on for the next places.
          players=4 mode=knock-out               | The aim is to be the last player left.
          players=4 mode=knock-out               | the hand with the most points is out
          mode=points target=60                  | a total of 60 is out.
          reshuffles=0                           | If the market runs out, hands are counted
          reshuffles=1                           | refilled from the played cards, once.
          """)
  void aHouseRuleIsToldOnlyWhereItHolds(String options, String words) {
    assertThat(help(options)).contains(words);
    assertThat(help("")).doesNotContain(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          whots=0                                 | Whot
          shapes=4                                | Stars
          highest=7                               | general market
          PLAIN                                   | command
          PLAIN                                   | owe
          PLAIN whots=0 finish=plain              | go out on
          PLAIN whots=0 finish=plain special-last=barred | only card
          finish=plain special-last=barred        | go out on
          opening=plain                           | opening Whot
          star-suspends-two=on                    | skips two
          players=3 shapes=4 star-suspends-two=on | skips two
          players=3 suspension=10 star-suspends-two=on | skips two
          players=4 reverse=7                     | changes nothing
          players=4 reverse=7                     | before you
          """)
  void whatCannotHappenIsNotTold(String options, String words) {
    assertThat(help(options)).doesNotContain(words);
  }
}
