package games.iroko.core.learn;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A batch plays the episodes of single environments, and those the games of a run. */
class BatchTest {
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
  @CsvSource({"pontoon, '', 4", "pontoon seats=4, random, 2"})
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
    for (int step = 0; step < 20; step++) {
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
    "pebbles heap=31 seats=4, greedy:best=50",
    "pontoon seats=3, random",
    "pontoon, expert:positions=200"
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
        Environment.of(against(Games.parse("pebbles heap=6 seats=4"), "random").withOpenings(0), 1);
    Set<Integer> seats = new HashSet<>();
    for (int episode = 0; episode < 100; episode++) {
      seats.add(environment.seat());
      environment.reset();
    }
    assertThat(seats).containsExactlyInAnyOrder(0, 1, 2, 3);
  }

  @Test
  void aScenarioInWhichTheLearnerNeverMovesIsRefused() {
    Scenario<?> lost = against(Games.parse("pebbles"), "random").withPosition("left=1");
    assertThatThrownBy(() -> Environment.of(lost.withSeat(1), 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("before the learner's first turn");
  }

  @Test
  void chosenSlotsAreResetAndTheOthersGoOn() {
    Game<?> game = Games.parse("pontoon");
    Scenario<?> scenario = Scenario.of(game).withAutoreset(Scenario.Autoreset.DISABLED);
    Buffers out = Buffers.allocate(game, 2);
    BatchEnvironment batch = BatchEnvironment.of(scenario, 4, out);
    batch.step(new int[] {2, 0});
    batch.step(new int[] {2, 0});
    assertThat(out.actionMasks).containsExactly(false, false, false, true, true, true);
    assertRefused(() -> batch.step(new int[2]), "slot 0", "the episode is over");
    batch.reset(new boolean[] {true, false});
    assertThat(batch.match(0).chance().seed()).hasValue(Chance.mix(Chance.mix(4, 0), 1));
    assertThat(batch.match(1).length()).isEqualTo(2);
    batch.reset(9, new boolean[] {false, true});
    assertThat(batch.match(1)).isEqualTo(Environment.of(game, Chance.mix(9, 1)).match());
    assertRefused(() -> batch.reset(new boolean[3]), "the choice of slots must have length 2");
    assertRefused(() -> batch.step(LongBuffer.allocate(3)), "actions must have length 2");
    assertRefused(() -> batch.match(2), "from 0 to 1, not 2");
  }

  /** Each thread has more slots than one write can clear, and starts within a word of the masks. */
  @Test
  void eachStepClearsTheLastOnesResultsInEverySlot() {
    Game<?> game = Games.parse("pebbles heap=2");
    Scenario<?> scenario =
        Scenario.of(game)
            .withIllegalActionsLosing()
            .withAutoreset(Scenario.Autoreset.NEXT_STEP)
            .withThreads(2);
    int size = 2102;
    Buffers out = Buffers.allocate(game, size).withLastObservations();
    DirectBuffers direct = DirectBuffers.allocate(game, size);
    List<BatchEnvironment> both =
        List.of(BatchEnvironment.of(scenario, 1, out), BatchEnvironment.of(scenario, 1, direct));
    for (boolean lost : List.of(true, false)) {
      both.forEach(batch -> batch.step(IntStream.generate(() -> 2).limit(size).toArray()));
      assertSame(direct, out);
      byte[] illegal = new byte[size];
      direct.illegalActions.get(0, illegal);
      assertThat(illegal).isEqualTo(out.illegalActions);
      assertThat(
              IntStream.range(0, size)
                  .mapToObj(
                      slot ->
                          List.of(
                              illegal[slot],
                              direct.actorRewards.get(slot),
                              out.rewards[2 * slot + 1],
                              out.terminated[slot],
                              out.actionMasks[3 * slot + 2]))
                  .distinct())
          .containsExactly(
              lost
                  ? List.of((byte) 2, -1f, 1f, true, true)
                  : List.of((byte) -1, 0f, 0f, false, false));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, observations, 4",
    "1, actionMasks, 6",
    "2, rewards, 4",
    "3, terminated, 2",
    "4, truncated, 2"
  })
  void eachArrayMustFitTheBatch(int wrong, String name, int needed) {
    int[] lengths = {4, 6, 4, 2, 2};
    lengths[wrong]++;
    Buffers out =
        Buffers.wrap(
            new float[lengths[0]],
            new boolean[lengths[1]],
            new int[2],
            new float[lengths[2]],
            new boolean[lengths[3]],
            new boolean[lengths[4]]);
    assertRefused(
        () -> BatchEnvironment.of(Games.parse("pebbles"), 1, out),
        name + " must have length " + needed);
  }

  @ParameterizedTest
  @CsvSource({
    "pontoon, observations must have length 4",
    "pebbles seats=3, rewards must have length 4"
  })
  void directBuffersOfOtherRulesAreRefused(String rules, String refusal) {
    DirectBuffers out = DirectBuffers.allocate(Games.parse(rules), 2);
    assertRefused(() -> BatchEnvironment.of(Scenario.of(Games.parse("pebbles")), 1, out), refusal);
  }
}
