package games.iroko.core.coach;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Scale;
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

  private static final List<? extends Move> MOVES = START.state().legalMoves();
  private static final Scale LEAD = Scale.lead("pebbles");

  @Test
  void aCoachThatSamplesGivesAChanceForEveryMove() {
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

  @ParameterizedTest
  @CsvSource({"10, 250000", "400, 75000", "2000, 15000", "4000, 15000"})
  void aGameOfAnyLengthGetsOneBudget(int moves, long each) {
    Match<?> match = Match.start(Games.parse("stones-2 heap=5000"), Chance.seeded(0));
    assertThat(Analysis.of(match).positionsExamined()).isEqualTo(1_000_000);
    for (int move = 0; move < moves; move++) {
      match = match.play(move % 2, "take-1");
    }
    Review review = Review.of(match, View.SPECTATOR);
    assertThat(review.moves().stream().mapToLong(move -> move.analysis().positionsExamined()).sum())
        .isEqualTo(each * Math.min(moves, 2000))
        .isLessThanOrEqualTo(30_000_000);
    assertThat(review.summary().arguments()).containsEntry("unjudged", Math.max(0, moves - 2000));
  }

  @Test
  void theThreeWorstMovesMatterInOrderOfPlay() {
    double[] losses = {6, 5, 8, 4, 7};
    Match<?> match = START;
    for (int move = 0; move < losses.length; move++) {
      match = match.play(move % 2, "take-1");
    }
    Agent<View> analyst =
        turn -> scored(LEAD, 0, 0, losses[7 - (int) turn.view().observation()[0]]);
    Review review = Review.of(match, View.SPECTATOR, coach -> analyst);
    assertThat(review.mattered()).map(Verdict::number).containsExactly(1, 3, 5);
    assertThat(review.moves()).map(Verdict::seat).containsExactly(0, 1, 0, 1, 0);
    assertThat(review.summary()).hasToString("The review found 5 mistakes in 5 moves.");
  }

  @Test
  void aGameWithNoMistakeSaysSo() {
    assertThat(Review.of(PLAYED, 1).summary().toString())
        .startsWith("The review found no mistake in 2 moves.");
  }

  @Test
  void onlyAProofOutweighsTheHint() {
    Match<?> hinted = START.play(Analysis.of(START).move());
    Verdict guessed = Review.of(hinted, 0, coach -> turn -> against(hinted, 1)).moves().get(0);
    assertThat(guessed.grade()).isEqualTo(Verdict.Grade.BEST);
    assertThat(guessed.loss()).isZero();
    Verdict proven = Review.of(hinted, 0, coach -> turn -> against(hinted, 0)).moves().get(0);
    assertThat(proven.comment())
        .hasToString(
            "It lost exactly 20 pebbles, compared with take-1. The hint gave this move, but that was an estimate.");
  }

  @Test
  void anEstimateThatWasNotCheckedAgainstTheHintBlamesNobody() {
    Match<?> match = START.play(0, "take-1");
    assertThat(Review.of(match, 0, 100_000, 3).moves().get(0).isMistake()).isTrue();
    assertThat(Review.of(match, 0, 100_000, 2).moves().get(0).grade())
        .isEqualTo(Verdict.Grade.UNJUDGED);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 0,      0,    0,     BEST",
    "false, 0,      0,    0.5,   MISTAKE",
    "false, 0,      -4,   0,     LOSING",
    "false, 0,      -8,   -4,    MISTAKE",
    "false, 1,      0,    10,    FINE",
    "false, 1,      0,    10.1,  MISTAKE",
    "false, 1,      -9,   2,     LOSING",
    "false, 1,      2,    1,     BEST",
    "true,  0.0001, 0.5,  0.539, FINE",
    "true,  0.0001, 0.5,  0.541, MISTAKE",
    "true,  0.01,   0.5,  0.59,  FINE",
    "true,  0.01,   0.1,  0.5,   LOSING"
  })
  void aMoveIsBlamedOnlyForALossThatIsProvenOrOverTwiceItsError(
      boolean chance, double noise, double played, double other, Verdict.Grade grade) {
    Verdict verdict =
        new Verdict(1, 0, MOVES.get(0), scored(chance ? Scale.CHANCE : LEAD, noise, played, other));
    assertThat(verdict.grade()).isEqualTo(grade);
    assertThat(verdict.loss()).isEqualTo(verdict.isMistake() ? other - played : 0);
    assertThat(verdict.best().move()).hasToString(verdict.isMistake() ? "take-2" : "take-1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 | 2  | No move was better.
      1 | 2  | No move looked better.
      1 | -1 | No move was clearly better.
      1 | -9 | It lost about 11 pebbles, compared with take-2.
      0 | 1  | It lost exactly 1 pebbles, compared with take-2.
      """)
  void aVerdictSaysHowSureItIs(double noise, double played, String comment) {
    assertThat(new Verdict(1, 0, MOVES.get(0), scored(LEAD, noise, played, 2)).comment())
        .hasToString(comment);
  }

  @Test
  void aLosingMoveMattersMoreThanALargerLoss() {
    Match<?> match = START;
    for (int move = 0; move < 7; move++) {
      match = match.play(move % 2, "take-1");
    }
    double[][] scores = {{0, 6}, {-1, 0}, {0, 8}, {0, 0}, {0, 7}, {0, 0}};
    Agent<View> analyst =
        turn -> {
          int move = 7 - (int) turn.view().observation()[0];
          return move < 6
              ? scored(LEAD, 0, scores[move][0], scores[move][1])
              : Player.random().newAgent().decide(turn);
        };
    Review review = Review.of(match, View.SPECTATOR, coach -> analyst);
    assertThat(review.mattered()).map(Verdict::number).containsExactly(2, 3, 5);
    assertThat(review.moves().get(6).grade()).isEqualTo(Verdict.Grade.FORCED);
    assertThat(review.moves().get(6).comment()).hasToString("It was the only move.");
    assertThat(review.moves().get(1).played().score()).isEqualTo(-1);
    assertThat(review.summary().code()).isEqualTo("mistakes");
    assertThat(review.summary()).hasToString("The review found 4 mistakes in 7 moves.");
    assertThat(review.unit()).isEqualTo(review.scale().unit()).isEqualTo(Decision.Unit.LEAD);
  }

  @Test
  void aHintTakesABudgetAndAReviewSaysWhatItLeftUnjudged() {
    assertThat(Analysis.of(START, 500).positionsExamined()).isEqualTo(500);
    Review review = Review.of(START.play(0, "take-1"), 0, 2000, 2);
    assertThat(review.summary())
        .hasToString(
            "The review found no mistake in 1 move. The game is so long that it left 1 move unjudged.");
    assertThat(review.moves().get(0).comment().code()).isEqualTo("not-judged");
  }

  /** An analysis that puts the first move far above the one that was played. */
  private static Decision against(Match<?> match, double noise) {
    return Decision.of(MOVES.get(0))
        .withScale(LEAD)
        .withCandidates(
            List.of(candidate(MOVES.get(0), 20, noise), candidate(match.moves().get(0), 0, noise)));
  }

  /** Advises a take of two. Errors of 3 and 4 times the noise make 5 times it in a loss. */
  private static Decision scored(Scale scale, double noise, double one, double two) {
    return Decision.of(MOVES.get(1))
        .withScale(scale)
        .withCandidates(
            List.of(
                candidate(MOVES.get(0), one, 3 * noise), candidate(MOVES.get(1), two, 4 * noise)));
  }

  private static Decision.Candidate candidate(Move move, double score, double error) {
    return Decision.Candidate.of(move, score)
        .withError(error)
        .withCertainty(error == 0 ? Decision.Certainty.EXACT : Decision.Certainty.ESTIMATE);
  }
}
