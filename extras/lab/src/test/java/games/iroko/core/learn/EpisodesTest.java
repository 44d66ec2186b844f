package games.iroko.core.learn;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.record.Match;
import games.iroko.pebbles.Pontoon;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Openings, opponents, threads, bytes and saving. */
class EpisodesTest {
  private static final Game<?> TRACKS = Games.parse("tracks rounds=2");
  private static final Game<?> PONTOON = Games.parse("pontoon");

  private static Scenario<?> against(Game<?> game, Player<View> opponent) {
    return Scenario.of(game).withOpponents(List.of(opponent));
  }

  private static int[] firstLegal(boolean[] masks, int width) {
    return IntStream.range(0, masks.length / width)
        .map(row -> IntStream.range(0, width).filter(id -> masks[row * width + id]).min().orElse(0))
        .toArray();
  }

  @Test
  void anEpisodeAgainstAnOpponentIsTheArenasGameWithItsOpenings() {
    Player<View> high = Player.ofPolicy("high", 70, () -> (board, action) -> action);
    List<List<Move>> games = new ArrayList<>();
    Arena.play(TRACKS, List.of(high, high), Run.of(10, 5), game -> games.add(game.match().moves()));
    Environment environment = Environment.of(against(TRACKS, high), 5);
    for (int deal = 0; deal < 5; deal++) {
      while (environment.seat() >= 0) {
        environment.step(environment.match().ask(high.newAgent(), Chance.mix(5, deal)).move().id());
      }
      assertThat(environment.match().moves()).isEqualTo(games.get(2 * deal));
      environment.reset();
    }
    assertThat(against(TRACKS, high).withOpenings(0).openings()).isZero();
    assertThat(against(TRACKS, high).withPosition("made=1").openings()).isZero();
  }

  @Test
  void anOpponentsPolicyCannotTellTheLearnersCards() {
    Set<Integer> guesses = new HashSet<>();
    Policy peek =
        (board, action) -> {
          guesses.add(Pontoon.total(board, 0));
          return 0;
        };
    Scenario<?> scenario = against(PONTOON, Player.ofPolicy("peek", 100, () -> peek)).withSeat(0);
    List<Set<Integer>> seen = new ArrayList<>();
    for (String hand : List.of("1", "6")) {
      String position = "totals=" + hand + ",3 drawn=0,0 stood=0,0 next=1";
      Environment.of(scenario.withPosition(position), 1);
      seen.add(Set.copyOf(guesses));
      guesses.clear();
    }
    assertThat(seen.get(0)).isNotEmpty().isEqualTo(seen.get(1));
  }

  @ParameterizedTest
  @EnumSource(names = {"SAME_STEP", "NEXT_STEP"})
  void aBatchAsksAnArrayPolicyOnceForManyGamesAndPlaysThoseOfSingleEnvironments(
      Scenario.Autoreset autoreset) {
    Game<?> game = Games.parse("pontoon seats=3");
    int width = game.moves().size();
    List<Integer> rows = new ArrayList<>();
    ArrayPolicy first =
        (observations, masks) -> {
          rows.add(masks.length / width);
          return firstLegal(masks, width);
        };
    Scenario<?> scenario = against(game, ArrayPolicy.player("first", Scenario.of(game), first));
    Buffers out = Buffers.allocate(game, 40);
    BatchEnvironment batch =
        BatchEnvironment.of(scenario.withAutoreset(autoreset).withThreads(2), 3, out);
    Environment single = Environment.of(scenario, Chance.mix(3, 39));
    int episodes = 0;
    for (int step = 0; step < 60; step++) {
      int[] actions = firstLegal(out.actionMasks, width);
      batch.step(actions);
      if (single.terminated()) {
        single.reset();
      } else {
        single.step(actions[39]);
      }
      assertThat(out.terminated[39]).isEqualTo(single.terminated());
      episodes += single.terminated() ? 1 : 0;
      if (single.terminated() && autoreset == Scenario.Autoreset.SAME_STEP) {
        single.reset();
      }
      assertThat(batch.match(39)).isEqualTo(single.match());
    }
    assertThat(episodes).isGreaterThan(1);
    assertThat(rows).anyMatch(count -> count > 20);
  }

  @ParameterizedTest
  @CsvSource({"tracks length=7, 2", "tracks length=255, 1"})
  void bytesOnAnyThreadsAndAfterARestoreEqualTheFloats(String rules, int threads) {
    Game<?> game = Games.parse(rules);
    Scenario<?> scenario = Scenario.of(game).withStepLimit(9).fromOwnSide();
    int size = 211; // Each thread has a whole block of rows, and part of another.
    Buffers floats = Buffers.allocate(game, size).withLastObservations();
    DirectBuffers bytes = DirectBuffers.allocateBytes(game, size);
    BatchEnvironment plain = BatchEnvironment.of(scenario, 2, floats);
    BatchEnvironment fast = BatchEnvironment.of(scenario.withThreads(threads), 2, bytes);
    int entries = game.observationSize();
    for (int step = 0; step < 22; step++) {
      int[] actions = firstLegal(floats.actionMasks, game.moves().size());
      plain.step(actions);
      fast.step(actions);
      if (step % 20 == 0) {
        fast = BatchEnvironment.restore(scenario.withThreads(threads), fast.save(), bytes);
      }
      float[] now = new float[floats.observations.length];
      float[] last = new float[now.length];
      for (int at = 0; at < now.length; at++) {
        int padded = at / entries * (bytes.observationBytes.capacity() / size) + at % entries;
        now[at] = Byte.toUnsignedInt(bytes.observationBytes.get(padded));
        last[at] = Byte.toUnsignedInt(bytes.lastObservationBytes.get(padded));
      }
      assertThat(Arrays.mismatch(now, floats.observations)).isNegative();
      assertThat(Arrays.mismatch(last, floats.lastObservations)).isNegative();
      boolean[] masks = new boolean[floats.actionMasks.length];
      for (int at = 0; at < masks.length; at++) {
        masks[at] = bytes.actionMasks.get(at) == 1;
      }
      assertThat(Arrays.mismatch(masks, floats.actionMasks)).isNegative();
      assertThat(IntStream.range(0, size).map(bytes.seats::get).toArray()).isEqualTo(floats.seats);
    }
  }

  @Test
  void aFailureOnAnotherThreadReachesTheCallerAndClosesTheBatch() {
    Player<View> broken =
        Player.of(
            "broken",
            () ->
                turn -> {
                  throw new IllegalStateException("no weights");
                });
    Scenario<?> scenario = against(TRACKS, broken).withSeat(0).withOpenings(0);
    BatchEnvironment batch =
        BatchEnvironment.of(
            scenario.withIllegalActionsLosing().withThreads(2), 1, Buffers.allocate(TRACKS, 2));
    assertThatThrownBy(() -> batch.step(new int[] {11, 0})).hasMessage("no weights");
    assertRefused(() -> batch.step(new int[2]), "reset the whole");
    assertRefused(() -> batch.step(LongBuffer.allocate(2)), "reset the whole");
    assertRefused(() -> batch.reset(new boolean[2]), "reset the whole");
    assertRefused(batch::save, "reset the whole");
  }

  @Test
  void anIllegalActionCanLoseAndARestoredEnvironmentKnowsIt() {
    Scenario<?> scenario = Scenario.of(TRACKS).withIllegalActionsLosing().fromOwnSide();
    Environment played = Environment.of(scenario, 1);
    played.step(0);
    played.step(6);
    byte[] saved = played.save();
    for (Environment each : List.of(played, Environment.restore(scenario, saved))) {
      assertThat(each.illegalMove()).hasValue(TRACKS.parseMove("a"));
      assertThat(each.rewards()).containsExactly(1, -1);
      assertThat(each.match().state().outcome().ranks()).containsExactly(1, 2);
    }
    assertThatThrownBy(() -> Environment.restore(scenario, Arrays.copyOf(saved, saved.length - 1)))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void statesAreExpandedFromTheMoversOwnSideAndKeepTheirParents() {
    Match<?> match = Match.start(TRACKS, Chance.seeded(0)).play(0, "c");
    States states = States.of(Scenario.of(TRACKS).fromOwnSide());
    states.add(match.state());
    states.expand(new int[] {0, 0}, new int[] {1, 0});
    Buffers out = states.observe(new int[] {2, 0});
    assertThat(out.observations)
        .startsWith(match.play(1, "g").view(0).observation())
        .endsWith(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1);
    assertThat(out.seats).containsExactly(0, 1);
    assertThat(IntStream.range(0, 24).filter(at -> out.actionMasks[at]))
        .containsExactly(1, 2, 3, 4, 5, 12, 13, 15, 16, 17);
    assertRefused(() -> states.expand(new int[1], new int[2]), "actions must have length 1");
    assertRefused(() -> states.observe(new int[] {3}), "from 0 to 2, not 3");
    assertRefused(() -> states.add(match.forfeit(0).state()), "forfeited");
    assertRefused(() -> states.add(PONTOON.start(Chance.seeded(0))), "not of 'pontoon'");
    assertThatThrownBy(() -> states.expand(new int[] {0, 0}, new int[] {0, 6}))
        .hasMessage("action 6 is not legal in state 0");
    assertThat(states.size()).isEqualTo(3);
  }

  @Test
  void aFinishedStateHasItsRewardsAndNoMoves() {
    States states = States.of(Scenario.of(PONTOON));
    states.add(PONTOON.parsePosition("totals=4,3 drawn=0,0 stood=1,1 next=0", Chance.seeded(0)));
    states.add(PONTOON.parsePosition("totals=4,9 drawn=0,3 stood=1,0 next=1", Chance.seeded(0)));
    Buffers out = states.observe(new int[] {0, 1});
    assertThat(out.rewards).containsExactly(1, -1, -1, 1);
    assertThat(out.seats).containsOnly(-1);
    assertThat(out.terminated).containsOnly(true);
    assertThat(out.cutShort).containsExactly(false, true);
    assertThat(out.illegalActions).containsOnly(-1);
    assertRefused(() -> states.expand(new int[1], new int[1]), "not legal in state 0");
  }

  @Test
  void bytesThatCannotHoldTheRulesAreRefused() {
    assertRefused(
        () -> DirectBuffers.allocateBytes(Games.parse("tracks length=256"), 1),
        "entry 12",
        "from 0.0 to 256.0");
    assertRefused(() -> DirectBuffers.allocateBytes(PONTOON, 1), "entry 0", "from -1.0");
  }

  @Test
  void aLongEpisodeIsRestoredMoveForMoveAndOnlyInItsOwnScenario() {
    Scenario<?> scenario = Scenario.of(Games.parse("tracks length=300"));
    Environment played = Environment.of(scenario, 1);
    played.reset();
    for (int move = 0; move < 290; move++) {
      played.step(move % 2 * 6 + move % 5);
    }
    byte[] saved = played.save();
    Environment restored = Environment.restore(scenario, saved);
    assertThat(restored.match().moves()).hasSize(290).isEqualTo(played.match().moves());
    assertThat(restored.save()).isEqualTo(saved);
    assertThat(restored.illegalMove()).isEmpty();
    assertRefused(() -> Environment.restore(Scenario.of(TRACKS), saved), "another scenario");
    assertRefused(
        () -> Environment.restore(scenario, Arrays.copyOf(saved, saved.length + 1)),
        "a larger batch");
    assertRefused(() -> Environment.restore(scenario, new byte[] {2}), "a later release");
    saved[25] = 2;
    assertRefused(() -> Environment.restore(scenario, saved), "a seat must be");
  }

  @Test
  void opponentsGetReadyAndSitFromTheSeatAfterTheLearnerOn() {
    Game<?> game = Games.parse("pebbles heap=30 seats=4");
    List<String> heard = new ArrayList<>();
    List<Player<View>> takers =
        game.moves().stream()
            .map(
                move ->
                    Player.<View>of("taker", () -> turn -> Decision.of(move))
                        .withPreparation(
                            readiness -> heard.add(move + " " + readiness.isCancelled())))
            .toList();
    Scenario<?> scenario = Scenario.of(game).withOpponents(takers).withSeat(2).withOpenings(0);
    Environment environment = Environment.of(scenario, 1);
    environment.step(0);
    assertThat(environment.match().moves()).map(Move::id).containsExactly(1, 2, 0, 0, 1, 2);
    assertThat(heard).containsExactly("take-1 false", "take-2 false", "take-3 false");
    BatchEnvironment.of(scenario, 1, Buffers.allocate(game, 2));
    assertThat(heard).hasSize(6);
    assertRefused(() -> scenario.withSeat(4), "from 0 to 3, not 4");
    assertRefused(() -> environment.observation(4), "from 0 to 3, not 4");
    assertThatNullPointerException()
        .isThrownBy(() -> scenario.withOpponents(Collections.singletonList(null)))
        .withMessage("an opponent");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptTellsAnOpponentToHurry(boolean inBatch) {
    List<Boolean> hurried = new ArrayList<>();
    Player<View> watcher =
        Player.<View>ofBatch(
                "watcher",
                turns -> {
                  hurried.add(turns.get(0).isCancelled());
                  assertThat(turns.get(0).events()).isNotEmpty();
                  return List.of(Decision.of(turns.get(0).view().legalMoves().get(0)));
                })
            .withPreparation(readiness -> hurried.add(readiness.isCancelled()));
    Scenario<?> scenario = against(TRACKS, watcher).withPosition("").withSeat(0);
    for (boolean interrupted : List.of(false, true)) {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      try {
        if (inBatch) {
          BatchEnvironment.of(scenario, 1, Buffers.allocate(TRACKS, 1)).step(new int[1]);
        } else {
          Environment.of(scenario, 1).step(0);
        }
      } finally {
        assertThat(Thread.interrupted()).isEqualTo(interrupted);
      }
    }
    assertThat(hurried).containsExactly(false, false, true, true);
  }

  @Test
  void anArrayPolicySeesEachGameFromItsOwnSideAndMustAnswerForEach() {
    Scenario<?> own = Scenario.of(TRACKS).fromOwnSide();
    Function<ArrayPolicy, BatchEnvironment> stepped =
        policy -> {
          Scenario<?> scenario = against(TRACKS, ArrayPolicy.player("net", own, policy));
          BatchEnvironment batch =
              BatchEnvironment.of(
                  scenario.withSeat(0).withOpenings(0), 1, Buffers.allocate(TRACKS, 2));
          batch.step(new int[] {0, 2});
          return batch;
        };
    BatchEnvironment batch =
        stepped.apply(
            (seen, masks) -> {
              assertThat(IntStream.range(0, seen.length).filter(at -> seen[at] == 1))
                  .containsExactly(6, 14, 23, 28, 29);
              return firstLegal(masks, 12);
            });
    assertThat(batch.match(0).moves()).hasToString("[a, h]");
    assertThat(batch.match(1).moves()).hasToString("[c, g]");
    assertRefused(() -> stepped.apply((seen, masks) -> new int[3]), "actions must have length 2");
    assertRefused(() -> stepped.apply((seen, masks) -> new int[] {1, 12}), "from 0 to 11, not 12");
  }
}
