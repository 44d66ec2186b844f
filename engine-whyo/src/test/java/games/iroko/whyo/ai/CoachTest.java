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
    assertThat(ask("coach:positions=9000", at("")).candidates())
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
    Decision decision = ask("expert:positions=" + positions, at(""));
    assertThat(decision.positionsExamined()).isEqualTo(positions);
    assertThat(decision.candidates())
        .hasSize(6)
        .noneMatch(each -> each.certainty() == Decision.Certainty.AT_MOST)
        .allMatch(each -> Math.abs(each.score()) < 48);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"random", "easy", "hard", "strong", "expert:positions=500", "ladder:level=1"})
  void aForcedMoveSaysSoAndIsListed(String player) {
    Decision decision = ask(player, at("holes=1,0,0,0,0,0,1,1,1,0,0,0 stores=20,24"));
    assertThat(decision.note().orElseThrow().code()).isEqualTo("forced");
    assertThat(decision.candidates()).hasSize(1);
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
