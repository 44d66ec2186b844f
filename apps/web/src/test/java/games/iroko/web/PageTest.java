package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import games.iroko.contract.Refusals;
import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import games.iroko.whot.WhotMove;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games, and what the page says about them. */
class PageTest extends Visit {
  private static final String ENGINE_WORDS = "=|[a-z]-\\d|whot-|last-card|undefined|NaN|null";

  private void start(String rules, String level) {
    List<String> words = Text.words(rules);
    visit();
    page.click("#" + words.get(0));
    page.waitForSelector("#" + words.get(0) + "[aria-pressed=true]");
    page.click("#new");
    page.click("#house-rules summary");
    for (String word : words.subList(1, words.size())) {
      page.selectOption("[name=" + word.split("=")[0] + "]", word.split("=")[1]);
    }
    page.selectOption("#level", level);
    page.fill("#seed", "-42");
    page.click("#start");
    page.waitForSelector(
        "#setup", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.HIDDEN));
    settle();
  }

  private void goOn() {
    while (page.isVisible("#go-on")) {
      tap("#go-on");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "whyo, ladder:level=2",
    "whot, ladder:level=9",
    "whot players=4 last-card=on double-decking=on mode=knock-out, easy"
  })
  void aWholeGameByTapsIsTheSameAsOnTheJvm(String rules, String level) throws IOException {
    start(rules, level);
    Match<?> match = Match.start(Games.parse(rules), Chance.seeded(-42));
    while (!match.state().isOver()) {
      boolean human = match.state().turn() == 0;
      Move move = moveOf(human ? "expert:positions=5000" : level, match);
      if (human && !match.view(0).legalMoves().equals(List.of(WhotMove.PASS))) {
        click(move);
        goOn();
      }
      match = match.play(move);
    }
    expect("#result", "" + match.state().score(0));
    assertThat(page.innerText("body")).doesNotContainPattern(ENGINE_WORDS);
    String log = page.innerText("#log");
    assertThat(page.locator("#log li").count()).isEqualTo(match.length());
    visit();
    assertThat(page.innerText("#log")).isEqualTo(log);
    String file = Files.readString(page.waitForDownload(() -> page.click("#download")).path());
    assertThat(Match.fromRecord(file).state()).isEqualTo(match.state());
  }

  @ParameterizedTest
  @CsvSource({"whyo, strong", "whyo, expert", "whot players=4, hard"})
  void thePanelShowsTheMachinesOwnScoresForEveryDecisionSinceMine(String rules, String level) {
    Match<?> match = against(level, rules, "");
    while (match.state().turn() == 0) {
      match = match.play(moveOf("hard", match));
    }
    resume(match);
    page.check("#thinking");
    page.waitForSelector("#reasons[aria-busy=false]");
    List<String> figures = new ArrayList<>();
    for (; match.state().turn() != 0; match = match.play(moveOf(level, match))) {
      Decision own = match.ask(Player.named(match.state().game(), level).newAgent(), -42);
      own.ranked().forEach(each -> figures.add(own.scale().figure(each).toString()));
      expect("#reasons", own.scale().label().toString());
      expect("#reasons", own.why().toString());
      expect("#reasons", own.effort().toString());
    }
    assertThat(page.locator("#reasons td").allInnerTexts()).isNotEmpty().isEqualTo(figures);
    assertThat(page.isVisible("#secret")).isEqualTo(rules.startsWith("whot"));
    String before = page.innerText("#table") + page.innerText("#panel");
    assertThat(before).doesNotContainPattern(ENGINE_WORDS);
    visit();
    page.waitForSelector("#reasons[aria-busy=false]");
    assertThat(page.innerText("#table") + page.innerText("#panel")).isEqualTo(before);
  }

  @Test
  void aVoidSowingShowsThreeLapsAndTheReasonWith48CountersInSight() {
    Match<?> match = against("easy", "whyo", "");
    for (String move : Text.words("f g d l f j")) {
      match = match.play(match.state().turn(), move);
    }
    resume(match);
    page.selectOption("#speed", "fast");
    page.evaluate(
        """
        () => {
          const wait = setTimeout;
          window.setTimeout = (wake) => wait(wake);
          window.sums = new Set();
          window.said = new Set();
          new MutationObserver(() => {
            sums.add(document.querySelectorAll("#table .store:not(.empty) .seed, #table .hole .seed").length);
            said.add(document.querySelector("#last").textContent);
          }).observe(document.querySelector("#game"), { subtree: true, childList: true });
        }""");
    press("a");
    assertThat(page.evaluate("[...sums]")).isEqualTo(List.of(48));
    assertThat((String) page.evaluate("[...said].join('|')"))
        .contains("Lap 3: You", "would never end, so it is void")
        .doesNotContain("Lap 4: You");
  }

  @Test
  void aRoundsResultWaitsAndTheEndShowsEachRound() {
    resume(against("hard", "whyo", "holes=0,0,0,0,1,3,0,0,0,0,0,0 stores=24,20"));
    press("e");
    expect("#status", "You won the round, 28 to 20.");
    visit();
    expect("#result", "Round 12820");
    assertThat(saved("whyo").length()).isEqualTo(1);
    Match<?> match = saved("whyo");
    tap("#go-on");
    expect("#table", "Hole g is your extra hole");
    while (!match.state().isOver()) {
      match = match.play(moveOf(match.state().turn() == 0 ? "easy" : "strong", match));
    }
    resume(match);
    int own = match.state().score(0);
    int other = match.state().score(1);
    expect("#result", "Round 12820Round 2" + (own - 28) + (other - 20) + "Total" + own + other);

    tap("#review");
    Review review = Review.of(match, 0, 100_000, 30);
    expect("#summary", review.summary().toString());
    for (int key = 0; key < 2; key++) {
      Verdict verdict = review.mattered().get(key);
      if (key > 0) {
        tap("#mattered");
      }
      expect("#status", "Move " + verdict.number() + ", You: " + Text.word(verdict.grade()));
      expect("#advice", "Key move " + (key + 1) + " of");
      expect("#advice", verdict.comment().toString());
    }
    press("ArrowRight");
    expect("#status", "Machine to move");
    assertThat(saved("whyo")).isEqualTo(match);
  }

  @ParameterizedTest
  @CsvSource({"whyo, 3", "whot, 11"})
  void aGuidedGameIsWonByFollowingTheMarksAndSavesNothing(String game, int taps) {
    resume(against("easy", game, ""));
    tap("#learn");
    expect("#terms", "Guided game");
    for (int tap = 0; tap < taps; tap++) {
      tap(page.isVisible("#shapes") ? "#shapes .advised" : ".advised");
    }
    expect("#status", "You won");
    if (game.equals("whyo")) {
      tap("#go-on");
      expect("#advice", "extra hole");
      expect("#table", "is your extra hole");
    }
    assertThat(stored("best")).isEmpty();
    assertThat(saved(game).length()).isZero();
  }

  @Test
  void presetsKeepTheirNamesAndAFieldBlamesItself() {
    visit();
    page.click("#new");
    page.selectOption("#preset", "murray");
    expect("#setup-how", "A four made on the way");
    expect("#preset-meaning", "Murray's history");
    page.click("#start");
    expect("#terms", "Murray rules");
    page.click("#whot");
    expect("#terms", "Standard rules");
    page.click("#new");
    page.click("#house-rules summary");
    page.fill("[name=whots]", "");
    page.click("#start");
    expect("#setup-error", "Whot cards: enter a whole number from 0 to 20.");
    page.fill("[name=whots]", "4");
    page.selectOption("[name=pick-two]", "5");
    expect("#setup-error", "Pick-two and pick-three are both on 5;");
    assertThat(page.inputValue("#preset")).isEmpty();
    page.selectOption("#preset", "standard");
    page.waitForSelector(
        "#setup-error:empty",
        new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
    page.fill("[name=highest]", "13");
    page.selectOption("[name=pick-two]", "7");
    expect("#setup-note", "This deck ends at 13, so it has no general market card (14).");
    assertThat(page.innerText("#setup")).doesNotContainPattern(ENGINE_WORDS);
    page.click("#start");
    expect("#terms", "House rules");
    page.click("#help");
    expect("#aim", "The aim is");
    expect("#how", "7 is pick two");
    expect("#how", "The opening card, turned up after the deal, commands nothing.");
  }

  @Test
  void theNewOptionsAreInTheFormTheHelpAndOnTheTable() {
    start(
        "whot players=3 reverse=7 also-reverses=whot hold-on-effect=free pick-three-defence=none",
        "hard");
    expect("#direction", "Clockwise");
    tap("#help");
    for (String words :
        List.of("7 is reverse", "A Whot turns", "any card fits", "no pick card defends")) {
      expect("#how", words);
    }
    resume(
        against(
            "hard",
            "whot players=3 reverse=7",
            "hands=circle-7,star-3/cross-1/cross-2 top=circle-3 next=square-1,square-2"));
    tap("[data-card=circle-7]");
    expect("#direction", "↺");
    expect("#log", "You turned the direction of play.");
  }

  @Test
  void aPickSaysItsCountAndThePickedCardsAreMarked() {
    resume(
        against(
            "hard",
            "whot pick-two-cards=4",
            "hands=star-2/cross-3,cross-7,cross-10 top=cross-2 debt=4 next=star-1,star-3,star-4,star-5"));
    assertThat(page.getAttribute("#top", "aria-label")).endsWith("pick 4");
    press("d");
    assertThat(page.locator(".hand .card:has(.fresh)").count()).isEqualTo(4);
    assertThat(page.locator("[data-card=star-2] .fresh").count()).isZero();
  }

  @Test
  void aGameFromAFileGoesOnFromTheMoveOnShow() {
    visit();
    Match<?> whole =
        playedUntil(Match.start(Games.parse("whyo"), Chance.seeded(1)), match -> false);
    open("theirs.txt", whole.toRecord());
    page.locator("#seek").fill("4");
    expect("#status", "Move 5");
    tap("#adopt");
    expect("#terms", "Unscored");
    assertThat(saved("whyo").moves()).isEqualTo(whole.moves().subList(0, 4));
  }

  @Test
  void aStaticHostOffersNoOnlineGame() {
    page.navigate(host.address + "?room=BCDFGH");
    settle();
    page.click("#new");
    expect("#setup-title", "New game");
    assertThat(page.isVisible("#where")).isFalse();
  }

  @Test
  void helpNamesOnlyTheCardsAndButtonsOfTheseRules() {
    resume(
        against(
            "hard",
            "whot shapes=2 highest=4 whots=0 hand=2 hold-on=off pick-two=off semi-last-card=on",
            ""));
    tap("#help");
    expect("#keys", "D draws, L says “Semi last card”.");
    expect("#picture", "On the 1 of circles");
    assertThat(page.innerText("#how")).doesNotContain("Last card", "Whot", "command", "passes");
  }

  /** The record and its view, or the code and line of its refusal. */
  private static JsonElement onTheJvm(String record) {
    try {
      Match<?> match = Match.fromRecord(record);
      return new Gson().toJsonTree(List.of(match.toRecord(), match.view(0).data()));
    } catch (BadInputException refusal) {
      Map<?, ?> arguments = refusal.message().arguments();
      return new Gson()
          .toJsonTree(List.of(refusal.message().code(), String.valueOf(arguments.get("line"))));
    }
  }

  /** Each browser build has its own copy of the JDK's classes, which could differ on odd input. */
  @ParameterizedTest
  @CsvSource({"wasm, 6", "js, 2"})
  void mangledRecordsGetTheSameAnswerAsOnTheJvm(String build, int rounds) {
    if (build.equals("js")) {
      host.files.put(host.named("*.wasm"), "too new for this browser");
    }
    visit();
    assertThat(host.build()).isEqualTo(build);
    Dice dice = Dice.seeded(1);
    for (String record :
        List.of(
            "[Rules \"whot players=3 defence=mix\"]\n[Seed \"-9223372036854775808\"]\n[Note \"\\u00e9\"]\n1. Market, draw {ok} draw",
            "[Rules \"whot\"][Seed \"1\"][Position \"hands=circle-3,whot/star-1 top=circle-7\"]\nCircle 3",
            "[Format \"1\"]\n[Rules \"whyo murray\"]\n[Position \"turn=1 quiet=7\"]\n[Result \"*\"]\ng")) {
      List<String> texts = new ArrayList<>();
      for (int round = 0; round < rounds; round++) {
        Refusals.assertSurvivesMangling(
            record, dice, text -> texts.add(text.replace('\uD800', '?')));
      }
      List<?> answers =
          (List<?>)
              page.evaluate(
                  """
                  async ([script, texts]) => {
                    window.worker ??= new Worker(script, { type: "module" });
                    const answers = [];
                    for (const text of texts) {
                      worker.postMessage({ name: "resume", args: [text] });
                      const { error, record, view } = await new Promise((done) => { worker.onmessage = ({ data }) => done(data.answer); });
                      answers.push(JSON.stringify(error ? [error.code, `${error.arguments.line ?? null}`] : [record, view]));
                    }
                    return answers;
                  }""",
                  List.of(host.named("worker-*.js"), texts));
      for (int i = 0; i < texts.size(); i++) {
        assertThat(JsonParser.parseString((String) answers.get(i)))
            .as(texts.get(i))
            .isEqualTo(onTheJvm(texts.get(i)));
      }
    }
  }
}
