package games.iroko.core.search;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Games;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  private static Turn<View> turn(String rules) {
    return Turn.of(
        Games.parse("pebbles " + rules).start(Chance.seeded(0)).view(0), List.of(), Dice.seeded(1));
  }

  private static Decision alphaBeta(Budget budget, Turn<View> turn) {
    return AlphaBeta.of(budget, (game, seat) -> 0).decide(turn);
  }

  /** An arbitrary judgement, so that the order of moves matters. */
  private static int noise(Simulator game, int seat) {
    return game.isOver() ? 0 : (1 - 2 * seat) * Chance.pick(Chance.mix(game.hash(), 0), 100);
  }

  private static int minimax(Simulator game, int action, int depth) {
    Simulator next = game.copy();
    next.apply(action);
    int seat = game.turn();
    if (next.isOver()) {
      return next.rank(seat) == 1 ? AlphaBeta.WIN : -AlphaBeta.WIN;
    }
    if (depth == 1) {
      return noise(next, seat);
    }
    int best =
        IntStream.range(0, Long.bitCount(next.legal()))
            .map(reply -> minimax(next, reply, depth - 1))
            .max()
            .orElseThrow();
    return next.turn() == seat ? best : -best;
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 6, 7, 29, 30, 31})
  void alphaBetaFindsTheWinningLine(int heap) {
    Decision decision = alphaBeta(Budget.positions(100_000), turn("heap=" + heap));
    assertThat(decision.move()).hasToString("take-" + heap % 4);
    assertThat(decision.line().stream().mapToInt(move -> move.id() + 1).sum()).isEqualTo(heap);
    assertThat(decision.depth()).isEqualTo(decision.line().size());
    assertThat(scoreOfItsMove(decision)).isEqualTo(AlphaBeta.WIN);
    assertThat(decision.positionsExamined())
        .as("transpositions keep it far below the whole tree")
        .isLessThan(20_000);
  }

  @Test
  void alphaBetaAgreesWithMinimaxWhenASeatCanMoveAgain() {
    for (int heap = 1; heap <= 14; heap++) {
      Turn<View> turn = turn("again=after-two reverse=on heap=" + heap);
      Simulator game = turn.view().sample(turn.dice()).simulator();
      Decision decision = AlphaBeta.of(Budget.positions(100_000), SearchTest::noise).decide(turn);
      int best =
          turn.view().legalMoves().stream()
              .mapToInt(move -> minimax(game, move.id(), 20))
              .max()
              .orElseThrow();
      assertThat(minimax(game, decision.move().id(), 20)).isEqualTo(best);
      assertThat(scoreOfItsMove(decision)).isEqualTo(best);
    }
  }

  @Test
  void scoresAreExactUnlessMarkedAsBounds() {
    Set<Boolean> kinds = new HashSet<>();
    for (int heap = 100; heap < 130; heap++) {
      for (int positions : List.of(3, 16, 45)) {
        Turn<View> turn = turn("heap=" + heap);
        Simulator game = turn.view().sample(turn.dice()).simulator();
        Decision decision =
            AlphaBeta.of(Budget.positions(positions), SearchTest::noise).decide(turn);
        assertThat(decision.positionsExamined()).isEqualTo(positions);
        assertThat(decision.candidates()).hasSize(3);
        for (Decision.Candidate candidate : decision.candidates()) {
          int exact = minimax(game, candidate.move().id(), decision.depth());
          kinds.add(candidate.certainty() == Decision.Certainty.AT_MOST);
          assertThat(candidate.score())
              .isBetween(
                  (double) exact,
                  candidate.certainty() == Decision.Certainty.AT_MOST ? 100.0 : exact);
        }
      }
    }
    assertThat(kinds).hasSize(2);
  }

  @Test
  void alphaBetaGivesItsMoveTheMinimaxScoreAtEveryDepth() {
    Set<Integer> depths = new HashSet<>();
    for (int heap = 100; heap < 130; heap++) {
      // Beyond three moves, a heap recurs at another depth, and the table gives a deeper score.
      for (int positions : List.of(3, 16, 45)) {
        Turn<View> turn = turn("heap=" + heap);
        Simulator game = turn.view().sample(turn.dice()).simulator();
        Decision decision =
            AlphaBeta.of(Budget.positions(positions), SearchTest::noise).decide(turn);
        depths.add(decision.depth());
        assertThat(scoreOfItsMove(decision))
            .isEqualTo(
                IntStream.range(0, 3)
                    .map(action -> minimax(game, action, decision.depth()))
                    .max()
                    .orElseThrow());
      }
    }
    assertThat(depths).contains(1, 2, 3);
  }

  @Test
  void monteCarloScoresAreSharesOfFirstPlace() {
    Decision decision = MonteCarlo.of(Budget.positions(20_000)).decide(turn("heap=3"));
    assertThat(decision.move()).hasToString("take-3");
    assertThat(scoreOfItsMove(decision)).isEqualTo(1);
    assertThat(decision.candidates().get(1).score()).as("take-2 leaves the last pebble").isZero();
  }

  private static double scoreOfItsMove(Decision decision) {
    return decision.candidates().stream()
        .filter(each -> each.move().equals(decision.move()))
        .findFirst()
        .orElseThrow()
        .score();
  }

  @Test
  void alphaBetaRefusesMoreSeats() {
    assertRefused(
        () -> alphaBeta(Budget.positions(9), turn("seats=3")), "two seats and nothing hidden");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10, 11})
  void theTreeFindsWhatRandomPlayoutsMiss(int heap) {
    Decision decision = MonteCarlo.of(Budget.positions(50_000)).decide(turn("heap=" + heap));
    assertThat(decision.move()).hasToString("take-" + heap % 4);
    assertThat(decision.positionsExamined()).isEqualTo(50_000);
    assertThat(decision.candidates().get(decision.move().id()).score()).isGreaterThan(0.8);
  }

  @Test
  void aFullTreeStopsGrowingAndThePlayoutsGoOn() {
    assertThat(
            MonteCarlo.of(Budget.positions(1_500_000).withMegabytes(1))
                .decide(turn("heap=50 seats=3"))
                .positionsExamined())
        .isEqualTo(1_500_000);
  }

  @Test
  void everySearchAnswersWhenStoppedOrStarved() {
    Budget endless = Budget.positions(Long.MAX_VALUE).withMegabytes(1);
    List<Function<Budget, Agent<View>>> searches =
        List.of(MonteCarlo::of, budget -> AlphaBeta.of(budget, SearchTest::noise));
    for (Function<Budget, Agent<View>> search : searches) {
      Turn<View> turn = turn("heap=5000");
      assertThat(search.apply(endless).decide(turn.cancelledWhen(() -> true)).positionsExamined())
          .isBetween(1L, 2048L);
      assertThat(turn.view().check(search.apply(endless.withMillis(5)).decide(turn).move()))
          .isEmpty();
      assertThat(search.apply(Budget.positions(1)).decide(turn).positionsExamined()).isEqualTo(1);
    }
  }
}
