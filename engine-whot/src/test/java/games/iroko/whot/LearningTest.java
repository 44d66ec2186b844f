package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.learn.ArrayPolicy;
import games.iroko.core.learn.BatchEnvironment;
import games.iroko.core.learn.Buffers;
import games.iroko.core.learn.Environment;
import games.iroko.core.learn.Scenario;
import games.iroko.core.learn.Steps;
import games.iroko.core.record.RecordReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whot's memory and state, through the environments and the records. */
class LearningTest {
  private static final Whot GAME = Whot.game("whot players=3 hand=12");
  private static final Scenario<WhotView> SCENARIO = Scenario.of(GAME).withMemory();
  private static final int SIZE = SCENARIO.observationSize();

  private static int first(boolean[] masks, int row) {
    int width = GAME.moves().size();
    return IntStream.range(0, width)
        .filter(id -> masks[row * width + id])
        .findFirst()
        .orElseThrow();
  }

  @Test
  void stepsAreWhatAnEnvironmentShowed() {
    Environment environment = Environment.of(SCENARIO, 1);
    List<float[]> shown = new ArrayList<>();
    while (!environment.terminated()) {
      int seat = environment.seat();
      shown.add(environment.observation(seat));
      assertThat(Arrays.copyOfRange(environment.state(), 50, 100))
          .isEqualTo(Arrays.copyOf(environment.observation((seat + 1) % 3), 50));
      environment.step(first(environment.actionMask(), 0));
    }
    Steps steps = new Steps(RecordReader.of("games", environment.match().toRecord()), false, true);
    Steps.Block block = steps.next().orElseThrow();
    assertThat(block.actions).hasSize(shown.size());
    for (int row = 0; row < shown.size(); row++) {
      assertThat(Arrays.copyOfRange(block.observations, row * SIZE, (row + 1) * SIZE))
          .isEqualTo(shown.get(row));
      assertThat(block.actions[row]).isEqualTo(first(block.actionMasks, row));
      assertThat(block.rewards[row]).isEqualTo(environment.rewards()[block.seats[row]]);
    }
    assertThat(steps.next()).isEmpty();
  }

  /**
   * An opponent with a memory is shown the same rows by a batch that has one as by one that has
   * none.
   */
  @Test
  void anOpponentRemembersWhetherOrNotTheLearnerDoes() {
    List<Long> prints = new ArrayList<>();
    for (Scenario<WhotView> learner : List.of(SCENARIO, Scenario.of(GAME))) {
      long[] print = {0};
      ArrayPolicy policy =
          new ArrayPolicy() {
            @Override
            public int[] choose(float[] observations, boolean[] masks) {
              print[0] = Chance.mix(print[0], Arrays.hashCode(observations));
              return IntStream.range(0, observations.length / SIZE)
                  .map(row -> first(masks, row))
                  .toArray();
            }

            @Override
            public int[] chooseIn(
                float[] observations,
                boolean[] masks,
                long[] games,
                int[] seats,
                boolean[] firsts) {
              print[0] =
                  Chance.mix(print[0], Arrays.deepHashCode(new Object[] {games, seats, firsts}));
              return choose(observations, masks);
            }
          };
      Scenario<WhotView> scenario =
          learner.withOpponents(List.of(ArrayPolicy.player("net", SCENARIO, policy)));
      Buffers out = Buffers.allocate(scenario, 3);
      BatchEnvironment batch = BatchEnvironment.of(scenario, 1, out);
      for (int step = 0; step < 80; step++) {
        batch.step(IntStream.range(0, 3).map(row -> first(out.actionMasks, row)).toArray());
      }
      prints.add(print[0]);
    }
    assertThat(prints.get(0)).isEqualTo(prints.get(1)).isNotZero();
  }
}
