package games.iroko.vector;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.RandomRules;
import games.iroko.core.Dice;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRules;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class VectorPlayTest {
  private static final VectorPlay PLAY = new VectorPlay();

  private static void assertSameGames(Whyo game, long seed, long from, long to) {
    List<String> kernel = new ArrayList<>();
    List<String> lanes = new ArrayList<>();
    game.start()
        .simulator()
        .playouts(seed, from, to, (end, moves) -> kernel.add(moves + " " + end));
    PLAY.playouts(game, seed, from, to, (end, moves) -> lanes.add(moves + " " + end));
    assertThat(lanes.stream().sorted().toList())
        .as("%s", game)
        .hasSize((int) (to - from))
        .isEqualTo(kernel.stream().sorted().toList());
  }

  @Property(seed = "1951", tries = 60)
  void theLanesPlayTheKernelsGamesUnderRandomRules(@ForAll long seed) {
    Dice dice = Dice.seeded(seed);
    Whyo game;
    do {
      game =
          (Whyo)
              RandomRules.of(
                  WhyoRules.book(), option -> Math.min(option.max(), Byte.MAX_VALUE), dice);
    } while (!VectorPlay.covers(game.rules()));
    assertSameGames(game, seed, 5, 6 + dice.below(600));
  }

  /** Enough games for void sowings, the quiet limit, and the compiled code. */
  @ParameterizedTest
  @ValueSource(
      strings = {"whyo", "whyo murray rounds=3", "whyo passing-fours=owner quiet-limit=127"})
  void longRunsAgreeToo(String rules) {
    assertSameGames(Whyo.game(rules), 1, 0, 30_000);
  }

  @Test
  void otherRulesAndShortRunsAreLeftToTheKernel() {
    long many = VectorPlay.FEWEST_GAMES;
    assertThat(PLAY.pays(Whyo.game("whyo relay=off"), many)).isFalse();
    assertThat(PLAY.pays(Whyo.game("whyo quiet-limit=128"), many)).isFalse();
    assertThat(PLAY.pays(Whyo.game("whyo"), many - 1)).isFalse();
    assertThat(PLAY.pays(Whyo.game("whyo"), many)).isEqualTo(Laps.bits() >= 256);
  }
}
