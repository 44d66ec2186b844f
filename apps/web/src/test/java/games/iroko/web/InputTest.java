package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import games.iroko.core.Move;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
    assertThat(stored("best")).isEqualTo(Map.of("whot hard", 20));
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

  @Test
  void lettersPlayAfterChoosingASpeedAndSkipGivesTheFocusBack() {
    resume(against("easy", "whyo", ""));
    press("g");
    expect("#refusal", "That hole belongs to the other player.");
    page.focus("#speed");
    page.selectOption("#speed", "slow");
    page.evaluate("() => { window.setTimeout = () => {}; }"); // Only Skip moves the game on.
    page.keyboard().press("f");
    expect("#last", "Lap 1: You sowed 4 from hole f.");
    assertThat(page.inputValue("#speed")).isEqualTo("slow");
    page.locator("#skip").press("Enter");
    expect("#status", "is thinking");
    page.keyboard().press("Enter");
    expectFocus(".hole.playable");
  }
}
