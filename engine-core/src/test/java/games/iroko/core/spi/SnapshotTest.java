package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  private final Game<?> game = Games.parse("pebbles");
  private final State<?> start = game.start(Chance.seeded(0));

  @ParameterizedTest
  @CsvSource({"-1, NOT_PLAYING", "0,", "1, NOT_PLAYING", "2,", "3, NOT_PLAYING"})
  void onlyASeatThatStillPlaysCanLeave(int seat, Violation.General violation) {
    assertThat(new Table(0).check(Leave.of(seat))).isEqualTo(Optional.ofNullable(violation));
    assertThat(start.check(Leave.of(seat))).contains(Violation.General.NOT_ALLOWED);
  }

  @ParameterizedTest
  @CsvSource({"-1, OUT_OF_TURN", "1, NOT_PLAYING", "2, OUT_OF_TURN"})
  void aSeatWithAPlaceIsNotToldToWait(int actor, Violation.General violation) {
    assertThat(new Table(actor).check(game.parseMove("take-1"))).contains(violation);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 2, 3, 64})
  void aMoveOfAnotherGameIsKnownWhateverItsId(int id) {
    assertThat(start.check(() -> id)).contains(Violation.General.OTHER_GAME);
  }

  @Test
  void aForfeitLeavesNoMoveToMake() {
    State<?> ended = start.forfeit(0);
    assertThat(ended.view(0).legalMoves()).isEmpty();
    assertThat(ended.view(View.SPECTATOR).legalMoves()).isEmpty();
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> ended.play(game.parseMove("take-1")))
        .extracting(IllegalMoveException::violation)
        .isEqualTo(Violation.General.GAME_OVER);
  }

  @Test
  void onlyASeatOrTheSpectatorHasAView() {
    assertRefused(() -> start.view(2), "a seat", "0 to 1");
    assertRefused(() -> start.score(View.SPECTATOR), "a seat", "0 to 1");
  }

  @Test
  void anObservationIsTheKernelsForThatSeat() {
    assertThat(new Table(0).observation(2)).containsExactly(10, 2);
  }

  @Test
  void viewsDifferByPositionSeatAndForfeit() {
    assertValue(
        start.view(0),
        game.start(Chance.seeded(1)).view(0),
        start.play(game.parseMove("take-1")).view(0),
        start.view(1),
        start.forfeit(0).view(0));
  }

  /** Three seats that may leave, of which seat 1 has its place and seat 0 is to move. */
  private static final class Table extends Snapshot<Simulator> {
    private final int actor;

    Table(int actor) {
      super(Games.parse("pebbles seats=3").start(Chance.seeded(0)).simulator(), -1);
      this.actor = actor;
    }

    @Override
    public Game<?> game() {
      return (Game<?>)
          Proxy.newProxyInstance(
              Game.class.getClassLoader(),
              new Class<?>[] {Game.class},
              (self, method, arguments) ->
                  method.getName().equals("allowsLeaving") ? (Object) true : 2);
    }

    @Override
    protected int actor() {
      return actor;
    }

    @Override
    protected boolean hasPlace(int seat) {
      return seat == 1;
    }
  }
}
