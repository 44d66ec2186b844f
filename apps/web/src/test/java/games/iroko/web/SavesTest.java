package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import games.iroko.core.Chance;
import games.iroko.core.record.Match;
import games.iroko.whot.Whot;
import games.iroko.whyo.Hole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing of the player's is lost, to damage, a file, another tab or a full disk. */
class SavesTest extends Visit {
  /** A released save must open for ever, so the fixture never changes. */
  @Test
  void aSaveOfFormat1Opens() throws IOException {
    visitWithStorage(Files.readString(Path.of("src/test/resources/save-format-1.json")));
    expect("#terms", "Hard · House rules · 3 players");
    expect("#best", "Hard31 points");
    expect("#log", "You played the 12 of circles.");
    assertThat(page.isChecked("#thinking")).isTrue();
    page.click("#whyo");
    expect("#terms", "Easy · Standard rules");
    expect("#best", "Easy62%");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"format":1,"best":{"whyo easy":62},"games":{"whyo | #notice | damaged | 62%
      {"format":1,"games":7,"best":{"whyo easy":62},"settings":null} | #notice | damaged | 62%
      null | #notice | damaged | None yet
      {"format":1,"games":{"whyo":"junk"},"best":{"whyo easy":[],"whyo hard":55},"settings":{"speed":7}} | #notice | could not be read | 55%
      {"format":2,"games":"junk"} | #warning | newer Iroko | None yet
      """)
  void whatCanBeReadIsKeptAndTheRestIsSetAside(
      String stored, String where, String notice, String best) {
    visitWithStorage(stored);
    expect(where, notice);
    click(Hole.A);
    expect("#log", "You sowed");
    assertThat((String) page.evaluate("Object.values(localStorage).join()"))
        .contains(stored.contains("junk") ? "junk" : stored);
    expect("aside", best);
    assertThat(stored.contains("62"))
        .isEqualTo(page.evaluate("localStorage.iroko.includes('easy\":62')"));
  }

  @Test
  void blockedStorageDoesNotStopAGame() {
    page.addInitScript(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})");
    visit();
    click(Hole.A);
    expect("#log", "You sowed");
    expect("#warning", "blocks storage");
  }

  @Test
  void aFailedWriteIsTriedAgainAndWarnsMeanwhile() {
    resume(against("easy", "whyo", ""));
    page.evaluate(
        "() => { window.write = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error(); }; }");
    press("a");
    tap("#hint");
    expect("#warning", "Not saved");
    assertThat(saved("whyo").length()).isZero();
    page.evaluate("() => { Storage.prototype.setItem = write; }");
    tap(".hole.playable");
    assertThat(page.isVisible("#warning")).isFalse();
    assertThat(saved("whyo").length()).isEqualTo(4);
  }

  @Test
  void anOlderTabCatchesUpAndTheCurrentTabDropsNoMove() {
    resume(against("easy", "whyo", ""));
    Page older = page;
    page = context.newPage();
    visit();
    page.evaluate(
        "() => { for (const each of ['[data-move=a]', '#whyo']) document.querySelector(each).click(); }");
    settle();
    Match<?> newer = saved("whyo");
    assertThat(newer.length()).isEqualTo(2);
    page = older;
    page.keyboard().press("b");
    expect("#notice", "another tab");
    expect("#log", "from hole a");
    assertThat(saved("whyo")).isEqualTo(newer);
  }

  @Test
  void anUnfinishedGameIsReplacedOnlyWhenISaySo() {
    resume(against("easy", "whyo", ""));
    press("a");
    Match<?> mine = saved("whyo");
    page.click("#new");
    page.click("#start");
    page.click("#keep");
    page.click("#setup [data-close]");
    String file = against("hard", "whyo murray", "").toRecord();
    open("game.txt", file);
    page.click("#keep");
    assertThat(saved("whyo")).isEqualTo(mine);
    open("game.txt", file);
    page.click("#replace");
    expect("#terms", "Unscored · Hard · Murray rules");
  }

  @Test
  void aFileOfManyLetsMeChooseAndItsGamesAreTheirs() {
    resume(against("easy", "whot", ""));
    Map<?, ?> before = stored("games");
    String won =
        against("hard", "whot", "hands=circle-3/whot top=circle-7").play(0, "circle-3").toRecord();
    open("many.txt", "[Rules \"whyo\"]\na a\n\n" + "[Rules \"whyo\"]\na\n\n".repeat(50) + won);
    expect("#games", "Line 2: Move 2 cannot be played. That hole belongs to the other player.");
    page.click("#more-games");
    page.click("#games li:nth-child(52) button");
    expect("#status", "Player 1 won.");
    expect("#terms", "A game from many.txt");
    assertThat(stored("best")).isEmpty();
    assertThat(stored("games")).isEqualTo(before);

    open("<b>keyed.txt", Match.start(Whot.game("whot"), Chance.secure()).toRecord());
    expect("#notice", "<b>keyed.txt cannot be opened. Line 3: It was dealt with a secret key");
    assertThat(stored("games")).isEqualTo(before);
  }
}
