package games.iroko.core;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.spi.RuleBook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
  @Test
  void aGameIsFoundByItsOwnFileWhenItsServiceFileIsLost() {
    assertThat(Games.ruleBooks()).map(RuleBook::name).containsExactly("pebbles");
    assertThat(Games.parse("Stones-2 heap=4")).hasToString("stones-2 heap=4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "misfit", "./stones-2", "../iroko/stones-2"})
  void onlyAPlainNameWithAProviderIsAGame(String name) {
    assertRefused(() -> Games.parse(name), "'" + name + "' is not a game; choose pebbles");
  }

  @Test
  void aProviderThatWasRenamedInAMergeGetsAdvice() {
    assertThatThrownBy(() -> Games.parse("renamed"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("the provider of renamed", "merge the service files");
  }

  @Test
  void aViewNeedsABarWithRulesBeforeIt() {
    assertRefused(() -> Games.parseView("pebbles seat=0"), "is not a view");
    assertRefused(() -> Games.parseView("| format=1 seat=0"), "'' is not a game");
    assertRefused(
        () -> Games.parse("pebbles").parseView("| format=1 seat=0"),
        "rules of pebbles start with that word");
  }
}
