package games.iroko.core.coach;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.record.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
