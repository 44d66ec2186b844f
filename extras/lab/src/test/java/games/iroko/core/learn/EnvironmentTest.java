package games.iroko.core.learn;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
  private static final Game<?> GAME = Games.parse("pebbles heap=5 seats=3");

  @Test
  void anEpisodeEndsWithRewardsThatSumToZero() {
    Environment environment = Environment.of(GAME, 1);
    environment.step(2);
    assertThat(environment.seat()).isEqualTo(1);
    assertThat(environment.actionMask()).containsExactly(true, true, false);
    assertThat(environment.rewards()).containsOnly(0);
    for (int action : List.of(-1, 2, 64)) {
      assertRefused(() -> environment.step(action), "the legal ones are 0 (take-1), 1 (take-2)");
    }
    assertThat(environment.observation(1)).containsExactly(2, 1);
    environment.step(1);
    assertThat(environment.rewards()).containsExactly(-0.5f, 1, -0.5f);
    assertThat(List.of(environment.terminated(), environment.truncated()))
        .containsExactly(true, false);
    assertRefused(() -> environment.step(0), "the episode is over");
    environment.reset(7);
    assertThat(environment.observation(0)).containsExactly(5, 0);
  }

  @Test
  void aBatchResetsFinishedGamesInTheSameStep() {
    Buffers out = Buffers.allocate(GAME, 2);
    BatchEnvironment batch = BatchEnvironment.of(GAME, 1, out);
    batch.step(new int[] {0, 2});
    assertRefused(() -> batch.step(new int[] {0, 2}), "slot 1: action 2 is not legal");
    assertRefused(() -> batch.step(new int[3]), "actions must have length 2");
    batch.step(new int[] {2, 1});
    assertThat(out.observations).containsExactly(1, 2, 5, 0);
    assertThat(out.actionMasks).containsExactly(true, false, false, true, true, true);
    assertThat(out.seats).containsExactly(2, 0);
    assertThat(out.rewards).containsExactly(0, 0, 0, -0.5f, 1, -0.5f);
    assertThat(out.terminated).containsExactly(false, true);
    batch.reset(1);
    assertThat(out.rewards).containsOnly(0);
    assertThat(out.terminated).containsOnly(false);
  }

  @Test
  void aStepLimitTruncatesOnlyAGameThatWouldGoOn() {
    Environment environment = Environment.of(Scenario.of(GAME).withStepLimit(2), 1);
    environment.step(0);
    environment.step(0);
    assertThat(List.of(environment.terminated(), environment.truncated()))
        .containsExactly(false, true);
    assertThat(environment.rewards()).containsOnly(0);
    assertRefused(() -> environment.step(0), "the episode is over");
    environment.reset();
    environment.step(2);
    environment.step(1);
    assertThat(List.of(environment.terminated(), environment.truncated()))
        .containsExactly(true, false);
  }

  @Test
  void anOpponentThatFailsClosesTheEpisode() {
    Player<View> rogue = Player.of("rogue", () -> turn -> Decision.of(GAME.moves().get(2)));
    Environment environment =
        Environment.of(
            Scenario.of(GAME).withOpponents(List.of(rogue)).withSeat(0).withOpenings(0), 1);
    assertRefused(() -> environment.step(2), "the opponent in seat 1 chose action 2");
    assertRefused(() -> environment.step(0), "reset it");
  }

  @Test
  void aScenarioRefusesWhatCannotBePlayed() {
    Scenario<?> plain = Scenario.of(GAME);
    assertRefused(() -> plain.withOpponents(List.of()), "one for each other seat (2), not 0");
    assertRefused(() -> plain.withSeat(0), "only against opponents");
    assertRefused(() -> plain.withStepLimit(0), "the step limit");
    assertRefused(() -> plain.withPosition("left=0"), "over");
  }
}
