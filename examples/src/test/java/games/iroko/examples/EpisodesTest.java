package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.BadInputException;
import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Policy;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.learn.ArrayPolicy;
import games.iroko.core.learn.BatchEnvironment;
import games.iroko.core.learn.Buffers;
import games.iroko.core.learn.DirectBuffers;
import games.iroko.core.learn.Environment;
import games.iroko.core.learn.Scenario;
import games.iroko.core.learn.States;
import games.iroko.core.record.Match;
import games.iroko.whot.WhotSimulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Openings, opponents, threads, bytes and saving, in the environments of the real games. */
class EpisodesTest {
  private static final Game<?> WHYO = Games.parse("whyo");
  private static final Game<?> WHOT = Games.parse("whot");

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
    Player<View> hard = Player.named(WHYO, "hard");
    List<List<Move>> games = new ArrayList<>();
    Arena.play(WHYO, List.of(hard, hard), Run.of(10, 5), game -> games.add(game.match().moves()));
    Environment environment = Environment.of(against(WHYO, hard), 5);
    for (int deal = 0; deal < 5; deal++) {
      while (environment.seat() >= 0) {
        environment.step(environment.match().ask(hard.newAgent(), Chance.mix(5, deal)).move().id());
      }
      assertThat(environment.match().moves()).isEqualTo(games.get(2 * deal));
      environment.reset();
    }
    assertThat(against(WHYO, hard).withOpenings(0).openings()).isZero();
    assertThat(against(WHYO, hard).withPosition("turn=1").openings()).isZero();
  }

  @Test
  void anOpponentsPolicyCannotTellTheLearnersCards() {
    Set<Long> guesses = new HashSet<>();
    Policy peek =
        (board, action) -> {
          guesses.add(((WhotSimulator) board).hand(0));
          return 0;
        };
    Scenario<?> scenario = against(WHOT, Player.ofPolicy("peek", 100, () -> peek)).withSeat(0);
    List<Set<Long>> seen = new ArrayList<>();
    for (String hand : List.of("star-1,star-2", "cross-1,cross-2")) {
      String position = "hands=" + hand + "/circle-3,circle-4 top=circle-7 turn=1";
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
    Game<?> game = Games.parse("whot players=3 hand=2");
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
  @CsvSource({
    "whyo, 2",
    "whot hand=3, 1",
    "whot players=4 hand=2 whots=9 mode=play-on reverse=7 after-draw=play, 3"
  })
  void bytesOnAnyThreadsAndAfterARestoreEqualTheFloats(String rules, int threads) {
    Game<?> game = Games.parse(rules);
    Scenario<?> scenario = Scenario.of(game).withStepLimit(30).fromOwnSide();
    int size = 211; // Each thread has a whole block of rows, and part of another.
    Buffers floats = Buffers.allocate(game, size).withLastObservations();
    DirectBuffers bytes = DirectBuffers.allocateBytes(game, size);
    BatchEnvironment plain = BatchEnvironment.of(scenario, 2, floats);
    BatchEnvironment fast = BatchEnvironment.of(scenario.withThreads(threads), 2, bytes);
    int entries = game.observationSize();
    for (int step = 0; step < 70; step++) {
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
      assertThat(now).isEqualTo(floats.observations);
      assertThat(last).isEqualTo(floats.lastObservations);
      boolean[] masks = new boolean[floats.actionMasks.length];
      for (int at = 0; at < masks.length; at++) {
        masks[at] = bytes.actionMasks.get(at) == 1;
      }
      assertThat(masks).isEqualTo(floats.actionMasks);
      assertThat(IntStream.range(0, size).map(bytes.seats::get).toArray()).isEqualTo(floats.seats);
    }
  }

  @Test
  void bytesThatCannotHoldTheRulesAreRefused() {
    assertThatThrownBy(() -> DirectBuffers.allocateBytes(Games.parse("whot reshuffles=256"), 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("entry 159");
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
    Scenario<?> scenario = against(WHYO, broken).withSeat(0).withOpenings(0);
    BatchEnvironment batch =
        BatchEnvironment.of(
            scenario.withIllegalActionsLosing().withThreads(2), 1, Buffers.allocate(WHYO, 2));
    assertThatThrownBy(() -> batch.step(new int[] {11, 0})).hasMessage("no weights");
    assertThatThrownBy(() -> batch.step(new int[] {0, 0})).hasMessageContaining("reset the whole");
  }

  @Test
  void anIllegalActionCanLoseAndARestoredEnvironmentKnowsIt() {
    Scenario<?> scenario = Scenario.of(WHYO).withIllegalActionsLosing().fromOwnSide();
    Environment played = Environment.of(scenario, 1);
    played.step(0);
    played.step(6);
    byte[] saved = played.save();
    for (Environment each : List.of(played, Environment.restore(scenario, saved))) {
      assertThat(each.illegalMove()).hasValue(WHYO.parseMove("a"));
      assertThat(each.rewards()).containsExactly(1, -1);
      assertThat(each.match().state().outcome().ranks()).containsExactly(1, 2);
    }
    assertThatThrownBy(() -> Environment.restore(scenario, Arrays.copyOf(saved, saved.length - 1)))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void statesAreExpandedFromTheMoversOwnSideAndKeepTheirParents() {
    Match<?> match = Match.start(WHYO, Chance.seeded(0)).play(0, "c");
    States states = States.of(Scenario.of(WHYO).fromOwnSide());
    states.add(match.state());
    states.expand(new int[] {0, 0}, new int[] {1, 0});
    assertThat(states.observe(new int[] {2}).observations)
        .isEqualTo(match.play(1, "g").view(0).observation());
    assertThatThrownBy(() -> states.expand(new int[] {0, 0}, new int[] {0, 6}))
        .hasMessage("action 6 is not legal in state 0");
    assertThat(states.size()).isEqualTo(3);
  }
}
