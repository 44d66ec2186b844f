package games.iroko.core.coach;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.record.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
  /** Multiples of four lose, so from 7 the best move takes three. */
  private static final Match<?> START =
      Match.start(Games.parse("pebbles heap=7"), Chance.seeded(0));

  private static final Match<?> PLAYED =
      START.play(0, "take-1").play(1, "take-2").play(0, "take-1").play(1, "take-3");

  @Test
  void aGameWithNoCoachOfItsOwnGetsAChanceForEveryMove() {
    Decision advice = Analysis.of(START);
    assertThat(advice.unit()).isEqualTo(Decision.Unit.CHANCE);
    assertThat(advice.move()).hasToString("take-3");
    assertThat(advice.candidates())
        .map(each -> Math.round(each.score()))
        .containsExactly(0L, 0L, 1L);
    assertThat(advice.candidates())
        .allSatisfy(
            each -> {
              assertThat(each.visits()).isEqualTo(advice.candidates().get(0).visits()).isPositive();
              assertThat(each.error()).isBetween(1e-9, 0.01);
            });
    assertRefused(() -> Analysis.of(PLAYED), "the game is over");
  }

  @Test
  void onlyTheMoveThatThrewTheGameAwayMatters() {
    Review review = Review.of(PLAYED, View.SPECTATOR);
    assertThat(review.moves()).map(Verdict::number).containsExactly(1, 2, 3, 4);
    assertThat(review.moves()).map(each -> Math.round(each.loss())).containsExactly(1L, 0L, 0L, 0L);
    assertThat(review.mattered())
        .singleElement()
        .satisfies(
            verdict ->
                assertThat(verdict.data())
                    .containsEntry("move", "take-1")
                    .containsEntry("best", "take-3")
                    .containsEntry("exact", false));
    assertThat(review.data()).containsEntry("unit", "chance").containsEntry("mattered", List.of(1));
  }

  @Test
  void oneSeatsMovesAreReviewedAlone() {
    assertThat(Review.of(PLAYED, 1).moves()).map(Verdict::number).containsExactly(2, 4);
    assertThat(Review.of(START.forfeit(0), 0).data())
        .containsEntry("moves", List.of())
        .containsEntry("unit", "chance");
    assertRefused(() -> Review.of(PLAYED, 2), "a seat");
    assertRefused(
        () -> Review.of(PLAYED, 0, coach -> turn -> Decision.of(turn.view().legalMoves().get(0))),
        "gave no score to take-1 at move 1");
  }

  @Test
  void aGamesOwnCoachIsAskedAndALongGameSharesOutItsBudget() {
    Match<?> match = Match.start(Games.parse("stones-2 heap=120"), Chance.seeded(0));
    assertThat(Analysis.of(match).positionsExamined()).isEqualTo(1_000_000);
    for (int move = 0; move < 120; move++) {
      match = match.play(move % 2, "take-1");
    }
    assertThat(Review.of(match, 0).moves())
        .hasSize(60)
        .map(each -> each.analysis().positionsExamined())
        .containsOnly(500_000L);
  }

  @Test
  void theThreeWorstMovesMatterInOrderOfPlay() {
    Review review = losing(Decision.Unit.COUNTERS, 0, 6, 5, 8, 4, 7);
    assertThat(review.mattered()).map(Verdict::number).containsExactly(1, 3, 5);
    assertThat(review.moves()).map(Verdict::seat).containsExactly(0, 1, 0, 1, 0);
    assertThat(review.moves()).allMatch(Verdict::isExact);
  }

  @ParameterizedTest
  @CsvSource({
    "COUNTERS, 0, 4, 1",
    "COUNTERS, 0, 3.9, 0",
    "CHANCE, 0, 0.04, 1",
    "CHANCE, 0, 0.039, 0",
    "COUNTERS, 1, 10, 0",
    "COUNTERS, 1, 10.1, 1"
  })
  void aLossMattersIfItIsLargeAndOverTwiceItsError(
      Decision.Unit unit, double noise, double loss, int mattered) {
    assertThat(losing(unit, noise, loss).mattered()).hasSize(mattered);
  }

  @ParameterizedTest
  @CsvSource({"1, take-2, 1", "0, take-1, 0", "-1, take-1, 0"})
  void theMovePlayedIsTheBestIfItIsAsGoodAsTheAdvice(double gain, String best, double loss) {
    Verdict verdict = losing(Decision.Unit.COUNTERS, 0, gain).moves().get(0);
    assertThat(verdict.played().move()).hasToString("take-1");
    assertThat(verdict.best().move()).hasToString(best);
    assertThat(verdict.loss()).isEqualTo(loss);
  }

  /**
   * Reviews takes of one, where takes of two score so much more. Errors of 3 and 4 times the noise
   * make 5 times it in a loss.
   */
  private static Review losing(Decision.Unit unit, double noise, double... losses) {
    Match<?> match = START;
    for (int move = 0; move < losses.length; move++) {
      match = match.play(move % 2, "take-1");
    }
    Decision.Certainty certainty =
        noise == 0 ? Decision.Certainty.EXACT : Decision.Certainty.ESTIMATE;
    Agent<View> analyst =
        turn -> {
          List<? extends Move> moves = turn.view().legalMoves();
          double loss = losses[7 - (int) turn.view().observation()[0]];
          return Decision.of(moves.get(1))
              .withUnit(unit)
              .withCandidates(
                  List.of(
                      Decision.Candidate.of(moves.get(0), 0)
                          .withVisits(1, 3 * noise)
                          .withCertainty(certainty),
                      Decision.Candidate.of(moves.get(1), loss)
                          .withVisits(1, 4 * noise)
                          .withCertainty(certainty)));
        };
    return Review.of(match, View.SPECTATOR, coach -> analyst);
  }
}
