package games.iroko.core;

import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeTest {
  /** A game that a limit stopped at these scores. */
  private static Simulator stoppedAt(int... scores) {
    InvocationHandler game =
        (self, method, arguments) ->
            switch (method.getName()) {
              case "seats" -> scores.length;
              case "turn" -> -1;
              case "score" -> scores[(int) arguments[0]];
              case "ending" -> "limit";
              case "isCutShort" -> true;
              default -> InvocationHandler.invokeDefault(self, method, arguments);
            };
    return (Simulator)
        Proxy.newProxyInstance(
            Simulator.class.getClassLoader(), new Class<?>[] {Simulator.class}, game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0 | 4,1,1,3", "1 | 1,4,2,3", "2 | 1,2,4,3", "3 | 1,2,2,4"})
  void thoseBehindASeatThatGivesUpMoveUpAPlace(int loser, String ranks) {
    Outcome outcome = Outcome.ofForfeit(stoppedAt(9, 5, 5, 2), loser);
    assertThat(outcome).hasToString("ranks=%s scores=9,5,5,2 reason=forfeit", ranks);
    assertThat(outcome.isCutShort()).isFalse();
  }

  @Test
  void aDrawAtALimitIsCutShortAndHasNoWinner() {
    Outcome outcome = Outcome.of(stoppedAt(3, 3));
    assertThat(outcome.isCutShort()).isTrue();
    assertThat(outcome.data())
        .hasToString("{ranks=[1, 1], scores=[3, 3], winner=-1, reason=limit, cutShort=true}");
  }

  @Test
  void outcomesAreValues() {
    assertValue(
        Outcome.of(stoppedAt(3, 1)), Outcome.of(stoppedAt(3, 1)), Outcome.of(stoppedAt(3, 2)));
  }
}
