package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.learn.BatchEnvironment;
import games.iroko.core.learn.Buffers;
import games.iroko.core.learn.DirectBuffers;
import games.iroko.core.learn.Environment;
import games.iroko.core.learn.Scenario;
import games.iroko.core.record.Match;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The environments on the real games. */
class LearningTest {
  private static int randomAction(boolean[] mask, Dice dice) {
    int[] legal = IntStream.range(0, mask.length).filter(id -> mask[id]).toArray();
    return legal[dice.below(legal.length)];
  }

  private static <V extends View> Scenario<V> against(Game<V> game, String names) {
    return names.isEmpty()
        ? Scenario.of(game)
        : Scenario.of(game)
            .withOpponents(
                Stream.of(names.split(" ")).map(name -> Player.named(game, name)).toList());
  }

  private static float[] floats(FloatBuffer buffer) {
    float[] all = new float[buffer.capacity()];
    buffer.get(0, all);
    return all;
  }

  private static boolean[] flags(ByteBuffer buffer) {
    boolean[] all = new boolean[buffer.capacity()];
    for (int i = 0; i < all.length; i++) {
      all[i] = buffer.get(i) == 1;
    }
    return all;
  }

  private static void assertRow(float[] rows, int slot, float[] row) {
    assertThat(Arrays.copyOfRange(rows, slot * row.length, (slot + 1) * row.length)).isEqualTo(row);
  }

  @ParameterizedTest
  @CsvSource({
    "whyo rounds=1 quiet-limit=16, '', 60",
    "whyo rounds=1 quiet-limit=10, hard, 14",
    "whot shapes=2 highest=5 whots=1 hand=2 reshuffles=1, '', 16",
    "whot players=4 shapes=2 highest=5 whots=1 hand=2 reshuffles=1, easy hard random, 3"
  })
  void bothKindsOfBatchPlayTheEpisodesOfSingleEnvironments(String rules, String names, int limit) {
    Game<?> game = Games.parse(rules);
    Scenario<?> scenario = against(game, names).withOpenings(0).withStepLimit(limit).fromOwnSide();
    int size = 19;
    Buffers out = Buffers.allocate(game, size).withLastObservations();
    DirectBuffers direct = DirectBuffers.allocate(game, size);
    BatchEnvironment batch = BatchEnvironment.of(scenario, 8, out);
    BatchEnvironment directBatch = BatchEnvironment.of(scenario, 8, direct);
    List<Environment> singles =
        IntStream.range(0, size)
            .mapToObj(slot -> Environment.of(scenario, Chance.mix(8, slot)))
            .toList();
    Dice dice = Dice.seeded(1);
    Set<List<Boolean>> seen = new HashSet<>();
    for (int step = 0; step < 100; step++) {
      int[] actions =
          singles.stream().mapToInt(one -> randomAction(one.actionMask(), dice)).toArray();
      batch.step(actions);
      directBatch.step(direct.actions.put(0, IntStream.of(actions).asLongStream().toArray()));
      for (int slot = 0; slot < size; slot++) {
        Environment one = singles.get(slot);
        int actor = one.seat();
        one.step(actions[slot]);
        List<Boolean> flags = List.of(one.terminated(), one.truncated(), one.cutShort());
        seen.add(flags);
        assertThat(List.of(out.terminated[slot], out.truncated[slot], out.cutShort[slot]))
            .isEqualTo(flags);
        assertRow(out.rewards, slot, one.rewards());
        assertThat(direct.actorRewards.get(slot)).isEqualTo(one.rewards()[actor]);
        if (one.seat() < 0) {
          assertRow(out.lastObservations, slot, one.observation(actor));
          one.reset();
        }
        assertRow(out.observations, slot, one.observation(one.seat()));
        assertThat(new int[] {out.seats[slot], direct.seats.get(slot)}).containsOnly(one.seat());
        int width = game.moves().size();
        assertThat(Arrays.copyOfRange(out.actionMasks, slot * width, (slot + 1) * width))
            .isEqualTo(one.actionMask());
      }
      assertSame(direct, out);
    }
    assertThat(seen)
        .as("%s against %s", rules, names)
        .containsExactlyInAnyOrder(
            List.of(false, false, false),
            List.of(true, false, false),
            List.of(true, false, true),
            List.of(false, true, false));
  }

  private static void assertSame(DirectBuffers direct, Buffers out) {
    assertThat(floats(direct.observations)).isEqualTo(out.observations);
    assertThat(floats(direct.lastObservations)).isEqualTo(out.lastObservations);
    assertThat(floats(direct.rewards)).isEqualTo(out.rewards);
    assertThat(flags(direct.actionMasks)).isEqualTo(out.actionMasks);
    assertThat(flags(direct.terminated)).isEqualTo(out.terminated);
    assertThat(flags(direct.truncated)).isEqualTo(out.truncated);
    assertThat(flags(direct.cutShort)).isEqualTo(out.cutShort);
  }

  @ParameterizedTest
  @CsvSource({
    "whyo, medium",
    "whot players=4, medium",
    "whot players=3, random",
    "whot, expert:positions=200"
  })
  void opponentsPlayAsTheyWouldInARun(String rules, String name) {
    Game<?> game = Games.parse(rules);
    Player<View> player = Player.named(game, name);
    Environment environment = Environment.of(against(game, name).withSeat(1).withOpenings(0), 5);
    long seed = Chance.mix(5, 0);
    while (environment.seat() == 1) {
      environment.step(environment.match().ask(player.newAgent(), seed).move().id());
    }
    Match<?> run = Match.start(game, Chance.seeded(seed));
    while (!run.state().isOver()) {
      run = run.play(run.ask(player.newAgent(), seed).move());
    }
    assertThat(environment.match().toRecord()).isEqualTo(run.toRecord());
    assertThat(environment.view(1)).isEqualTo(run.view(1));
  }

  @Test
  void theLearnerTakesEverySeatAndAlwaysHasATurn() {
    Environment environment =
        Environment.of(against(Games.parse("whot players=4 hand=1"), "hard"), 1);
    Set<Integer> seats = new HashSet<>();
    for (int episode = 0; episode < 100; episode++) {
      seats.add(environment.seat());
      environment.reset();
    }
    assertThat(seats).containsExactlyInAnyOrder(0, 1, 2, 3);
  }

  @Test
  void aScenarioInWhichTheLearnerNeverMovesIsRefused() {
    Scenario<?> lost =
        against(Games.parse("whot"), "hard").withPosition("hands=circle-3/star-4 top=circle-7");
    assertThatThrownBy(() -> Environment.of(lost.withSeat(1), 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("before the learner's first turn");
  }

  @Test
  void fromItsOwnSideAMirroredWhyoPositionLooksAndPlaysTheSame() {
    Scenario<?> own = Scenario.of(Games.parse("whyo")).fromOwnSide();
    Environment south =
        Environment.of(own.withPosition("holes=0,2,0,1,5,1,3,1,1,1,0,5 stores=16,12 turn=0"), 1);
    Environment north =
        Environment.of(own.withPosition("holes=3,1,1,1,0,5,0,2,0,1,5,1 stores=12,16 turn=1"), 1);
    Dice dice = Dice.seeded(3);
    for (int move = 0; move < 4; move++) {
      float[] first = south.observation(south.seat());
      float[] second = north.observation(north.seat());
      assertThat(List.of(first[14], first[15])).containsExactly(second[15], second[14]);
      System.arraycopy(first, 14, second, 14, 2);
      assertThat(second).isEqualTo(first);
      assertThat(north.actionMask()).isEqualTo(south.actionMask());
      int action = randomAction(south.actionMask(), dice);
      south.step(action);
      north.step(action);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whyo rounds=5 quiet-limit=6",
        "whot",
        "whot players=4 defence=mix pick-two-cards=9 last-card=on finish=plain",
        "whot players=8 hand=3 whots=20 mode=knock-out reshuffles=1",
        "whot players=4 mode=points target=30 after-draw=play reshuffles=0",
        "whot players=3 mode=play-on shapes=2 highest=5 whots=0 hand=2"
      })
  void observationsStayWithinTheirBounds(String rules) {
    Game<?> game = Games.parse(rules);
    float[] lows = game.observationLows();
    float[] highs = game.observationHighs();
    Environment environment = Environment.of(game, 2);
    Dice dice = Dice.seeded(2);
    for (int step = 0; step < 8000; step++) {
      environment.step(randomAction(environment.actionMask(), dice));
      float[] seen = environment.observation(step % game.seats());
      assertThat(
              IntStream.range(0, seen.length)
                  .filter(i -> seen[i] < lows[i] || seen[i] > highs[i])
                  .findAny())
          .isEmpty();
      if (environment.terminated()) {
        environment.reset();
      }
    }
  }
}
