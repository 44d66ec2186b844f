package games.iroko.whyo.ai;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.Playthrough;
import games.iroko.core.Dice;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Standings;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoState;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WhyoPlayersTest {
  private static final Whyo GAME = Whyo.game("whyo");

  private static Decision decide(String player, WhyoState state, long seed) {
    return Player.named(state.game(), player)
        .newAgent()
        .decide(Turn.of(state.view(state.turn()), List.of(), Dice.seeded(seed)));
  }

  @Test
  void hardScoresEachMoveByWhatItGainsOverTheOpponent() {
    Decision decision =
        decide(
            "hard",
            GAME.parsePosition(
                "holes=0,0,0,0,0,0,3,1,3,1,1,7 stores=20,12 turn=1 round=2 wins=1,0 totals=28,20 extra=0"),
            1);
    assertThat(decision).hasToString("h of [h=4.0, i=0.0, j=0.0, k=0.0, l=-4.0], 5 positions");
  }

  @Test
  void hardCountsLeftoversAcrossTheEndOfARound() {
    for (String rules : List.of("whyo", "whyo rounds=1")) {
      assertThat(
              decide(
                  "hard",
                  Whyo.game(rules).parsePosition("holes=1,0,0,0,0,3,0,0,0,0,0,0 stores=20,24"),
                  1))
          .hasToString("a of [a=4.0, f=0.0], 2 positions");
    }
  }

  @Test
  void hardTakesTheFirstHoleAmongEquals() {
    assertThat(decide("hard", GAME.start(), 1).move()).isEqualTo(Hole.A);
  }

  @Test
  void mediumSaysThatItChoseAtRandomFourTimesInTen() {
    assertThat(
            IntStream.range(0, 2000)
                .filter(seed -> decide("medium", GAME.start(), seed).isRandom())
                .count())
        .isBetween(730L, 870L);
    assertThat(decide("easy", GAME.start(), 1).isRandom()).isTrue();
  }

  @Test
  void expertSeesThatTheMatchIsWon() {
    Decision decision =
        decide(
            "expert",
            GAME.parsePosition(
                "holes=1,0,0,0,0,3,0,0,0,0,0,0 stores=20,24 round=2 wins=1,0 totals=28,20 extra=0"),
            1);
    assertThat(decision.move()).isEqualTo(Hole.A);
    assertThat(decision.note().orElseThrow().code()).isEqualTo("wins-by-force");
  }

  @Test
  void expertBeatsHard() {
    Standings standings =
        Arena.play(
            GAME,
            List.of(Player.named(GAME, "expert:positions=2000"), Player.named(GAME, "hard")),
            Run.of(40, 1));
    assertThat(standings.rows().get(0).score().value()).isGreaterThan(0.85);
    assertThat(standings.rows().get(0).positionsPerMove()).isBetween(500.0, 2000.0);
  }

  @Test
  void oneAgentDecidesTheSameOnManyThreads() {
    Whyo game = Whyo.game("whyo");
    List<State<?>> states =
        IntStream.range(0, 100)
            .mapToObj(seed -> Playthrough.of(game, seed))
            .flatMap(played -> played.states().stream())
            .filter(state -> !state.isOver())
            .toList();
    Agent<View> hard = Player.named(game, "hard").newAgent();
    Function<State<?>, String> decide =
        state ->
            hard.decide(Turn.of(state.view(state.turn()), List.of(), Dice.seeded(1))).toString();
    assertThat(states.parallelStream().map(decide).toList())
        .isEqualTo(states.stream().map(decide).toList());
  }
}
