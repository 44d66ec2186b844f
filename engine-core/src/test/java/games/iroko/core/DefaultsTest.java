package games.iroko.core;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.pebbles.Bare;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a game gets without writing it. */
class DefaultsTest {
  private final Game<?> game = Games.parse("pebbles short");
  private final State<?> start = game.start(Chance.seeded(0));

  @Test
  void observationsAreUnboundedAndInOneOrderForEverySeat() {
    assertThat(game.observationVersion()).isEqualTo(1);
    assertThat(game.observationLows()).hasSize(2).containsOnly(Float.NEGATIVE_INFINITY);
    assertThat(game.observationHighs()).hasSize(2).containsOnly(Float.POSITIVE_INFINITY);
    assertThat(game.observationOrder(1)).containsExactly(0, 1);
    assertThat(game.actionOrder(1)).containsExactly(0, 1, 2);
  }

  @Test
  void aGameIsOneRoundThatRunsToItsEnd() {
    assertThat(start.simulator().round()).isEqualTo(1);
    assertThat(start.play(game.parseMove("take-3")).outcome().data())
        .hasToString("{ranks=[1, 2], scores=[1, 0], winner=0, reason=finished, cutShort=false}");
  }

  @ParameterizedTest
  @CsvSource({"2, end seat=0", "3, end"})
  void aForfeitIsToldWithTheWinnerIfThereIsOne(int seats, String end) {
    State<?> state = Games.parse("pebbles seats=" + seats).start(Chance.seeded(0));
    assertThat(state.forfeitEvents(1)).map(Event::toString).containsExactly("forfeit seat=1", end);
  }

  @Test
  void anEventHasItsKindTextAndSentenceAsData() {
    Event event = Bare.of(Event.class, start.events(game.parseMove("take-1"), 0).get(0));
    assertThat(event.turn()).isEmpty();
    assertThat(event.data())
        .isEqualTo(
            Map.of(
                "kind",
                "move",
                "text",
                "move seat=0 move=take-1",
                "sentence",
                "Seat 0 played take-1."));
  }

  @Test
  void aViewHasTheTableAndItsMovesAsData() {
    View view = start.play(game.parseMove("take-1")).view(1);
    assertThat(view.data())
        .hasToString(
            "{game=pebbles, rules=pebbles heap=3, seats=2, seat=1, turn=1, over=false, legal=[take-1, take-2], text=%s, board={left=2, next=1}, picture=[left=2 next=1]}",
            view);
    State<?> end = start.forfeit(0);
    assertThat(end.view(1).data())
        .containsEntry("over", true)
        .containsEntry("outcome", end.outcome().data());
  }

  @Test
  void aViolationHasTheDataOfAMessage() {
    assertThat(Violation.General.OUT_OF_TURN.data())
        .isEqualTo(
            Map.of("code", "out-of-turn", "arguments", Map.of(), "text", "it is not your turn"));
  }

  @Test
  void aGameCountsPointsNeedsTheFirstFormatAndLetsNobodyLeave() {
    assertThat(game.unit()).isEqualTo("points");
    assertThat(game.usesChance()).isFalse();
    assertThat(game.canHappen(game.parseEvent("end"))).isTrue();
    assertThat(Bare.of(Game.class, game).allowsLeaving()).isFalse();
    assertThat(start.format()).isEqualTo(1);
    assertThat(start.leave(1)).isEqualTo(start.forfeit(1));
    assertThat(start.leave(1).outcome().reason()).isEqualTo("forfeit");
  }

  @Test
  void aViewIsDrawnAsItsTextAndReadBackByAnyClient() {
    View view = start.forfeit(0).view(1);
    assertThat(Bare.of(View.class, view).picture()).containsExactly(view.toString());
    assertThat(Games.parseView(view.toString())).isEqualTo(view);
  }

  @Test
  void aViewFillsOnlyASimulatorOfItsOwnRules() {
    Simulator simulator = start.simulator();
    State<?> later = start.play(game.parseMove("take-2"));
    later.view(0).sampleInto(simulator, Dice.seeded(1));
    assertThat(simulator).isEqualTo(later.simulator());
    Simulator larger = Games.parse("pebbles seats=3").start(Chance.seeded(0)).simulator();
    assertRefused(() -> later.view(0).sampleInto(larger, Dice.seeded(1)), "the same rules");
  }

  @Test
  void playoutsMakeTheSeededChoicesOfEachGameInTurn() {
    State<?> heap = Games.parse("pebbles heap=40").start(Chance.seeded(0));
    List<String> expected = new ArrayList<>();
    for (int number = 2; number < 6; number++) {
      State<?> state = heap;
      int moves = 0;
      for (; !state.isOver(); moves++) {
        long word = Chance.mix(~Chance.mix(7, number), moves);
        state = state.play(state.legalMoves().get(Chance.pick(word, state.legalMoves().size())));
      }
      expected.add(state + " after " + moves);
    }
    List<String> played = new ArrayList<>();
    heap.simulator().playouts(7, 2, 6, (end, moves) -> played.add(end + " after " + moves));
    assertThat(played).isEqualTo(expected).hasSize(4);
  }

  @Test
  void onlyASeatHasAnOrder() {
    assertThat(game.actionOrder(0)).containsExactly(0, 1, 2);
    assertRefused(() -> game.actionOrder(-1), "a seat must be a whole number from 0 to 1, not -1");
    assertRefused(
        () -> game.observationOrder(2), "a seat must be a whole number from 0 to 1, not 2");
  }
}
