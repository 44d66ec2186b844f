package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import games.iroko.core.Chance;
import games.iroko.core.record.Match;
import games.iroko.whot.Whot;
import games.iroko.whyo.Hole;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing of the player's is lost, to damage, a file, another tab or a full disk. */
class SavesTest extends Visit {
  /** A released save must open for ever, so the fixture never changes. */
  @Test
  void aSaveOfFormat1Opens() throws IOException {
    String save = Files.readString(Path.of("src/test/resources/save-format-1.json"));
    visitWithStorage(Map.of("iroko", save));
    expect("#terms", "Hard · House rules · 3 players");
    expect("#best", "Hard31 points");
    expect("#log", "You played the 12 of circles.");
    assertThat(page.isChecked("#thinking")).isTrue();
    page.click("#whyo");
    expect("#terms", "Easy · Standard rules");
    expect("#best", "Easy62%");
    tap(".hole.playable");
    visit();
    assertThat(page.locator("#log li").count()).isEqualTo(4);
    assertThat(page.evaluate("localStorage.iroko")).isEqualTo(save);
  }

  @Test
  void scoresByAnEarlierMeasureStandApart() {
    visitWithStorage(
        Map.of(
            "iroko",
            """
            {"format":1,"games":{},"best":{"whot hard knock-out":61,"whot easy":9},"settings":{"game":"whot"}}""",
            "iroko.best.whot easy",
            "7",
            "iroko.best.whot hard knock-out clear",
            "12"));
    expect(
        "#best",
        "Easy9 pointsHard, knock-out12 points clearHard, knock-out (by final points)61 points");
  }

  @Test
  void aTabWritesNothingOfAnotherGame() {
    resume(against("hard", "whot", ""));
    page.evaluate(
        """
        () => {
          const write = Storage.prototype.setItem;
          window.written = new Set();
          Storage.prototype.setItem = function (key, text) { written.add(key); write.call(this, key, text); };
          navigator.storage.persist = async () => written.add("asked to keep");
        }""");
    press("d");
    assertThat(page.evaluate("[...written]"))
        .isEqualTo(List.of("asked to keep", "iroko.games.whot"));
  }

  @Test
  void aScoreThatCouldNotBeStoredIsNotCalledBest() {
    resume(against("hard", "whot", "hands=circle-3/whot top=circle-7"));
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }");
    tap(".hand .playable");
    expect("#advice", "20 points fewer than the machine.");
    expect("#measure", "None yet");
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
    visitWithStorage(Map.of("iroko", stored));
    expect(where, notice);
    click(Hole.A);
    expect("#log", "You sowed");
    assertThat((String) page.evaluate("Object.values(localStorage).join()"))
        .contains(stored.contains("junk") ? "junk" : stored);
    expect("aside", best);
    assertThat(page.isVisible("#notice")).isFalse();
    visit();
    expect("aside", best);
    assertThat(page.isVisible("#notice")).isFalse();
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
    page.click("#whot");
    expect("#table", "Draw");
    assertThat(page.isVisible("#notice")).isFalse();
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

    open("keyed.txt", Match.start(Whot.game("whot"), Chance.secure()).toRecord());
    expect("#terms", "A game from keyed.txt");
    assertThat(stored("games")).isEqualTo(before);
  }

  @Test
  void aFileOpensInAnyUsualEncodingOrIsRefusedWithItsCause() {
    visit();
    String record = "[Rules “whyo”]\n[Name0 \"Zoë\"]\n1. a {très bien}\n";
    for (String encoding : List.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252")) {
      open(encoding, record.getBytes(Charset.forName(encoding)));
      expect("#terms", "A game from " + encoding);
      expect("#log", "Zoë sowed 4 from hole a.");
    }
    open("<b>seedless.txt", "[Rules \"whot\"]\ndraw\n");
    expect(
        "#notice",
        "<b>seedless.txt cannot be opened. Line 1: A record of whot needs a Seed or a Key tag.");
    open("letter.rtf", "{\\rtf1\\ansi [Rules \"whyo\"]\\par a}");
    expect("#notice", "RTF");
  }

  @Test
  void seatsAreReadInAnyLetterCaseAndEachKeepsItsLevel() {
    Match<?> match = against("", "whot players=4", "").withTag("agents", "Hard,EASY,Human,hard");
    resume(match);
    expect("#terms", "Unscored · Mixed levels");
    while (match.state().turn() != 2) {
      match = match.play(moveOf(match.state().turn() == 1 ? "easy" : "hard", match));
    }
    assertThat(saved("whot")).isEqualTo(match);
  }
}
