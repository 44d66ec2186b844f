package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Taps, keys and the focus. */
class InputTest extends Visit {
  private static final String HANDS =
      "hands=circle-1,circle-3,star-4,whot/cross-7,cross-10,square-11 top=circle-7";

  private void expectFocus(String selector) {
    page.waitForSelector(selector + ":focus");
  }

  @Test
  void aDoubleTapOrAHeldKeyIsOneMove() {
    resume(against("easy", "whot after-draw=again", HANDS));
    for (String target : List.of("[data-move=draw]", ".hand [data-card=circle-1]")) {
      int before = saved("whot").length();
      BoundingBox box = page.locator(target).boundingBox();
      for (int step : List.of(1000, 150)) {
        page.evaluate("step => clock.step = step", step);
        page.mouse().click(box.x + box.width - 2, box.y + box.height / 2);
        settle();
      }
      assertThat(saved("whot").length()).isEqualTo(before + 1);
    }
    for (String key : List.of("d", "Enter")) {
      int before = saved("whot").length();
      page.focus("[data-move=draw]");
      for (int repeat = 0; repeat < 3; repeat++) {
        page.keyboard().down(key);
        settle();
      }
      page.keyboard().up(key);
      assertThat(saved("whot").length()).isEqualTo(before + 1);
    }
  }

  @Test
  void aForcedPassMakesItselfAndUndoGoesBackToTheChoice() {
    resume(against("hard", "whot double-decking=on", HANDS));
    tap("[data-card=circle-3]");
    assertThat(saved("whot").moves()).map(Move::toString).startsWith("circle-3", "pass", "draw");
    tap("#undo");
    assertThat(saved("whot").length()).isZero();
    expect("#terms", "Unscored");
  }

  @Test
  void onlyABiggerWinWithoutHelpReplacesTheBestScore() {
    for (String handAndBest : List.of("star-7 14", "star-1 14", "whot 20")) {
      List<String> words = Text.words(handAndBest);
      resume(against("hard", "whot", "hands=circle-3/" + words.get(0) + " top=circle-7"));
      tap(".hand .playable");
      expect("#status", "You won");
      expect("#best", "Hard" + words.get(1) + " points");
    }
    resume(against("hard", "whot", "hands=circle-3/whot,star-7 top=circle-7"));
    tap("#hint");
    expect("#advice", "Hint: 3 of circles");
    visit();
    tap(".hand .playable");
    expect("#advice", "no best score, as this game used a hint");
    assertThat(stored("best")).isEqualTo(Map.of("whot hard", "20"));
  }

  @Test
  void whotIsPlayedToTheEndByKeys() {
    resume(against("hard", "whot last-card=on", "hands=circle-1,star-4,whot/cross-7 top=circle-7"));
    press("ArrowRight");
    press("ArrowRight");
    press("Enter");
    expect("#refusal", "That card has neither the shape nor the number of the top card.");
    page.focus("[data-card=circle-1]");
    press("Enter");
    page.focus("#last-card");
    press("Enter");
    expectFocus(".hand [data-card=whot]");
    press("Enter");
    press("Escape");
    expectFocus(".hand [data-card=whot]");
    press("Enter");
    press("End");
    press("ArrowLeft");
    press("Enter");
    expect("#log", "You called stars.");
    expectFocus(".hand [data-card=star-4]");
    press("Enter");
    expectFocus("#again");
    press("Enter");
    page.waitForSelector("#setup[open]"); // A key, unlike a click, does not wait for it.
    page.locator("#start").press("Enter");
    expectFocus("#table .playable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"d", "Enter", "Space"})
  void aKeyPressedTwiceAtOnceIsOneMove(String key) {
    resume(against("easy", "whot after-draw=again", HANDS));
    for (int step : List.of(1000, 100)) {
      page.evaluate("step => clock.step = step", step);
      page.focus("[data-move=draw]");
      press(key);
    }
    assertThat(saved("whot").length()).isEqualTo(1);
  }

  @Test
  void aSecondEnterLeavesTheSheetWhichOnceClosedStaysClosed() {
    resume(against("hard", "whyo", "holes=0,0,0,0,1,3,0,0,0,0,0,0 stores=24,20"));
    page.focus("[data-move=e]");
    press("Enter");
    page.evaluate("clock.step = 100");
    press("Enter");
    assertThat(page.isVisible("#result")).isTrue();

    resume(
        against(
            "hard",
            "whot mode=points",
            "hands=circle-3/star-1 top=circle-7 deal=2 first=1 totals=0,5"));
    tap(".hand .playable");
    tap("#go-on");
    visit();
    assertThat(saved("whot").length()).isEqualTo(1);
    expect("#status", "Your turn");
  }

  @Test
  void aLetterTypedInTheSpeedListChoosesASpeedAndNoHole() {
    resume(against("easy", "whyo", ""));
    page.focus("#speed");
    press("f");
    assertThat(page.inputValue("#speed")).isEqualTo("fast");
    assertThat(saved("whyo").length()).isZero();
  }

  @Test
  void aLateTapOnSkipMissesTheButtonInItsPlace() {
    resume(
        against(
            "hard", "whot last-card=on", "hands=circle-3/cross-7 top=star-1 next=star-4,square-2"));
    page.selectOption("#speed", "slow");
    page.evaluate("() => { window.setTimeout = () => {}; }"); // Only Skip moves the game on.
    page.keyboard().press("d");
    BoundingBox skip = page.locator("#skip").boundingBox();
    tap("#skip");
    // Too slow for a double tap. Only the second is late enough to be meant for Last card.
    page.evaluate("clock.step = 500");
    for (int moves : List.of(2, 3)) {
      page.mouse().click(skip.x + skip.width / 2, skip.y + skip.height / 2);
      settle();
      assertThat(saved("whot").length()).isEqualTo(moves);
    }
  }

  @Test
  void aRefusalLeavesTheHintAndGoesWithTheNextMove() {
    resume(against("hard", "whot", "hands=star-4,star-5,whot/cross-7 top=circle-7"));
    tap("#hint");
    tap("[data-card=star-4]");
    expect("#refusal", "neither the shape nor the number");
    assertThat(page.innerText("#advice")).contains("Hint: Whot, calling");
    page.evaluate("clock.step = 100");
    tap(".hand .advised");
    assertThat(page.textContent("#refusal")).isEmpty();
    assertThat(page.innerText("#advice"))
        .contains("calling " + page.getAttribute("#shapes .advised", "aria-label"));
  }

  @Test
  void withNoDefenceNoRefusalSaysDefend() {
    resume(against("hard", "whot defence=none", "hands=star-2,star-5/cross-7 top=circle-2 debt=2"));
    tap("[data-card=star-2]");
    expect("#refusal", "does not answer the pick");
    assertThat(page.innerText("#game")).doesNotContainIgnoringCase("defend");
  }

  @Test
  void lettersPlayAfterChoosingASpeedAndSkipGivesTheFocusBack() {
    resume(against("easy", "whyo", ""));
    press("g");
    expect("#refusal", "That hole belongs to the other player.");
    page.focus("#speed");
    page.dispatchEvent("#speed", "pointerdown");
    page.selectOption("#speed", "slow");
    page.evaluate("() => { window.setTimeout = () => {}; }"); // Only Skip moves the game on.
    page.keyboard().press("f");
    expect("#last", "Lap 1: You sowed 4 from hole f.");
    page.keyboard().press("a");
    expect("#refusal", "Wait until the sowing ends, or tap Skip.");
    assertThat(page.inputValue("#speed")).isEqualTo("slow");
    page.locator("#skip").press("Enter");
    expect("#status", "is thinking");
    page.keyboard().press("b");
    expect("#refusal", "Wait until it is your turn.");
    page.keyboard().press("Enter");
    expectFocus(".hole.playable");
  }
}
