package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.learn.Environment;
import games.iroko.core.learn.Node;
import games.iroko.core.record.Match;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chance outcomes and information keys on the real games. */
class GameTreeTest {
  private static Node at(String rules, String position) {
    return Node.of(Match.start(Games.parse(rules), position, Chance.seeded(1)));
  }

  private static Node draw(Node node) {
    return node.play(node.state().game().parseMove("draw"));
  }

  private static double randomValue(Node node) {
    if (node.turn() == Node.CHANCE) {
      return node.chanceOutcomes().entrySet().stream()
          .mapToDouble(outcome -> outcome.getValue() * randomValue(node.resolve(outcome.getKey())))
          .sum();
    }
    return node.state().legalMoves().stream()
        .mapToDouble(move -> randomValue(node.play(move)))
        .average()
        .orElse(node.rewards()[0]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whot shapes=1 highest=4 whots=2 hand=1 reshuffles=1 opening=plain",
        "whot players=4 shapes=1 highest=5 whots=2 hand=1 reshuffles=0"
      })
  void theTreesOddsAgreeWithSeededGames(String rules) {
    Game<?> game = Games.parse(rules);
    Environment environment = Environment.of(game, 1);
    Dice dice = Dice.seeded(2);
    int games = 40_000;
    double total = 0;
    for (int played = 0; played < games; played++, environment.reset()) {
      while (!environment.terminated()) {
        boolean[] mask = environment.actionMask();
        int[] legal = IntStream.range(0, mask.length).filter(id -> mask[id]).toArray();
        environment.step(legal[dice.below(legal.length)]);
      }
      total += environment.rewards()[0];
    }
    assertThat(randomValue(Node.of(game))).isCloseTo(total / games, within(3 / Math.sqrt(games)));
  }

  @Test
  void aDebtIsDrawnCardByCardAcrossAReshuffle() {
    Node owing =
        draw(
            at(
                "whot shapes=1 highest=4 whots=2 hand=1",
                "hands=circle-1/circle-3 top=circle-2 pile=whot,whot debt=2"));
    assertThat(owing.chanceOutcomes()).containsExactly(entry("circle-4", 1.0));
    assertThatThrownBy(owing::state).hasMessageContaining("chance node");
    assertThatThrownBy(() -> owing.resolve("whot")).hasMessageContaining("circle-4");
    assertThat(owing.resolve("circle-4").chanceOutcomes()).containsExactly(entry("whot", 1.0));
    assertThat(owing.resolve("circle-4").resolve("whot").state().toString())
        .contains("circle-1,circle-4,whot/circle-3");
  }

  @Test
  void aScriptedCardIsNoChance() {
    Node drawn = draw(at("whot", "hands=circle-1/circle-3 top=star-7 next=cross-3"));
    assertThat(drawn.state().toString()).contains("circle-1,cross-3/");
    assertThat(draw(drawn).chanceOutcomes()).hasSize(46).contains(entry("whot", 5.0 / 50));
  }

  @Test
  void aKeyHidesAnothersCardAndRecallsWhatAnObservationForgets() {
    Node start = at("whot", "hands=circle-1/circle-3 top=star-7");
    Node one = draw(start).resolve("cross-3");
    Node other = draw(start).resolve("cross-7");
    assertThat(one.informationKey(1)).isEqualTo(other.informationKey(1));
    one = draw(draw(one).resolve("star-1")).resolve("cross-7");
    other = draw(draw(other).resolve("star-1")).resolve("cross-3");
    assertThat(one.state().view(0).observation()).isEqualTo(other.state().view(0).observation());
    assertThat(one.informationKey(0))
        .isNotEqualTo(other.informationKey(0))
        .startsWith(start.informationKey(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"whyo", "whot players=4 mode=knock-out hand=2 shapes=2 reshuffles=0"})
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

  @Test
  void aMatchHasTheKeysOfTheSamePathThroughTheTree() {
    Match<?> match =
        Match.start(
            Games.parse("whot"),
            "hands=circle-1/circle-3 top=star-7 next=cross-3",
            Chance.seeded(1));
    Node walked = draw(at("whot", "hands=circle-1/circle-3 top=star-7")).resolve("cross-3");
    assertThat(Node.of(match.play(0, "draw")).informationKey(0).lines().skip(1))
        .containsExactlyElementsOf(walked.informationKey(0).lines().skip(1).toList());
    assertThat(Node.of(match.forfeit(0)).rewards()).containsExactly(-1, 1);
  }
}
