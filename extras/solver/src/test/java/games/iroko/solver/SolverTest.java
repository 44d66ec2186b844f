package games.iroko.solver;

import static games.iroko.solver.Small.GAME;
import static games.iroko.solver.Small.TWELVE;
import static games.iroko.solver.Small.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private static final String TIED = "holes=0,0,2,0,0,3,0,1,1,1,0,0 stores=20,20 turn=1";

  /** A signal that comes once it has been looked at that often. */
  private static BooleanSupplier after(int looks) {
    AtomicInteger seen = new AtomicInteger();
    return () -> seen.incrementAndGet() > looks;
  }

  private static void assertHolds(Proof proof, Map<Hole, Integer> values) {
    assertThat(proof.moves()).map(Proof.Bounds::move).containsExactlyElementsOf(values.keySet());
    proof
        .moves()
        .forEach(
            move ->
                assertThat(values.get(move.move()))
                    .as("%s", move)
                    .isBetween(move.low(), move.high()));
  }

  /** One table of lemmas serves all, so that what was found at one quiet is tried at the others. */
  @ParameterizedTest
  @CsvSource({"4, 8, 6", "8, 12, 3"})
  void theProverAgreesWithTheTablesAtEveryQuiet(int below, int counters, int boards) {
    Tables tables = Small.FOLDER.build(below);
    Prover prover = new Prover(tables, new Lemmas(20));
    int solved = 0;
    List<Integer> quiets = List.of(97, 0, 99, 90, 60, 95, 80, 93);
    for (WhyoState board : Small.positions(counters, 4 * boards, 0)) {
      for (int quiet : quiets) {
        WhyoState state = Small.withQuiet(board, quiet);
        Inquiry inquiry = new Inquiry(Spot.of(state), tables, Range.ANY, goal -> true);
        inquiry.pursue(prover, 200_000, () -> false);
        assertThat(TWELVE.value(state) / 4)
            .as("%s", state)
            .isBetween(inquiry.range().low(), inquiry.range().high());
        solved += inquiry.isOpen() ? 0 : 1;
      }
    }
    assertThat(solved).isGreaterThan(3 * boards * quiets.size());
  }

  @Test
  void withNoTablesAtAllItStillSolvesSmallBoards() {
    for (WhyoState state : Small.positions(4, 10, 70)) {
      Proof proof = Solver.of(Tables.NONE).withThreads(3).solve(state);
      assertThat(proof.moves()).allMatch(Proof.Bounds::isExact);
      assertHolds(proof, TWELVE.moveValues(state));
    }
  }

  @Test
  void boundsOnlyNarrowAndAlwaysHoldTheVectorsValues() throws IOException {
    for (String[] row : Small.rows("solved.tsv")) {
      Map<Hole, Integer> values = new LinkedHashMap<>();
      for (String move : row[1].split(" ")) {
        values.put(GAME.parseMove(move.substring(0, 1)), Integer.parseInt(move.substring(2)));
      }
      List<Proof> told = new ArrayList<>();
      Proof last =
          Solver.of(TWELVE)
              .cancelledWhen(after(200))
              .withProgress(told::add)
              .solve(GAME.parsePosition(row[0]));
      told.forEach(proof -> assertHolds(proof, values));
      assertThat(told).endsWith(last).map(proof -> proof.low() - proof.high()).isSorted();
    }
  }

  @Test
  void withNoTimeNothingIsClaimed() {
    Proof proof = Solver.of(TWELVE).withTimeLimit(Duration.ZERO).solve(GAME.start());
    assertThat(List.of(proof.low(), proof.high())).allMatch(bound -> Math.abs(bound) >= 40);
    assertThat(proof.result()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1  | stores=20,20 | draw
          2  | stores=20,20 | draw
          99 | stores=20,20 | draw
          2  | stores=16,24 | win
          99 | stores=24,16 | loss
          2  | stores=24,16 round=2 totals=24,24 | loss
          2  | stores=24,16 round=2 extra=1 wins=0,1 totals=12,36 | win
          3  | stores=36,4 round=2 extra=1 wins=0,1 totals=0,48 | loss
          4  | stores=36,4 round=3 extra=1 wins=0,2 totals=40,56 | loss
          4  | stores=36,4 round=3 extra=1 wins=0,2 totals=20,76 | unproven
          """)
  void theResultLooksToTheEndOfTheMatch(int rounds, String standing, String result) {
    WhyoState state =
        Whyo.game("whyo rounds=" + rounds).parsePosition(TIED.replace("stores=20,20", standing));
    assertThat(Solver.of(TWELVE).solve(state).result().map(Result::toString).orElse("unproven"))
        .isEqualTo(result);
  }

  @Test
  void otherRulesAreRefused() {
    assertRefused(
        () -> Solver.of(TWELVE).solve(Whyo.game("whyo quiet-limit=99").start()), "quiet-limit=99");
  }
}
