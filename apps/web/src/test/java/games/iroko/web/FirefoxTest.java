package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Move;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotMove;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** One game of each in Firefox. */
class FirefoxTest {
  private static FirefoxDriver firefox() {
    Path gecko = Host.program("geckodriver");
    Path binary = Host.program("firefox-esr", "firefox");
    FirefoxDriver driver =
        new FirefoxDriver(
            new GeckoDriverService.Builder().usingDriverExecutable(gecko.toFile()).build(),
            new FirefoxOptions()
                .setBinary(binary)
                .addArguments("-headless")
                .addPreference("ui.prefersReducedMotion", 1));
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    return driver;
  }

  @ParameterizedTest
  @ValueSource(strings = {"whyo", "whot"})
  void aWholeGameIsTheSameAsOnTheJvm(String game) throws IOException {
    FirefoxDriver driver = firefox();
    try (Host host = new Host()) {
      Function<String, WebElement> find = selector -> driver.findElement(By.cssSelector(selector));
      Match<?> match = Visit.against("hard", game, "");
      driver.get(host.address + Host.BLANK);
      driver.executeScript("Object.assign(localStorage, arguments[0])", Visit.saving(match));
      driver.get(host.address);
      // These keys come faster than a person's, and would be taken for double presses.
      driver.executeScript(
          "let now = 1e9; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => (now += 1000) })");
      while (!match.state().isOver()) {
        boolean human = match.state().turn() == 0;
        Move move = Visit.moveOf(human ? "strong" : "hard", match);
        if (human) {
          find.apply("#table[data-busy=false]");
          if (find.apply("#result").isDisplayed()) {
            find.apply("#go-on").sendKeys(Keys.ENTER);
          }
          String table = "#table[data-busy=false] ";
          if (move instanceof WhotMove played && played.card().isPresent()) {
            find.apply(table + ".hand [data-card=" + played.card().get() + "]")
                .sendKeys(Keys.ENTER);
            played
                .calledShape()
                .ifPresent(shape -> find.apply("#shapes ." + shape).sendKeys(Keys.ENTER));
          } else {
            find.apply(table + "[data-move=" + move + "]").sendKeys(Keys.ENTER);
          }
        }
        match = match.play(move);
      }
      find.apply("#review").click();
      assertThat(find.apply("#later").isDisplayed()).isTrue();
      Object saved =
          driver.executeScript("return localStorage['iroko.games.' + arguments[0]]", game);
      assertThat(Match.fromRecord((String) saved)).isEqualTo(match);
    } finally {
      driver.quit();
    }
  }
}
