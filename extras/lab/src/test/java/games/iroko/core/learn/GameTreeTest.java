package games.iroko.core.learn;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import games.iroko.pebbles.Pontoon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chance outcomes and information keys. */
class GameTreeTest {
  private static final Game<?> GAME = Games.parse("pontoon faces=2");

  @ParameterizedTest
  @ValueSource(strings = {"tracks", "pontoon seats=3"})
  void aKeyOnlyGrowsAndDeterminesTheView(String rules) {
    Game<?> game = Games.parse(rules);
    Map<String, View> views = new HashMap<>();
    Dice dice = Dice.seeded(4);
    for (int walk = 0; walk < 20; walk++) {
      String key = "";
      for (Node node = Node.of(game); node.turn() != -1; ) {
        if (node.turn() == Node.CHANCE) {
          List<String> outcomes = List.copyOf(node.chanceOutcomes().keySet());
          node = node.resolve(outcomes.get(dice.below(Math.min(2, outcomes.size()))));
        } else {
          assertThat(node.informationKey(1)).startsWith(key).isNotEqualTo(key);
          key = node.informationKey(1);
          View view = node.state().view(1);
          assertThat(views.computeIfAbsent(key, unseen -> view)).isEqualTo(view);
          List<? extends Move> legal = node.state().legalMoves();
          node = node.play(legal.get(dice.below(legal.size())));
        }
      }
    }
  }

  /** The node after some moves and outcomes, with spaces between. */
  private static Node after(String path) {
    Node node = Node.of(GAME);
    for (String step : path.split(" ")) {
      node = node.turn() == Node.CHANCE ? node.resolve(step) : node.play(GAME.parseMove(step));
    }
    return node;
  }

  @Test
  void aMoveThatDrawsTwiceIsTwoChanceNodes() {
    Node halfway = after("0 0 draw-2 1");
    assertThat(halfway.chanceOutcomes()).containsExactly(entry("0", 0.5), entry("1", 0.5));
    assertThat(halfway.rewards()).containsExactly(0, 0);
    assertRefused(halfway::state, "this is a chance node");
    assertRefused(() -> halfway.resolve("2"), "'2' is not an outcome here");
    Node drawn = halfway.resolve("1");
    assertThat(drawn.state().toString()).startsWith("totals=5,1");
    assertThat(drawn.chanceOutcomes()).isEmpty();
    assertRefused(() -> drawn.resolve("0"), "no chance node");
    assertRefused(() -> drawn.informationKey(2), "from 0 to 1, not 2");
  }

  @Test
  void aKeyHidesAnothersDieAndRecallsWhatAnObservationForgets() {
    Node one = after("0 0 draw-1 0 stand draw-1 1");
    Node other = after("0 0 draw-1 1 stand draw-1 0");
    assertThat(one.informationKey(1)).isEqualTo(other.informationKey(1));
    assertThat(one.state().view(0).observation()).isEqualTo(other.state().view(0).observation());
    assertThat(one.informationKey(0))
        .isNotEqualTo(other.informationKey(0))
        .startsWith(after("0 0").informationKey(0));
    assertThat(
            one.informationKey(0)
                .lines()
                .skip(1)
                .map(line -> line.startsWith("draw-1: ") || line.startsWith("stand: ")))
        .as("a seat recalls its own moves")
        .containsExactly(true, false, true);
  }

  @Test
  void aMatchHasTheKeysOfTheSamePathThroughTheTree() {
    Match<?> match =
        Match.start(GAME, "totals=2,1 drawn=0,0 stood=0,0 next=0", Chance.seeded(1))
            .play(0, "draw-1");
    int roll = Pontoon.total(match.state().simulator(), 0) - 3;
    assertThat(Node.of(match).informationKey(0))
        .isEqualTo(after("1 0 draw-1 " + roll).informationKey(0));
    assertThat(Node.of(match.forfeit(0)).rewards()).containsExactly(-1, 1);
  }
}
