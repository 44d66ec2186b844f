package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotView;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a player needs is in view on each size of screen, and axe-core finds no fault. */
class LayoutTest extends Visit {
  /** Lists what is off the screen, cut short, or under something else. */
  private static final String OUT_OF_VIEW =
      """
      async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const needed = `header button, #game button, #status, #refusal, #advice, #notice-text, #warning,
          #top, .rival b, .badge, .store .legend, .caption, #result tr, #curtain h2`;
        const wide = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
        return [...document.querySelectorAll(needed)]
          .filter((node) => node.checkVisibility({ visibilityProperty: true }) && node.offsetHeight)
          .filter((node) => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            const shows = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
            return scrollY || left < 0 || right > innerWidth || !shows(top + 3) || !shows(bottom - 3);
          })
          .map((node) => node.outerHTML.slice(0, 80))
          .concat(wide);
      }""";

  /** Lists the text that is smaller than 12 pixels. */
  private static final String TINY =
      """
      () => [...document.querySelectorAll("body *")]
        .filter((node) => node.checkVisibility() && [...node.childNodes].some((child) => child.data?.trim()))
        .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 12)
        .map((node) => node.outerHTML.slice(0, 80))""";

  private void expectAllInView() {
    for (int[] size : new int[][] {{640, 360}, {1366, 650}, {360, 640}}) {
      page.setViewportSize(size[0], size[1]);
      assertThat((List<?>) page.evaluate(OUT_OF_VIEW)).as("%d by %d", size[0], size[1]).isEmpty();
      assertThat((List<?>) page.evaluate(TINY)).as("%d by %d", size[0], size[1]).isEmpty();
    }
  }

  private void expectNoFault() throws IOException {
    if (page.evaluate("window.axe?.version") == null) {
      try (InputStream axe = getClass().getResourceAsStream("/axe.min.js")) {
        page.evaluate(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    String faults =
        "async () => (await axe.run({ resultTypes: ['violations'] })).violations.map((each) => each.id + each.nodes[0].html)";
    assertThat((List<?>) page.evaluate(faults)).isEmpty();
  }

  @Test
  void aFullTableOfWhotFitsWithItsButtonsRefusalsAndNotices() throws IOException {
    resume(
        against(
            "hard",
            "whot players=4 double-decking=on",
            "hands=circle-3,circle-4,circle-10,circle-11,cross-3,cross-5,cross-7,square-1,square-2,square-13,star-1,star-2,star-8,star-3,whot/triangle-1,triangle-2/triangle-3/triangle-4 top=circle-7"));
    tap("[data-card=whot]");
    assertThat(page.isVisible("#shapes")).isTrue();
    expectAllInView();
    expectNoFault();
    tap("[data-card=circle-3]");
    tap("[data-card=star-8]");
    expect("#refusal", "Only a card of the same number");
    assertThat(page.isVisible("#pass")).isTrue();
    page.locator("#open").scrollIntoViewIfNeeded();
    open("notes.txt", "nothing");
    expect("#notice", "notes.txt cannot be opened");
    expectAllInView();
    page.check("#thinking");
    page.click("#pass");
    page.waitForSelector(".thought");
    expectNoFault();
    page.click("#new");
    page.click("#house-rules summary");
    expectNoFault();
  }

  @Test
  void scoreSheetsFit() throws IOException {
    Match<?> match = against("hard", "whot players=4 hand=8 mode=knock-out", "");
    while (((WhotView) match.view(0)).deal() == 1) {
      match = match.play(moveOf("hard", match));
    }
    resume(match);
    expect("#status", "won deal 1");
    expectAllInView();
    while (!match.state().isOver()) {
      match = match.play(moveOf("hard", match));
    }
    resume(match);
    expect("#result", "4th");
    expect("#result", "The most points in a deal put a player out");
    expectAllInView();
    expectNoFault();
  }

  @Test
  void eightSeatsAndTheirCurtainFit() throws IOException {
    resume(
        against("human,hard", "whot players=8 hand=4 mode=points reverse=7", "")
            .withTag("Name0", "Oluwadamilola"));
    expectAllInView();
    expectNoFault();
    tap("#reveal");
    expectAllInView();
  }

  @Test
  void aLongCurtainShowsTheLatestNews() {
    page.setViewportSize(640, 360);
    Match<?> match = against("human,human,hard", "whot players=8 hand=4", "");
    while (match.length() < 8 || match.state().turn() != 0) {
      match = match.play(moveOf("hard", match));
    }
    resume(match);
    expect("#curtain", "turn");
    BoundingBox curtain = page.locator("#curtain").boundingBox();
    BoundingBox latest = page.locator("#curtain li").last().boundingBox();
    assertThat(latest.y + latest.height).isLessThan(curtain.y + curtain.height);
  }

  @Test
  void theLatestMovesAreToldInWholeSentences() {
    page.setViewportSize(360, 640);
    Match<?> match = against("hard", "whot players=6", "");
    while (match.length() < 6 || match.state().turn() != 0) {
      match = match.play(moveOf("hard", match));
    }
    resume(match);
    expect("#last", "Machine");
    assertThat(page.textContent("#last"))
        .matches("(You|Machine \\d) .*")
        .doesNotStartWith("You played");
    assertThat(page.locator("#last span").boundingBox().height)
        .isLessThanOrEqualTo(page.locator("#last").boundingBox().height + 1);
  }

  @Test
  void whyoFitsWithAHintAndItsGuide() throws IOException {
    resume(against("hard", "whyo", ""));
    tap("#hint");
    expectAllInView();
    expectNoFault();
    tap("#help");
    expect("#how", "The extra hole");
    expectNoFault();
    tap("#guide");
    expect("#terms", "Guided game");
    tap("[data-move=d]");
    expect("#refusal", "follow the guide");
    expect("#advice", "Tap hole a");
    expectAllInView();
  }
}
