package games.iroko.web;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Move;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotView;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Several people at one screen. */
class SharingTest extends Visit {
  private static Match<?> adaAndBola(String rules, String position) {
    return against("human,hard", rules, position).withTag("Name0", "Ada").withTag("Name1", "Bola");
  }

  /** No hand is anywhere in the page, shown or not. */
  private void expectCurtainFor(String name) {
    expect("#curtain", "It is " + name + "'s turn");
    assertThat(page.locator(".hand [data-card]").count()).isZero();
    assertThat(page.textContent("#advice") + page.textContent("#log"))
        .doesNotContain("Hint", "drew the");
  }

  @Test
  void theFormSeatsPeopleByNameAndMachinesAtTheirOwnLevels() {
    resume(against("easy", "whot players=4", ""));
    page.click("#new");
    page.selectOption("[aria-label='Seat 1']", "hard");
    page.click("#start");
    expect("#setup-error", "Give at least one seat to a person.");
    for (int seat : List.of(2, 3)) {
      page.selectOption("[aria-label='Seat " + seat + "']", "human");
      page.fill(".seat:nth-child(" + seat + ") input", "<b>Adé");
    }
    page.click("#start");
    expect("#setup-error", "Two players are called <b>Adé.");
    page.fill(".seat:nth-child(2) input", "Bola");
    page.selectOption("#first", "2");
    page.click("#start");
    expectCurtainFor("<b>Adé");
    assertThat(saved("whot").tag("Agents")).contains("human,easy,hard,human");
    assertThat(saved("whot").tag("Name3")).contains("Bola");
  }

  @Test
  void theCurtainStaysShutAfterAReloadAnUndoOrAHint() {
    resume(
        adaAndBola(
            "whot players=3",
            "hands=star-4,star-5/circle-3,cross-10/circle-10,circle-11 top=circle-7 next=square-13"));
    expectCurtainFor("Ada");
    tap("#reveal");
    tap("#hint");
    press("d");
    expectCurtainFor("Bola");
    for (String key : List.of("?", "d")) {
      press(key);
      expectCurtainFor("Bola");
    }
    visit();
    expectCurtainFor("Bola");
    tap("#reveal");
    assertThat(page.content()).contains("cross-10").doesNotContain("star-4", "13 of squares");
    visit();
    expectCurtainFor("Bola");
    tap("#reveal");
    tap("#undo");
    expect("#refusal", "A card has been seen since");
    tap("[data-card=circle-3]");
    assertThat(page.locator("#curtain li").allInnerTexts())
        .containsExactly(
            "Ada drew a card.",
            "Bola played the 3 of circles.",
            "Machine played the 10 of circles.");
    tap("#reveal");
    expect("#last", "Ada drew the 13 of squares.");
  }

  @Test
  void undoTakesBackAPlayedCardButNotADealAndNoHandOutstaysItsTurn() {
    resume(adaAndBola("whot mode=points", "hands=circle-3,circle-4/circle-10 top=circle-7"));
    page.selectOption("#speed", "slow");
    tap("#reveal");
    page.evaluate("() => { window.setTimeout = () => { throw new Error('it waited'); }; }");
    tap("[data-card=circle-3]");
    expectCurtainFor("Bola");
    tap("#undo");
    expectCurtainFor("Ada");
    page.selectOption("#speed", "instant");
    for (String card : List.of("circle-3", "circle-10")) {
      tap("#reveal");
      tap("[data-card=" + card + "]");
    }
    assertThat(page.locator(".hand [data-card]").count()).isZero();
    tap("#go-on");
    tap("#undo");
    expect("#refusal", "A card has been seen since");
    assertThat(saved("whot").length()).isEqualTo(2);
  }

  @Test
  void aWholeKnockOutShowsOnlyTheMoversHandAndSetsNoScore() {
    Match<?> match = adaAndBola("whot players=3 hand=2 mode=knock-out", "");
    resume(match);
    int last = -1;
    while (!match.state().isOver()) {
      int turn = match.state().turn();
      Move move = moveOf("hard", match);
      while (page.isVisible("#go-on") && turn < 2) {
        tap("#go-on");
        last = -1;
      }
      if (turn < 2) {
        if (turn != last) {
          expectCurtainFor(turn == 0 ? "Ada" : "Bola");
          tap("#reveal");
        }
        assertThat(
                page.evaluate(
                    "[...document.querySelectorAll('.hand button')].map((card) => card.dataset.card)"))
            .isEqualTo(
                ((WhotView) match.view(turn)).hand().stream().map(Object::toString).toList());
        click(move);
      }
      last = turn;
      match = match.play(move);
    }
    while (page.isVisible("#go-on")) {
      tap("#go-on");
    }
    assertThat(saved("whot")).isEqualTo(match);
    assertThat(stored("best")).isEmpty();
  }

  @Test
  void inWhyoBothRowsPlayOnOneBoardAndBothAreReviewed() {
    resume(adaAndBola("whyo rounds=1", "holes=0,0,0,0,0,1,0,0,0,0,1,2 stores=24,20"));
    expect("#status", "Ada's turn");
    press("f");
    expect("#status", "Bola's turn");
    assertThat(page.locator(".row.far .playable").count()).isEqualTo(3);
    while (!page.isVisible("#result")) {
      tap(".hole.playable");
    }
    assertThat(stored("best")).isEmpty();
    tap("#review");
    expect("#summary", "Ada: The review found");
    expect("#summary", "Bola: The review found");
  }
}
