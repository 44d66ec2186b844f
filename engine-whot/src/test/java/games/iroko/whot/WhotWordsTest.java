package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.spi.Pen;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhotWordsTest {
  private static final Whot STANDARD = Whot.game("whot");

  private static WhotView view(String rules, String hands) {
    return Whot.game(rules)
        .parsePosition("hands=" + hands + " top=circle-4", Chance.seeded(1))
        .view(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      play seat=0 cards=cross-7 | Ada played the 7 of crosses.
      draw seat=0 count=1 | Ada drew a card.
      pay seat=0 count=3 cards=star-1,star-2,whot | Ada picked the 1 of stars, the 2 of stars and a Whot.
      pay seat=0 count=4 cards=star-1,star-2,star-3,whot | Ada picked 4 cards.
      """)
  void aSpokenSentenceNamesAFewCardsInWords(String event, String sentence) {
    assertThat(STANDARD.parseEvent(event).spoken(seat -> "Ada")).isEqualTo(sentence);
  }

  @Test
  void movesHaveLabels() {
    assertThat(List.of("cross-7", "whot-star", "last-card"))
        .map(move -> STANDARD.parseMove(move).label())
        .containsExactly("7 of crosses", "Whot, calling stars", "Last card");
  }

  @ParameterizedTest
  @CsvSource({"'circle-3,star-1', Last card", "'circle-3,star-1,star-2', Semi last card"})
  void aViewLabelsTheLegalMovesThatPlayNoCard(String hand, String warning) {
    assertThat(view("whot last-card=on semi-last-card=on", hand + "/star-4").data())
        .containsEntry(
            "actions",
            List.of(
                Map.of("move", "draw", "label", "Draw"),
                Map.of("move", "last-card", "label", warning)));
  }

  @Test
  void theTableIsDrawnWithFiveCardsToALineAndNoOtherHand() {
    WhotView view = view("whot", "circle-3,cross-3,square-3,star-1,star-2,whot/star-4");
    assertThat(view.picture(List.of("Ada", "Bola")::get))
        .containsExactly(
            "Bola - 1 card",
            "Top card: circle-4    Market: 46",
            "Ada - 6 cards: [circle-3]  cross-3  square-3  star-1  star-2",
            "    [whot]");
    assertThat(view.picture()).isEqualTo(view.picture(Pen.PLAIN)).contains("Seat 1 - 1 card");
  }
}
