package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Move;
import games.iroko.core.record.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Old browsers, strict hosts, bad connections and new releases. */
class HostingTest extends Visit {
  private Object build() {
    return page.workers().get(0).evaluate("async () => (await engine).build");
  }

  @Test
  void underAStrictPolicyTheJavaScriptBuildPlaysTheSameGame() {
    host.headers.put("Content-Security-Policy", "default-src 'self'");
    for (String rules : List.of("whyo rounds=1", "whot players=4")) {
      Match<?> match = against("ladder:level=7", rules, "");
      resume(match);
      assertThat(build()).isEqualTo("js");
      while (match.length() < 8 || match.state().turn() != 0) {
        Move move = moveOf("ladder:level=7", match);
        if (match.state().turn() == 0) {
          click(move);
        }
        match = match.play(move);
      }
      assertThat(saved(match.state().game().name())).isEqualTo(match);
    }
    host.headers.put(
        "Content-Security-Policy", "default-src 'self'; script-src 'self' 'unsafe-eval'");
    visit();
    assertThat(build()).isEqualTo("wasm");
  }

  @Test
  void aFailedDownloadOffersARetry() {
    host.missing.addAll(List.of("worker.js", "teavm.js", "iroko.wasm", "iroko.js"));
    page.navigate(host.address);
    for (String file : List.of("worker.js", "teavm.js", "iroko.wasm")) {
      expect("#notice-text", "The game could not be downloaded. Check your connection.");
      host.missing.remove(file);
      page.click("#retry");
    }
    expect("#status", "Your turn");
  }

  @Test
  void afterOneVisitItWorksOfflineAndStillTakesANewRelease() throws IOException {
    String address = host.address + "?offline";
    page.navigate(address);
    page.evaluate("async () => { await navigator.serviceWorker.ready; }");
    String copied =
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((each) => each.url.split('/').pop() || 'index.html').sort()";
    try (Stream<Path> files = Files.list(Host.SITE)) {
      assertThat(page.evaluate(copied))
          .isEqualTo(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> !name.equals("offline.js"))
                  .sorted()
                  .toList());
    }
    String script = Files.readString(Host.SITE.resolve("whyo.js"));
    host.replaced.put("whyo.js", script.replace("Your turn.", "A new release."));
    page.navigate(address);
    expect("#status", "A new release.");
    page.evaluate(
        "async () => { while (!(await (await caches.match('whyo.js')).text()).includes('A new release.')); }");
    host.close();
    page.navigate(address);
    expect("#status", "A new release.");
    press("a");
    assertThat(saved("whyo").length()).isEqualTo(2);
  }
}
