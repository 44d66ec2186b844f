package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Outcome;
import games.iroko.core.spi.Text;
import games.iroko.whot.internal.PlayedElsewhere;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a policy or a sampler reads. */
class WhotSimulatorTest {
  private static final String TABLE = "hands=circle-3,whot,whot/-/star-2/cross-3 places=-,4,-,- ";

  private static WhotSimulator at(String options, String position) {
    return Whot.game("whot players=4 " + options)
        .parsePosition(TABLE + position, Chance.seeded(1))
        .simulator();
  }

  private static long set(String cards) {
    return WhotSimulator.setOf(Text.words(cards).stream().map(Card::parse).toList());
  }

  @Test
  void aSetOfCardsIsTheActionsThatPlayThem() {
    assertThat(set("circle-1 circle-3 whot whot")).isEqualTo(0b101 | (0b11111L << 49));
    assertThat(WhotSimulator.setOf(Shape.STAR))
        .isEqualTo(set("star-1 star-2 star-3 star-4 star-5 star-7 star-8"));
  }

  @Test
  void itShowsTheCardsAndTheSeats() {
    WhotSimulator game =
        at("mode=points", "top=circle-2 debt=2 pile=star-1,whot deal=3 totals=7,8,9,10");
    assertThat(game.hand(0)).isEqualTo(set("circle-3 whot"));
    assertThat(game.pile()).isEqualTo(set("star-1 whot"));
    assertThat(game.deck()).isEqualTo(WhotSimulator.ORDINARY | WhotSimulator.WHOTS);
    assertThat(List.of(game.whots(0), game.topAction(), game.debt(), game.total(2), game.round()))
        .containsExactly(2, 1, 2, 9, 3);
    assertThat(game.playing()).isEqualTo(0b1101);
    assertThat(game.nextSeatAfter(0)).isEqualTo(2);
    assertThat(at("", "top=whot").topAction()).isEqualTo(-1);
    assertThat(at("", "top=circle-1").topAction()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, 48", "1, 46"})
  void theSupplyHasThePileWhileAReshuffleIsLeft(int reshuffled, int supply) {
    assertThat(
            at("reshuffles=1", "top=circle-2 pile=star-1,whot reshuffled=" + reshuffled).supply())
        .isEqualTo(supply);
  }

  @Test
  void itKnowsWhatPlaysOnAnyTop() {
    WhotSimulator game = at("", "top=circle-7");
    long twos = set("circle-2 triangle-2 cross-2 square-2 star-2");
    assertThat(game.cardsBearing(Command.PICK_TWO)).isEqualTo(twos);
    assertThat(game.playableOn(1, true)).isEqualTo(twos);
    assertThat(game.playableOn(1, false))
        .isEqualTo(twos | WhotSimulator.setOf(Shape.CIRCLE) | WhotSimulator.WHOTS);
    assertThat(game.playableOn(0, false))
        .isEqualTo(
            game.cardsBearing(Command.HOLD_ON)
                | WhotSimulator.setOf(Shape.CIRCLE)
                | WhotSimulator.WHOTS);
    assertThat(game.playableOn(-1, false)).isEqualTo(game.deck());
  }

  @ParameterizedTest
  @CsvSource({
    "standard, false, 1 14",
    "standard, true, 1 8 14",
    "market-replay=off, false, 1",
    "classic, true, 0"
  })
  void whatRepeatsATurnDependsOnHowManyPlay(String options, boolean twoLeft, String numbers) {
    WhotSimulator game = at(options, "top=circle-7");
    if (twoLeft) {
      game.leave(3);
    }
    List<Card> cards =
        Card.ALL.stream().filter(card -> Text.words(numbers).contains("" + card.number())).toList();
    assertThat(game.cardsThatRepeatTurn()).isEqualTo(WhotSimulator.setOf(cards));
  }

  @Test
  void aRedealLeavesTheOtherCardsAsTheMarketAndTakesANewChance() {
    WhotSimulator game = at("", "top=circle-7 next=star-8");
    game.redeal(
        new long[] {set("star-2 circle-1 cross-7"), 0, 0, set("circle-3")},
        new int[] {0, 0, 1, 0},
        bound -> 0);
    assertThat(game)
        .isEqualTo(
            Whot.game("whot players=4")
                .parsePosition(
                    "hands=circle-1,cross-7,star-2/-/whot/circle-3 places=-,4,-,- top=circle-7",
                    Chance.seeded(0))
                .simulator());
  }

  @ParameterizedTest
  @CsvSource({"whot players=3", "whot players=4 hand=9 reshuffles=0", "whot reshuffles=1 hand=20"})
  void aDealPlayedElsewhereEndsAsItDidThere(String rules) {
    Whot game = Whot.game(rules);
    for (long seed = 0; seed < 20; seed++) {
      WhotKernel played = (WhotKernel) game.start(Chance.seeded(seed)).simulator();
      WhotSimulator told = played.copy();
      while (!played.isOver()) {
        played.apply(Long.numberOfTrailingZeros(played.legal()));
      }
      long[] cards = new long[game.seats() + 1];
      int[] whots = new int[cards.length];
      for (int holder = 0; holder < cards.length; holder++) {
        long set = holder < game.seats() ? played.hands[holder] : played.pile;
        cards[holder] = set & WhotSimulator.ORDINARY;
        whots[holder] = CardSet.whots(set);
      }
      ((PlayedElsewhere) told)
          .endWith(cards, whots, played.topAction(), played.drawn, played.reshuffled);
      assertThat(Outcome.of(told)).isEqualTo(Outcome.of(played));
      assertThat(List.of(told.legal(), told.pile(), told.supply(), told.topAction()))
          .containsExactly(0L, played.pile(), played.supply(), played.topAction());
    }
  }
}
