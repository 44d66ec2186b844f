package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotMove;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/**
 * A new visitor on a phone, in a real Chromium. Every test also checks that no script fails, and
 * that nothing is asked of another host.
 */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SAME_THREAD)
abstract class Visit {
  /**
   * Taps and keys are a second apart on this clock unless a test stops it, so no test depends on
   * speed.
   */
  private static final String CLOCK =
      """
      window.clock = { now: 0, step: 1000 };
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => { clock.now += clock.step; }, true);
      performance.now = () => clock.now;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock.now });
      if (!location.search) delete Navigator.prototype.serviceWorker;
      """;

  private static Browser browser;

  private final List<String> troubles = new ArrayList<>();
  Host host;
  BrowserContext context;
  Page page;

  /** One browser serves every test, and ends with the JVM. */
  private static Browser browser() {
    if (browser == null) {
      Path chromium = Host.program("chromium", "chromium-browser", "google-chrome");
      Playwright playwright =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
      PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
      List<String> flags =
          List.of(
              "--disable-quic",
              "--disable-gpu",
              "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
      browser =
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium).setArgs(flags));
    }
    return browser;
  }

  @BeforeEach
  void newVisitorOnAPhone() throws IOException {
    context =
        browser()
            .newContext(
                new Browser.NewContextOptions()
                    .setViewportSize(360, 640)
                    .setReducedMotion(ReducedMotion.REDUCE));
    host = new Host();
    context.addInitScript(CLOCK);
    context.onRequest(
        request -> {
          if (!request.url().startsWith(host.address)) {
            troubles.add(request.url());
          }
        });
    context.onWebError(error -> troubles.add(error.error()));
    context.onConsoleMessage(
        message -> {
          if (!host.hasFailed) {
            troubles.add(message.text());
          }
        });
    page = context.newPage();
  }

  @AfterEach
  void nothingWentWrongOrOutside() {
    if (context != null) {
      context.close();
      host.close();
    }
    assertThat(troubles).isEmpty();
  }

  void visit() {
    page.navigate(host.address);
    settle();
  }

  void visitWithStorage(Map<String, String> entries) {
    page.navigate(host.address + Host.BLANK);
    page.evaluate("entries => { Object.assign(localStorage, entries); }", entries);
    visit();
  }

  /** Visits with this match as the saved game. */
  void resume(Match<?> match) {
    visitWithStorage(saving(match));
  }

  static Map<String, String> saving(Match<?> match) {
    String game = match.state().game().name();
    return Map.of("iroko.games." + game, match.toRecord(), "iroko.settings.game", '"' + game + '"');
  }

  /** A section of the saves, as text. */
  Map<?, ?> stored(String section) {
    return (Map<?, ?>)
        page.evaluate(
            """
            start => Object.fromEntries(Object.entries(localStorage)
              .filter(([key]) => key.startsWith(start)).map(([key, text]) => [key.slice(start.length), text]))""",
            "iroko." + section + ".");
  }

  Match<?> saved(String game) {
    return Match.fromRecord((String) stored("games").get(game));
  }

  /** A game against machines of one level, from a position unless that is empty. */
  static Match<?> against(String level, String rules, String position) {
    Game<?> game = Games.parse(rules);
    Chance chance = Chance.seeded(-42);
    Match<?> match =
        position.isEmpty() ? Match.start(game, chance) : Match.start(game, position, chance);
    return match.withTag("Agents", "human," + level);
  }

  static Move moveOf(String player, Match<?> match) {
    return match.ask(Player.named(match.state().game(), player).newAgent(), -42).move();
  }

  /** The match after the hard player has moved for every seat until a point, or to the end. */
  static Match<?> playedUntil(Match<?> start, Predicate<Match<?>> isThere) {
    Match<?> match = start;
    while (!match.state().isOver() && !isThere.test(match)) {
      match = match.play(moveOf("hard", match));
    }
    return match;
  }

  void settle() {
    page.evaluate(
        """
        () => new Promise((done) => {
          const table = document.querySelector("#table");
          const look = () => table.dataset.busy === "false" && done();
          new MutationObserver(look).observe(table, { attributes: true });
          look();
        })""");
  }

  void expect(String selector, String text) {
    PlaywrightAssertions.assertThat(page.locator(selector)).containsText(text);
  }

  /** Taps where something is on the screen, without scrolling to it. */
  void tap(String selector) {
    BoundingBox box = page.locator(selector).first().boundingBox();
    page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    settle();
  }

  void click(Move move) {
    if (move instanceof WhotMove played && played.card().isPresent()) {
      tap(".hand [data-card=" + played.card().get() + "]");
      played.calledShape().ifPresent(shape -> tap("#shapes ." + shape));
    } else {
      tap("[data-move=" + move + "]");
    }
  }

  void press(String key) {
    page.keyboard().press(key);
    settle();
  }

  void open(String name, String text) {
    open(name, text.getBytes(StandardCharsets.UTF_16));
  }

  void open(String name, byte[] bytes) {
    page.setInputFiles("#file", new FilePayload(name, "text/plain", bytes));
  }
}
