package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeping the best scores. */
class ScoresTest extends Visit {
  private static final Match<?> NEARLY_WON =
      against("easy", "whot", "hands=circle-3/cross-10 top=circle-7");

  @Test
  void aFirstPlaceCountsBeforeTheMachinesHavePlayedOn() {
    resume(
        against(
            "easy",
            "whot players=3 mode=play-on",
            "hands=circle-3/cross-10,cross-11/square-13,square-10 top=circle-7"));
    page.selectOption("#speed", "slow");
    page.evaluate("() => { window.setTimeout = () => {}; }");
    page.click("[data-card=circle-3]");
    expect("#best", "22 points");
    assertThat(saved("whot").state().isOver()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"999\"", "[999]", "1e999", "99999"})
  void aDamagedScoreBlocksNoWin(String damaged) {
    Map<String, String> entries = new HashMap<>(saving(NEARLY_WON));
    entries.put("iroko.best.whot easy", damaged);
    visitWithStorage(entries);
    tap("[data-card=circle-3]");
    expect("#advice", "your best yet");
    expect("#best", "10 points");
  }

  @Test
  void theListCatchesUpOnceStorageHasRoomAgain() {
    resume(NEARLY_WON);
    page.evaluate(
        "() => { window.set = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error(); }; }");
    tap("[data-card=circle-3]");
    expect("#measure", "None yet");
    page.evaluate("() => { Storage.prototype.setItem = set; }");
    expect("#best", "10 points");
  }

  @Test
  void oneFileCarriesScoresAndGamesToAnotherBrowser() throws IOException {
    resume(NEARLY_WON);
    tap("[data-card=circle-3]");
    expect("#keeping", "Add to Home Screen");
    String file = Files.readString(page.waitForDownload(() -> page.click("#backup")).path());
    page.evaluate("localStorage.clear()");
    visitWithStorage(Map.of("iroko.best.whyo easy", "60"));
    open("cut.json", file.substring(0, 40));
    expect("#notice-text", "cut.json is damaged or cut short");
    open("iroko.json", file);
    expect("#notice-text", "iroko.json is loaded.");
    assertThat(stored("best")).isEqualTo(Map.of("whyo easy", "60", "whot easy", "10"));
    assertThat(saved("whot").state().isOver()).isTrue();
    assertThat(
            page.evaluate(
                "async () => (await (await fetch(document.querySelector('[rel=manifest]').href)).json()).display"))
        .isEqualTo("standalone");
  }
}
