package games.iroko.core;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.spi.RuleBook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
  @Test
  void aGameOfIrokosOwnIsFoundWhenAMergeOfJarsHasLostItsServiceFile() {
    assertThat(Games.ruleBooks()).map(RuleBook::name).containsExactly("pebbles");
    assertThat(Games.parse("Unlisted heap=4")).hasToString("unlisted heap=4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "chess", "./unlisted", "../iroko/unlisted"})
  void onlyAPlainNameWithAProviderIsAGame(String name) {
    assertRefused(() -> Games.parse(name), "'" + name + "' is not a game; choose pebbles");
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
