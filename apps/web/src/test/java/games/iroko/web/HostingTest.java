package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Move;
import games.iroko.core.record.Match;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Old browsers, strict hosts, bad connections and new releases. */
class HostingTest extends Visit {
  private static final String PROMPT = "Sow a marked hole.";

  /** Only at an address with a query does the page get its service worker. */
  private void visitAndKeepACopy() {
    page.navigate(host.address + "?offline");
    page.evaluate(
        """
        async () => {
          const { active } = await navigator.serviceWorker.ready;
          while (active.state !== "activated") await new Promise((go) => { active.onstatechange = go; });
        }""");
  }

  /** Has the browser look for a new version, and says whether it took one. */
  private Object update() {
    page.keyboard().press("Shift"); // A player who has done something is not interrupted.
    return page.evaluate(
        """
        async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          const next = registration.installing ?? registration.waiting ?? registration.active;
          while (!["activated", "redundant"].includes(next.state)) await new Promise((go) => { next.onstatechange = go; });
          return next.state === "activated";
        }""");
  }

  private void expectToPlayOffline(String prompt) {
    host.close();
    page.navigate(host.address + "?offline");
    expect("#status", prompt);
    press("a");
    assertThat(saved("whyo").length()).isEqualTo(2);
  }

  @Test
  void underAStrictPolicyTheJavaScriptBuildPlaysTheSameGame() {
    host.headers.put("Content-Security-Policy", "default-src 'self'");
    for (String rules : List.of("whyo rounds=1", "whot players=4")) {
      Match<?> match = against("ladder:level=7", rules, "");
      resume(match);
      assertThat(host.build()).isEqualTo("js");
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
    host.asked.clear();
    visit();
    assertThat(host.build()).isEqualTo("wasm");
  }

  @Test
  void aFailedDownloadOffersARetry() {
    List<String> scripts = List.of(host.named("worker-*.js"), host.named("iroko-*.js"));
    host.missing.addAll(scripts);
    host.missing.add(host.named("*.wasm"));
    page.navigate(host.address);
    for (String file : scripts) {
      expect("#notice-text", "The game could not be downloaded. Check your connection.");
      host.missing.remove(file);
      page.click("#retry");
    }
    expect("#status", "Your turn");
  }

  @ParameterizedTest
  @ValueSource(strings = {"vary", "folder redirects", "index redirects", "no wasm", "wasm stalls"})
  void afterOneVisitItWorksOffline(String quirk) {
    switch (quirk) {
      case "vary" -> host.headers.put("Vary", "Origin");
      case "folder redirects" -> host.redirects.put("", "index.html?offline");
      case "index redirects" -> host.redirects.put("index.html", "");
      case "no wasm" -> host.missing.add(host.named("*.wasm"));
      default -> host.stalled.add(host.named("*.wasm"));
    }
    visitAndKeepACopy();
    expectToPlayOffline(PROMPT);
    String copies = "async (name) => Boolean(await caches.match(name, { ignoreVary: true }))";
    assertThat(page.evaluate(copies, host.named("*.wasm"))).isEqualTo(!quirk.contains("wasm"));
  }

  @Test
  void aNewReleaseIsTakenOnlyWhole() throws NoSuchAlgorithmException {
    visitAndKeepACopy();
    host.release(PROMPT, "A new release.");
    host.hasFailed = true;
    String index = host.files.put("index.html", "Down for maintenance");
    assertThat(update()).isEqualTo(false);
    host.files.put("index.html", index);
    host.missing.add(host.named("worker-*.js"));
    assertThat(update()).isEqualTo(false);
    page.navigate(host.address + "?offline");
    expect("#status", PROMPT);

    host.missing.clear();
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }");
    expect("#status", "A new release.");
    assertThat(page.evaluate("async () => (await caches.keys()).length")).isEqualTo(2);
    expectToPlayOffline("A new release.");
  }
}
