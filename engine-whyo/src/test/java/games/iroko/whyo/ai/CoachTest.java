package games.iroko.whyo.ai;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.Allocation;
import games.iroko.contract.Playthrough;
import games.iroko.core.Chance;
import games.iroko.core.State;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoachTest {
  private static final Whyo GAME = Whyo.game("whyo");

  private static final String OUT_OF_THE_OPENING = "holes=4,4,4,4,4,4,4,4,4,4,3,5 quiet=2";

  private static Decision ask(String player, Match<?> match) {
    return match.ask(Player.named(GAME, player).newAgent(), 1);
  }

  private static Match<?> at(String position) {
    return Match.start(GAME, position, Chance.seeded(0));
  }

  /** Rows of solved.tsv that the quiet limit keeps within reach of a search. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          holes=1,0,3,0,1,1,0,0,0,2,0,0 stores=16,24 quiet=92                                               | [a=0.0, c=-8.0, e=-8.0, f=-8.0]
          holes=0,0,1,0,0,0,1,1,1,0,1,3 stores=8,32 turn=1 round=2 extra=1 quiet=92 wins=0,1 totals=20,28   | [g=32.0, h=24.0, i=32.0, k=32.0, l=24.0]
          """)
  void everyMoveGetsItsLeadAtTheEndOfTheRound(String position, String values) {
    Decision advice = ask("coach", at(position));
    assertThat(advice.unit()).isEqualTo(Decision.Unit.LEAD);
    assertThat(advice.candidates()).hasToString(values);
  }

  @Test
  void aScoreIsExactOnlyIfNoLineWasCutOff() {
    assertThat(ask("coach", at("holes=1,0,1,0,0,0,1,0,1,0,0,0 stores=20,24 quiet=98")).candidates())
        .isNotEmpty()
        .allMatch(each -> each.certainty() == Decision.Certainty.EXACT);
    assertThat(ask("coach:positions=9000", at(OUT_OF_THE_OPENING)).candidates())
        .hasSize(6)
        .allMatch(each -> each.certainty() == Decision.Certainty.ESTIMATE);
  }

  @Test
  void reasonsTellWhatIsTakenAndGivenAway() {
    for (State<?> state : Playthrough.of(GAME, 1).states().subList(0, 30)) {
      for (Decision.Candidate candidate : ask("strong", at(state.toString())).candidates()) {
        WhyoState before = (WhyoState) state;
        WhyoState after = before.play(candidate.move());
        int seat = before.turn();
        int reply =
            after.legalMoves().stream()
                .mapToInt(move -> after.play(move).store(1 - seat) - after.store(1 - seat))
                .max()
                .orElseThrow();
        assertThat(Text.join(", ", candidate.reasons()))
            .isEqualTo(
                (after.store(seat) > before.store(seat) ? "takes 4" : "takes nothing")
                    + (reply > 0 ? ", then gives 4 away" : ""));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 12, 100, 5000})
  void expertKeepsToItsBudgetAndScoresEveryMove(int positions) {
    Decision decision = ask("expert:positions=" + positions, at(OUT_OF_THE_OPENING));
    assertThat(decision.positionsExamined()).isEqualTo(positions);
    assertThat(decision.candidates()).hasSize(6).allMatch(each -> Math.abs(each.score()) <= 48);
    assertThat(decision.ranked().get(0).move()).isEqualTo(decision.move());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"random", "easy", "hard", "strong", "expert:positions=500", "ladder:level=1"})
  void aForcedMoveSaysSoAndIsListed(String player) {
    Decision decision = ask(player, at("holes=1,0,0,0,0,0,1,1,1,0,0,0 stores=20,24"));
    assertThat(decision.note().orElseThrow().code()).isEqualTo("forced");
    assertThat(decision.candidates()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"medium", "strong", "ladder:level=4", "ladder:level=7", "expert:positions=3000"})
  void theChosenMoveHasTheTopScoreUnlessTheDecisionSaysWhyNot(String player) {
    Match<?> match = at("");
    while (!match.state().isOver()) {
      Decision decision = ask(player, match);
      if (!decision.isRandom() && !decision.isLapse()) {
        assertThat(decision.ranked().get(0).move()).isEqualTo(decision.move());
      }
      assertThat(decision.why().code()).isNotEqualTo("no-reason");
      assertThat(decision.positionsExamined()).isPositive();
      match = match.play(decision.move());
    }
  }

  @Test
  void expertShowsItsOwnScoresWithBoundsForTheMovesThatItRefuted() {
    Decision decision = ask("expert:positions=9000", at(OUT_OF_THE_OPENING));
    assertThat(decision.ranked())
        .map(each -> decision.scale().figure(each).code())
        .startsWith("estimate")
        .contains("at-most");
    assertThat(decision.effort().toString()).startsWith("Examined 9,000 positions");
  }

  @Test
  void aLosingOpeningIsProvenSoOnlyUnderTheStandardRules() {
    Verdict standard = Review.of(at("").play(0, "a"), 0).moves().get(0);
    assertThat(standard.grade()).isEqualTo(Verdict.Grade.LOSING);
    assertThat(standard.comment()).hasToString("It lost exactly 8 counters, compared with c.");
    for (String rules : List.of("murray", "quiet-limit=99", "leftovers=owner")) {
      Match<?> other = Match.start(Whyo.game("whyo " + rules), Chance.seeded(0));
      assertThat(Analysis.of(other, 2000).candidates())
          .noneMatch(each -> each.certainty() == Decision.Certainty.EXACT);
    }
  }

  @Test
  void aGameThatFollowsEveryHintHasNoMistake() {
    Match<?> match = at("");
    while (!match.state().isOver()) {
      boolean hinted = match.state().turn() == 0;
      match = match.play((hinted ? Analysis.of(match, 4000) : ask("medium", match)).move());
    }
    Review review = Review.of(match, 0, 4000, 90);
    assertThat(review.moves()).allMatch(verdict -> verdict.loss() == 0);
    assertThat(review.summary().code()).isEqualTo("no-mistakes");
    assertThat(Review.of(match, 1, 4000, 90).mattered()).isNotEmpty();
  }

  @Test
  void aSearchReusesItsTableAndOwesNothingToTheLastOne() {
    Match<?> match = at(OUT_OF_THE_OPENING);
    String first = ask("expert:positions=60000", match).toString();
    ask("expert:positions=60000", match.play(0, "a"));
    assertThat(ask("expert:positions=60000", match)).hasToString(first);
    assertThat(Allocation.bytesOf(() -> ask("expert:positions=60000", match))).isLessThan(100_000);
  }

  @Test
  void aRandomMoveSaysSoAndListsTheOthers() {
    Decision decision = ask("easy", at(""));
    assertThat(decision.note().orElseThrow().code()).isEqualTo("random");
    assertThat(decision.candidates()).hasSize(6);
    assertThat(decision.unit()).isEqualTo(Decision.Unit.NONE);
  }

  @Test
  void memoryIsACeilingAndNoCost() {
    Match<?> match = at("holes=1,0,1,0,0,0,1,0,1,0,0,0 stores=20,24 quiet=98 round=2 totals=24,24");
    assertThat(Allocation.bytesOf(() -> ask("expert:millis=1000:memory=4096", match)))
        .isLessThan(1 << 20);
  }

  @ParameterizedTest
  @CsvSource({
    "strong,hard",
    "ladder:level=3,ladder:level=1",
    "ladder:level=5,ladder:level=3",
    "ladder:level=7,ladder:level=5"
  })
  void theStrongerPlayerWins(String better, String worse) {
    assertThat(
            Arena.play(
                    GAME,
                    List.of(Player.named(GAME, better), Player.named(GAME, worse)),
                    Run.of(100, 1))
                .rows()
                .get(0)
                .score()
                .value())
        .isGreaterThan(0.75);
  }
}
