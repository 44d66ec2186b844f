package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.State;
import org.junit.jupiter.api.Test;

class OpenGameTest {
  private final Game<?> game = Games.parse("pebbles");
  private final State<?> start = game.start(Chance.seeded(0));

  @Test
  void gamesMovesBoardsAndEventsAreValues() {
    Game<?> twin = Games.parse("pebbles standard");
    assertValue(game, twin, Games.parse("pebbles short"));
    assertValue(game.parseMove("take-1"), twin.parseMove("take-1"), game.parseMove("take-2"));
    assertValue(
        start.simulator(), start.simulator(), start.play(game.parseMove("take-1")).simulator());
    assertValue(
        game.parseEvent("end seat=0"),
        twin.parseEvent("end seat=0"),
        game.parseEvent("end seat=1"));
  }

  @Test
  void anEventsDataHasOnlyTheFieldsThatApply() {
    assertThat(start.events(game.parseMove("take-2"), 0).get(0).data())
        .hasToString(
            "{kind=move, turn=1, text=move seat=0 move=take-2, sentence=Seat 0 played take-2., seat=0, move=take-2}");
    assertThat(game.parseEvent("end seat=1 clock=12").data())
        .hasToString(
            "{kind=end, text=end seat=1 clock=12, sentence=Seat 1 won the game., unknown={clock=12}, seat=1}");
  }

  @Test
  void aMoveOrForfeitNeedsASeatButALaterKindDoesNot() {
    assertRefused(() -> game.parseEvent("move move=take-1"), "seat= is missing");
    assertRefused(() -> game.parseEvent("forfeit"), "seat= is missing");
    assertThat(game.parseEvent("pause")).hasToString("pause");
  }
}
