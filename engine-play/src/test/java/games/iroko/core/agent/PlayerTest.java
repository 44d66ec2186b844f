package games.iroko.core.agent;

import static games.iroko.pebbles.Values.assertRefused;
import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
  private static final Game<?> GAME = Games.parse("pebbles");

  @Test
  void playersAreFoundByNameWithTheirOptions() {
    assertThat(Player.names(GAME)).containsExactly("random", "greedy", "expert", "coach", "ladder");
    assertThat(Player.named(GAME, " Random")).isEqualTo(Player.random());
    assertThat(Player.named(GAME, "Expert:positions=9,memory=1"))
        .hasToString("expert:positions=9:memory=1");
    assertRefused(
        () -> Player.named(GAME, "wise"), "choose random, greedy, expert, coach or ladder");
    assertRefused(() -> Player.named(GAME, "expert:depth=3"), "choose positions, millis or memory");
    assertRefused(() -> Player.named(GAME, "random:x=1"), "there are none");
  }

  @Test
  void aPolicyListsEveryScoreAndTakesTheFirstAmongEquals() {
    Agent<View> agent =
        Player.ofPolicy("odd", 100, () -> (game, action) -> action == 0 ? -9 : -2).newAgent();
    assertThat(Match.start(GAME, Chance.seeded(0)).ask(agent, 1))
        .hasToString("take-2 of [take-1=-9.0, take-2=-2.0, take-3=-2.0], 3 positions");
  }

  @Test
  void onlyTheMoverCanBeAsked() {
    State<?> state = GAME.start(Chance.seeded(0));
    assertRefused(() -> Turn.of(state.view(1), List.of(), Dice.seeded(0)), "it is seat 0's turn");
    assertRefused(
        () -> Turn.of(state.forfeit(0).view(0), List.of(), Dice.seeded(0)), "the game is over");
  }

  @Test
  void aNamedPlayerDeclaresWhatItIsAndANamesakeDoesNot() {
    Player<View> greedy = Player.named(GAME, "greedy");
    assertValue(
        greedy, Player.named(GAME, "Greedy"), Player.named(GAME, "greedy:best=5"), Player.random());
    assertThat(greedy)
        .isNotEqualTo(Player.named(Games.parse("pebbles short"), "greedy"))
        .isNotEqualTo(Player.of("greedy", greedy::newAgent));
    assertThat(greedy.is("greedy")).isTrue();
    assertThat(greedy.is("random")).isFalse();
    assertThat(Player.random().is("random")).isTrue();
    assertThat(Player.random("random").is("random")).isFalse();
    assertThat(Player.of("", greedy::newAgent).is("")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"random", "greedy:best=50"})
  void anAgentThatWrapsAnotherMakesTheSameMoves(String name) {
    Agent<View> plain = Player.named(GAME, name).newAgent();
    Agent<View> wrapped = turn -> plain.decide(turn.cancelledWhen(() -> false));
    Match<?> match = Match.start(Games.parse("pebbles heap=200"), Chance.seeded(0));
    while (!match.state().isOver()) {
      Move move = match.ask(plain, 7).move();
      assertThat(match.ask(wrapped, 7).move()).isEqualTo(move);
      match = match.play(move);
    }
  }

  @Test
  void aGamesProviderGivesItsPlayersWithNoSecondRegistration() {
    assertThat(Player.names(Games.parse("stones-2")))
        .containsExactly("random", "coach", "expert", "ladder");
  }
}
