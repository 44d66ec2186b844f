package games.iroko.solver;

import static games.iroko.solver.Small.GAME;
import static games.iroko.solver.Small.TWELVE;
import static games.iroko.solver.Small.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Dice;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerfectTest {
  private static Perfect perfect(Tables tables, long positions) {
    return new Perfect((counters, cancelled) -> tables, Book.shipped(), positions, Long.MAX_VALUE);
  }

  private static Decision ask(Agent<View> agent, WhyoState state) {
    return agent.decide(Turn.of(state.view(state.turn()), List.of(), Dice.seeded(1)));
  }

  private static String note(Decision decision) {
    return decision.note().orElseThrow().code();
  }

  private static Result resultOf(WhyoState end, int seat) {
    return Result.values()[1 + end.simulator().rank(1 - seat) - end.simulator().rank(seat)];
  }

  /** The opponent has all the tables, so that a slip is punished. The game itself says who won. */
  @ParameterizedTest
  @CsvSource({"12, 0", "12, 92", "8, 0", "8, 92"})
  void itKeepsWhatItHasProvenAgainstTheBestDefence(int counters, int quiet) {
    Tables tables = Small.FOLDER.build(counters);
    int proven = 0;
    for (WhyoState board : Small.positions(12, 12, quiet)) {
      WhyoState state =
          board.round() == 2 ? board : Whyo.game("whyo rounds=1").parsePosition(board.toString());
      Result truth = Solver.of(TWELVE).solve(state).result().orElseThrow();
      List<Perfect> seats = List.of(perfect(tables, 100_000), perfect(TWELVE, 1));
      String first = note(ask(seats.get(0), state));
      if (first.startsWith("proven")) {
        assertThat(first).isEqualTo("proven-" + truth);
        while (!state.isOver()) {
          state = state.play(ask(seats.get(state.turn()), state).move());
        }
        assertThat(resultOf(state, 0)).as("%s", board).isEqualTo(truth);
        proven++;
      }
    }
    assertThat(proven).isGreaterThan(counters - 3);
  }

  @Test
  void itConvertsAGainThatTakesEveryOneOfTheHundredMoves() {
    long hardest =
        LongStream.range(0, Boards.count(3))
            .filter(
                board ->
                    Ramp.movesToGain(TWELVE.ramp(3, 6, board), 1) == 100
                        || Ramp.movesToGain(-TWELVE.ramp(3, 6, board), 1) == 100)
            .findFirst()
            .orElseThrow();
    WhyoState start =
        Whyo.game("whyo rounds=1")
            .parsePosition(Small.position(Layer.of(12, false), hardest).orElseThrow().toString());
    Perfect perfect = perfect(TWELVE, 1);
    WhyoState state = start;
    int moves = 0;
    for (; !state.isOver(); moves++) {
      boolean gains = TWELVE.value(state) > 4 * Spot.of(state).lead();
      state = state.play(gains ? ask(perfect, state).move() : slowest(state));
    }
    assertThat(moves).isGreaterThanOrEqualTo(100);
    assertThat(state.score(0) - state.score(1)).isEqualTo(TWELVE.value(start));
  }

  /** Of the best moves, the one that puts the loss of a four off longest. */
  private static Hole slowest(WhyoState state) {
    Map<Hole, Integer> values = TWELVE.moveValues(state);
    return Collections.max(
        state.legalMoves(),
        Comparator.<Hole>comparingInt(values::get)
            .thenComparingInt(
                move -> {
                  Spot after = Spot.of(state).after(Standard.nearHole(state, move));
                  long board = Boards.index(after.near(), after.far());
                  return after.left() == 100
                      ? 0
                      : Ramp.movesToGain(TWELVE.ramp(after.fours(), 6, board), 1);
                }));
  }

  @Test
  void theBookSettlesTheStartAndEveryReply() {
    Decision first = ask(perfect(TWELVE, 1), GAME.start());
    assertThat(first.move()).isIn(Hole.C, Hole.D);
    assertThat(note(first)).isEqualTo("proven-draw");
    assertThat(first.ranked().get(0).move()).isEqualTo(first.move());
    assertThat(first.unit()).isEqualTo(Decision.Unit.LEAD);
    assertThat(note(ask(perfect(TWELVE, 1), GAME.start().play(Hole.C)))).isEqualTo("proven-draw");
    assertThat(note(ask(perfect(TWELVE, 1), GAME.start().play(Hole.A)))).isEqualTo("proven-win");
  }

  @Test
  void theBooksLinesAgreeWithEachOther() {
    Map<Spot, Book.Entry> entries = Book.shipped().entries();
    assertThat(Book.parse(Book.shipped().toString()).entries()).isEqualTo(entries).isNotEmpty();
    entries.forEach(
        (spot, entry) -> {
          assertThat(spot.moves()).contains(entry.hole());
          Spot after = spot.after(entry.hole());
          for (int reply : after.moves()) {
            Book.Entry next = entries.get(after.after(reply));
            assertThat(next == null ? entry.range().low() : next.range().low())
                .isGreaterThanOrEqualTo(Math.min(1, entry.range().low()));
          }
        });
  }

  @Test
  void whatItCannotProveItCallsAGuess() {
    Decision decision =
        ask(perfect(TWELVE, 100), GAME.parsePosition("holes=3,5,4,4,3,5,4,4,3,5,4,4"));
    assertThat(note(decision)).isEqualTo("unproven");
    assertThat(decision.candidates())
        .hasSize(6)
        .allMatch(each -> each.certainty() == Decision.Certainty.ESTIMATE)
        .filteredOn(each -> each.move().equals(decision.move()))
        .allMatch(
            chosen ->
                decision.candidates().stream().allMatch(each -> each.score() <= chosen.score()));
  }

  @Test
  void itIsFoundByNameUnderStandardRulesAlone() {
    Agent<View> agent = Player.named(Whyo.game("whyo rounds=5"), "perfect:counters=4").newAgent();
    assertThat(ask(agent, Small.positions(4, 1, 0).get(0)).candidates())
        .isNotEmpty()
        .allMatch(each -> each.certainty() == Decision.Certainty.EXACT);
    assertRefused(() -> Player.named(Whyo.game("whyo murray"), "perfect"), "only standard whyo");
    assertRefused(() -> Player.named(GAME, "perfect:counters=5"), "a multiple of four");
  }
}
