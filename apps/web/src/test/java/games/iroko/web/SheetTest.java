package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.record.Match;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the end of a deal is explained, and what a win scores. */
class SheetTest extends Visit {
  @Test
  void everyDealIsOnTheSheetAndAddsUpToItsTotal() {
    Match<?> match = playedUntil(against("hard", "whot mode=points target=200", ""), at -> false);
    resume(match);
    assertThat(page.locator("#result tbody tr").count()).isGreaterThan(4);
    for (int seat = 0; seat < 2; seat++) {
      String cell = " td:nth-of-type(" + (seat + 1) + ")";
      List<String> deals = page.locator("#result tbody" + cell).allInnerTexts();
      assertThat(deals.stream().mapToInt(text -> Integer.parseInt(text.replace("✓ ", ""))).sum())
          .isEqualTo(match.state().score(seat));
      assertThat(page.locator("#result tfoot" + cell).first().innerText())
          .isEqualTo("" + match.state().score(seat));
    }
    assertThat(page.innerText("#result"))
        .contains("A total of 200 puts a player out.")
        .doesNotContain("Other", "knock");
    assertThat(page.evaluate("result.scrollWidth <= result.clientWidth")).isEqualTo(true);
  }

  @Test
  void aDealsWinnerIsNamedAndWhoeverIsOutIsToldSo() {
    resume(
        against(
            "hard",
            "whot players=3 mode=knock-out",
            "hands=whot/circle-3/cross-1 top=circle-7 turn=1"));
    expect("#status", "Machine 1 won deal 1. You are out.");
    expect("#advice", "You are out, with the most points, 20.");
    page.selectOption("#speed", "slow");
    page.click("#go-on");
    expect("#table", "Deal 2");
    expect("#table", "You are out, in 3rd place.");
  }

  @Test
  void partnersAreMarkedAndCountedTogether() {
    resume(
        against(
            "hard",
            "whot players=4 shapes=1 highest=7 whots=0 hand=1 reshuffles=0 with=teams,check-up",
            "hands=circle-1/circle-2/circle-7/circle-3 top=circle-5"));
    expect(".rival:nth-child(2)", "partner");
    assertThat(page.innerText(".rivals")).containsOnlyOnce("partner");
    expect("#status", "You may say \"Check up\".");
    press("d");
    expect("#advice", "each side's hands are added up: 5 to 12.");
    expect("#status", "won together");
  }

  @Test
  void aWinByCountOrOnCountersSaysSo() {
    resume(
        against(
            "hard",
            "whot shapes=1 highest=4 whots=0 hand=1 reshuffles=0",
            "hands=circle-1/circle-4 top=circle-3"));
    press("d");
    expect("#advice", "The market ran out, so the hands are counted");
    Match<?> level =
        against(
            "hard",
            "whyo",
            "holes=0,0,0,0,1,3,0,0,0,0,0,0 stores=28,16 round=2 extra=1 wins=0,1 totals=20,28");
    resume(level);
    press("e");
    expect("#advice", "Each side won 1 round, so the counters decide: 52 to 44.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mode=knock-out players=3 | hands=circle-3/star-7/- places=-,-,3 totals=70,0,90 deal=2 | knock-out clear | 14 | 14 points clear
      mode=points target=50 | hands=circle-3/star-7 totals=20,40 deal=2 | points spare | 60 | 60% of the limit
      mode=play-on players=3 | hands=circle-3/circle-4/star-7 | play-on lead | 9 | 9 points fewer
      """)
  void eachModeScoresAWinByItsOwnMeasure(
      String mode, String position, String key, String score, String words) {
    resume(against("hard", "whot " + mode, position + " top=circle-7"));
    tap(".hand .playable");
    expect("#advice", words);
    expect("#advice", "your best yet");
    assertThat(stored("best")).isEqualTo(Map.of("whot hard " + key, score));
  }

  @Test
  void aGameInWhichTheMachinesCardsWereSeenSetsNoScore() {
    resume(against("hard", "whot", "hands=circle-3/circle-4,star-7 top=circle-7 turn=1"));
    page.check("#thinking");
    expect("#reasons", "7 of stars");
    page.uncheck("#thinking");
    visit();
    page.evaluate("scrollTo(0, 0)");
    tap(".hand .playable");
    expect("#advice", "no best score, as the machine's cards were on show");
    assertThat(stored("best")).isEmpty();
  }
}
