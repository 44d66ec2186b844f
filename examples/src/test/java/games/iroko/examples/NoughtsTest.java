package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.GameContract;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Standings;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import games.iroko.core.record.Match;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.core.search.MonteCarlo;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoughtsTest extends GameContract {
  @Override
  protected String name() {
    return "noughts";
  }

  @Test
  void searchNeverLosesInTheArena() {
    Budget budget = Budget.positions(20_000);
    List<Player<View>> players =
        List.of(
            Player.of("perfect", () -> AlphaBeta.of(budget, (game, seat) -> 0)),
            Player.of("sampling", () -> MonteCarlo.of(budget)),
            Player.random());
    Standings standings =
        Arena.play(Games.parse("noughts"), players, Run.of(60, 1).withOpenings(1));
    assertThat(standings.rows().get(0).losses()).isZero();
    assertThat(standings.rows().get(1).against(2).orElseThrow()).isGreaterThan(0.8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"noughts", "noughts misere=on"})
  void expertNeverLosesWhateverIsPlayedAgainstIt(String rules) {
    Game<?> game = Games.parse(rules);
    Agent<View> expert = Player.named(game, "expert").newAgent();
    for (int seat = 0; seat < 2; seat++) {
      assertThat(worstRank(Match.start(game, Chance.seeded(1)), seat, expert)).isEqualTo(1);
    }
  }

  private static int worstRank(Match<?> match, int seat, Agent<View> agent) {
    State<?> state = match.state();
    if (state.isOver()) {
      return state.outcome().ranks().get(seat);
    }
    List<? extends Move> tried =
        state.turn() == seat ? List.of(match.ask(agent, 1).move()) : state.legalMoves();
    return tried.stream()
        .mapToInt(move -> worstRank(match.play(move), seat, agent))
        .max()
        .orElseThrow();
  }

  @Test
  void theReviewProvesTheLosingMoveAndCountsNoCounters() {
    Match<?> match = Match.fromRecord("[Rules \"noughts\"] b2 a2 a1 c3 c1 a3 b1");
    Review review = Review.of(match, View.SPECTATOR);
    assertThat(review.mattered()).map(Verdict::number).containsExactly(2);
    assertThat(review.mattered().get(0).grade()).isEqualTo(Verdict.Grade.LOSING);
    assertThat(review.data().toString()).contains("points").doesNotContain("counter");
    assertThat(Analysis.of(match.at(3)).candidates()).hasSize(6);
  }

  @Test
  void commandsKnowItsPlayers(@TempDir Path folder) {
    assertThat(Shell.iroko("play noughts", folder)).contains("Moves: a1 a2");
    assertThat(Shell.iroko("explain noughts --agent coach", folder)).contains("exactly 0");
    assertThat(Shell.iroko("compare noughts \"noughts misere=on\" --games 20", folder))
        .contains("Every seat plays random");
  }
}
