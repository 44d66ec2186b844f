package games.iroko.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {
  private static final Game<?> LONGER = Games.parse("pebbles heap=64");
  private static final List<Player<View>> RANDOM = Bots.named("random");

  @Test
  void sixPairsGiveTheIntervalsWorkedOutByHand() {
    Pairs pairs = new Pairs();
    int[][] differences = {{2, 1}, {-1, 1}, {4, 1}, {0, -1}, {3, 0}, {4, 0}};
    for (int[] pair : differences) {
      pairs.add(pair[0], pair[1]);
    }
    // The mean is 2 and the variance 22 / 5, so the reach is 2.5706 * sqrt(4.4 / 6).
    assertThat(pairs.length().value()).isEqualTo(2);
    assertThat(pairs.length().low()).isCloseTo(2 - 2.2013, within(0.005));
    assertThat(pairs.length().high()).isCloseTo(2 + 2.2013, within(0.005));
    // 4 / 8 up and 2 / 8 down, so the reach is 1.96 * sqrt((0.75 - 0.0625) / 8).
    assertThat(pairs.firstSeatShare().value()).isEqualTo(2.0 / 6);
    assertThat(pairs.firstSeatShare().low()).isCloseTo(0.25 - 0.57456, within(1e-4));
    assertThat(pairs.firstSeatShare().high()).isCloseTo(0.25 + 0.57456, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"50, 0.3, 0.2", "1000, 0.25, 0.25", "1000, 0.02, 0.01"})
  void theIntervalsHoldTheTruthNineteenTimesInTwenty(int games, double up, double down) {
    Random random = new Random(1);
    int lengths = 0;
    int shares = 0;
    for (int run = 0; run < 2000; run++) {
      Pairs pairs = new Pairs();
      for (int game = 0; game < games; game++) {
        double luck = random.nextDouble();
        // Lengths have long tails. Rounding each down takes a half from both means.
        int more = (int) (80 * random.nextExponential()) - (int) (60 * random.nextExponential());
        pairs.add(more, luck < up ? 1 : luck < up + down ? -1 : 0);
      }
      lengths += holds(pairs.length(), 20);
      shares += holds(pairs.firstSeatShare(), up - down);
    }
    assertThat(lengths / 2000.0).isBetween(0.93, 0.97);
    assertThat(shares / 2000.0).isBetween(0.93, 0.97);
  }

  private static int holds(Difference difference, double truth) {
    return difference.low() <= truth && truth <= difference.high() ? 1 : 0;
  }

  @ParameterizedTest
  @CsvSource({"1, 3000, 3000", "5, 3000, 3000", "3, 100, 200", "3, 200, 100"})
  void eachGameMeetsTheFirstRunsGameOfItsSeed(int threads, int firsts, int laters) {
    List<PlayedGame> first = new ArrayList<>();
    List<PlayedGame> later = new ArrayList<>();
    Simulation.play(Bots.GAME, RANDOM, Run.of(firsts, 7), first::add);
    Simulation.play(LONGER, RANDOM, Run.of(laters, 7), later::add);
    Pairs expected = new Pairs();
    for (int i = 0; i < Math.min(firsts, laters); i++) {
      expected.add(
          later.get(i).length() - first.get(i).length(), wins(later.get(i)) - wins(first.get(i)));
    }
    try (Pairing pairing = new Pairing()) {
      pairing.play(Bots.GAME, RANDOM, Run.of(firsts, 7).withThreads(threads));
      pairing.play(LONGER, RANDOM, Run.of(laters, 7).withThreads(threads));
      pairing.play(Bots.GAME, RANDOM, Run.of(laters, 7).withThreads(threads));
      assertThat(pairing.pairs().get(0)).usingRecursiveComparison().isEqualTo(expected);
      assertThat(pairing.pairs().get(1).length().high()).isZero();
      assertThatThrownBy(() -> pairing.play(LONGER, RANDOM, Run.of(laters, 8)))
          .isInstanceOf(BadInputException.class);
    }
  }

  private static int wins(PlayedGame game) {
    return game.outcome().winner().orElse(-1) == 0 ? 1 : 0;
  }

  @ParameterizedTest
  @CsvSource({"4, false", "100, true"})
  void fewGamesOrRepeatedOnesGiveNoInterval(int games, boolean repeated) {
    Player<View> fixed =
        Player.of("fixed", () -> turn -> Decision.of(turn.view().legalMoves().get(0)));
    try (Pairing pairing = new Pairing()) {
      pairing.play(Bots.GAME, RANDOM, Run.of(games, 7));
      pairing.play(LONGER, repeated ? List.of(fixed) : RANDOM, Run.of(games, 7));
      assertThat(pairing.pairs().get(0).length().isWithheld()).isTrue();
      assertThat(pairing.pairs().get(0).firstSeatShare().isWithheld()).isTrue();
    }
  }
}
