package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import games.iroko.cli.Iroko;
import games.iroko.contract.Refusals;
import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.record.RecordReader;
import games.iroko.core.spi.Text;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whyo.Hole;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays on the page in a real browser. Every test also checks that nothing is asked of another
 * host.
 */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SAME_THREAD)
class PageTest {
  private static Site site;
  private final List<String> troubles = new ArrayList<>();
  private BrowserContext context;
  private Page page;

  @BeforeAll
  static void launch() throws IOException {
    Optional<Path> chromium = Site.findChromium();
    if (chromium.isPresent()) {
      site = new Site(chromium.get());
      return;
    }
    assertThat(Boolean.getBoolean("iroko.requireBrowser"))
        .as("Chromium is required, but not on PATH")
        .isFalse();
    System.err.println("SKIPPING the browser tests: no chromium on PATH");
  }

  @AfterAll
  static void stop() {
    if (site != null) {
      site.close();
    }
  }

  @BeforeEach
  void newVisitorOnAPhone() {
    Assumptions.assumeTrue(site != null, "no chromium on PATH");
    context =
        site.browser.newContext(
            new Browser.NewContextOptions()
                .setViewportSize(360, 740)
                .setReducedMotion(ReducedMotion.REDUCE));
    context.onRequest(
        request -> {
          if (!request.url().startsWith(site.address)) {
            troubles.add(request.url());
          }
        });
    page = context.newPage();
    page.onPageError(troubles::add);
    page.onConsoleMessage(message -> troubles.add(message.text()));
  }

  @AfterEach
  void nothingWentWrongOrOutside() {
    if (context != null) {
      context.close();
    }
    assertThat(troubles).isEmpty();
  }

  private void visit() {
    page.navigate(site.address);
    settle();
  }

  private void settle() {
    page.waitForSelector("#table[data-busy=false]");
  }

  private void expect(String selector, String text) {
    PlaywrightAssertions.assertThat(page.locator(selector)).containsText(text);
  }

  private void start(String rules, String level) {
    List<String> words = Text.words(rules);
    visit();
    page.click("#" + words.get(0));
    expect("#terms", words.get(0));
    page.click("#new");
    page.click("#house-rules summary");
    for (String word : words.subList(1, words.size())) {
      page.selectOption("[name=" + word.split("=")[0] + "]", word.split("=")[1]);
    }
    page.selectOption("#level", level);
    page.fill("#seed", "-42");
    page.click("#start");
    expect("#terms", "Against " + level + " · " + rules);
    settle();
  }

  private void click(Move move) {
    if (move instanceof WhotMove played && played.card().isPresent()) {
      page.locator(".hand [data-card=" + played.card().get() + "]").first().click();
      played.calledShape().ifPresent(shape -> page.click("#shapes ." + shape));
    } else {
      page.click("[data-move=" + move + "]");
    }
    settle();
  }

  private String download() throws IOException {
    return Files.readString(page.waitForDownload(() -> page.click("#download")).path());
  }

  private void open(String name, byte[] bytes) {
    page.setInputFiles("#file", new FilePayload(name, "text/plain", bytes));
  }

  private static Move moveOf(String player, Match<?> match) {
    return match.ask(Player.named(match.state().game(), player).newAgent(), -42).move();
  }

  @ParameterizedTest
  @CsvSource({
    "whyo, medium",
    "whot, expert",
    "whot players=4 last-card=on double-decking=on, easy"
  })
  void aWholeGameByClicksIsTheSameAsOnTheJvm(String rules, String level) throws IOException {
    start(rules, level);
    Match<?> match = Match.start(Games.parse(rules), Chance.seeded(-42));
    while (!match.state().isOver()) {
      boolean human = match.state().turn() == 0;
      Move move = moveOf(human ? "expert:positions=5000" : level, match);
      if (human) {
        click(move);
      }
      match = match.play(move);
    }
    assertThat(Match.fromRecord(download()).state()).isEqualTo(match.state());
    expect("#result", "You: " + match.state().score(0));
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
  }

  @ParameterizedTest
  @CsvSource({"whyo, hard", "whyo, expert", "whot, hard", "whot, expert"})
  void thePanelShowsWhatExplainDoesAndAReloadResumes(
      String game, String level, @TempDir Path folder) throws IOException {
    start(game, level);
    page.check("#thinking");
    Match<?> match = Match.start(Games.parse(game), Chance.seeded(-42));
    Match<?> asked = match;
    while (match.state().turn() != 0 || match.moves().size() < 6) {
      Move move = moveOf(match.state().turn() == 0 ? "hard" : level, match);
      if (match.state().turn() == 0) {
        click(move);
      } else {
        asked = match;
      }
      match = match.play(move);
    }
    Path file = folder.resolve("game.txt");
    asked.save(file);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Iroko.run(
        new String[] {"explain", "--record", file.toString(), "--agent", level, "--json"},
        InputStream.nullInputStream(),
        out,
        out);
    JsonObject explained =
        JsonParser.parseString(out.toString(StandardCharsets.UTF_8)).getAsJsonObject();
    List<String> rows =
        explained.getAsJsonArray("candidates").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .map(
                each -> {
                  double score = each.get("score").getAsDouble();
                  return each.get("move").getAsString()
                      + "\t"
                      + (each.get("upperBound").getAsBoolean() ? "at most " : "")
                      + String.format(
                          Locale.ROOT, score == Math.rint(score) ? "%,.0f" : "%.3f", score);
                })
            .toList();
    assertThat(page.locator("#reasons tbody tr").allInnerTexts()).isNotEmpty().isEqualTo(rows);
    expect(
        "#reasons",
        String.format(
            Locale.ROOT,
            "Positions examined: %,d",
            explained.get("positionsExamined").getAsLong()));
    assertThat(page.isVisible("#secret")).isEqualTo(game.equals("whot"));

    String before = page.innerText("#table") + page.innerText("#panel");
    visit();
    assertThat(page.innerText("#table") + page.innerText("#panel")).isEqualTo(before);
    assertThat(Match.fromRecord(download()).state()).isEqualTo(match.state());
  }

  @Test
  void anIllegalMoveSaysWhyAndKeysPlay() {
    start("whyo", "easy");
    page.locator("[data-move=g]").click(new Locator.ClickOptions().setForce(true));
    expect("#refusal", "that hole belongs to the other player");
    settle();
    page.keyboard().press("a");
    expect("#log", "You sowed 4 from a to e.");
  }

  @Test
  void anEndlessSowingIsShownLapByLapAndCanBeSkipped() {
    visit();
    page.selectOption("#speed", "fast");
    open(
        "void.txt",
        "[Rules \"whyo\"][Position \"holes=0,2,1,0,1,2,0,2,1,0,2,1 stores=20,16\"]"
            .getBytes(StandardCharsets.UTF_16));
    expect(".store.near", "20");
    settle();
    page.click("[data-move=f]");
    expect("#last", "Lap ");
    page.click("#skip");
    expect("#log", "Then 4095 more laps. The sowing did not end");
  }

  @Test
  void onlyABiggerWinReplacesTheBestScore() {
    visit();
    for (String[] handAndBest :
        new String[][] {{"star-7", "14"}, {"star-1", "14"}, {"whot", "20"}}) {
      open(
          "win.txt",
          ("[Rules \"whot\"][Seed \"1\"][Agents \"human,hard\"][Position \"hands=circle-3/"
                  + handAndBest[0]
                  + " top=circle-7\"]")
              .getBytes(StandardCharsets.UTF_8));
      page.click(".hand .playable");
      expect("#status", "You won");
      visit();
      assertThat(page.locator("#best dd").allInnerTexts())
          .containsExactly("–", "–", handAndBest[1], "–");
    }
  }

  @Test
  void aRecordThatCannotBePlayedIsRefusedAsText() throws IOException {
    visit();
    String before = download();
    open(
        "<b>keyed.txt",
        Match.start(Whot.game("whot"), Chance.secure())
            .toRecord()
            .getBytes(StandardCharsets.UTF_8));
    expect("#notice", "<b>keyed.txt:3: this game was dealt with a secret Key");
    open("bad.txt", "[Rules \"whyo\"]\na a".getBytes(StandardCharsets.UTF_8));
    expect("#notice", "bad.txt:2: move 2: 'a' is not legal");
    assertThat(download()).isEqualTo(before);
  }

  @Test
  void presetsAndHouseRulesChangeHowToPlay() {
    visit();
    page.click("#new");
    page.selectOption("#preset", "murray");
    expect("#setup-how", "A four made on the way");
    page.click("#start");
    expect("#terms", "passing-fours=owner");
    page.click("#whot");
    expect("#terms", "whot");
    page.click("#new");
    page.click("#house-rules summary");
    page.selectOption("[name=pick-two]", "5");
    expect("#setup-error", "pick-two and pick-three are both on 5");
    page.selectOption("[name=pick-two]", "7");
    page.click("#start");
    expect("#terms", "pick-two=7");
    page.click("#help");
    expect("#how", "7 is pick two");
  }

  private void visitWithStorage(String text) {
    visit();
    page.evaluate("text => localStorage.setItem('iroko', text)", text);
    visit();
  }

  /** A released save must open for ever, so the fixture never changes. */
  @Test
  void aSaveOfFormat1Opens() throws IOException {
    visitWithStorage(Files.readString(Path.of("src/test/resources/save-format-1.json")));
    expect("#terms", "Against hard · whot players=3");
    expect("#best", "31");
    expect("#log", "You played circle-12.");
    assertThat(page.isChecked("#thinking")).isTrue();
    page.click("#whyo");
    expect("#terms", "Against easy · whyo");
    expect("#best", "62");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"format":1,"games":{"whyo | damaged
      null | damaged
      {"format":1,"games":{"whyo":"junk"},"best":{"whyo easy":[]},"settings":{"speed":7}} | could not be read
      {"format":2,"games":"junk"} | newer Iroko
      """)
  void unreadableStorageIsKeptAndThePageStillPlays(String stored, String notice) {
    visitWithStorage(stored);
    expect("#notice", notice);
    click(Hole.A);
    expect("#log", "You sowed");
    assertThat((String) page.evaluate("Object.values(localStorage).join()"))
        .contains(stored.contains("junk") ? "junk" : stored);
  }

  @Test
  void blockedStorageDoesNotStopAGame() {
    page.addInitScript(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})");
    visit();
    expect("#notice", "blocks storage");
    click(Hole.A);
    expect("#log", "You sowed");
  }

  private static Map<String, Object> resumed(String record) {
    try {
      return new Sitting(RecordReader.of("the saved game", record).only().replaySeeded()).opened();
    } catch (BadInputException e) {
      return Map.of("error", e.message().data());
    }
  }

  /** The browser build has its own copy of the JDK's classes, which could differ on odd input. */
  @Test
  void mangledRecordsGetTheSameAnswerAsOnTheJvm() {
    visit();
    Dice dice = Dice.seeded(1);
    for (String record :
        List.of(
            "[Rules \"whot players=3 defence=mix\"]\n[Seed \"-9223372036854775808\"]\n[Note \"\\u00e9\"]\n1. Market, draw {ok} draw",
            "[Rules \"whot\"][Seed \"1\"][Position \"hands=circle-3,whot/star-1 top=circle-7\"]\nCircle 3",
            "[Format \"1\"]\n[Rules \"whyo murray\"]\n[Position \"turn=1 quiet=7\"]\n[Result \"*\"]\ng")) {
      for (int round = 0; round < 6; round++) {
        Refusals.assertSurvivesMangling(
            record,
            dice,
            text -> {
              String answer =
                  (String)
                      page.workers()
                          .get(0)
                          .evaluate(
                              "async text => JSON.stringify((await engine).exports.resume(text))",
                              text.replace('\uD800', '?'));
              assertThat(JsonParser.parseString(answer))
                  .as(text)
                  .isEqualTo(new Gson().toJsonTree(resumed(text)));
            });
      }
    }
  }
}
