package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Rating;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Standings;
import games.iroko.core.learn.Environment;
import games.iroko.core.learn.Node;
import games.iroko.core.learn.Scenario;
import games.iroko.core.record.Match;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the lab needs of Whyo and Whot themselves. The lab's own tests use small games. */
class RealGamesInTheLabTest {
  private static int randomAction(boolean[] mask, Dice dice) {
    int[] legal = IntStream.range(0, mask.length).filter(id -> mask[id]).toArray();
    return legal[dice.below(legal.length)];
  }

  private static Node at(String rules, String position) {
    return Node.of(Match.start(Games.parse(rules), position, Chance.seeded(1)));
  }

  private static Node draw(Node node) {
    return node.play(node.state().game().parseMove("draw"));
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

  /** Each run is 83 deals drawn from 4,000, whose ratings are the truth. */
  @Test
  void everyRatingOfAWhotFieldIsHeldAbout95TimesIn100() {
    Game<?> game = Games.parse("whot");
    List<Player<View>> players =
        Stream.of("random", "easy", "medium", "hard")
            .map(name -> Player.named(game, name))
            .toList();
    List<Standings> deals =
        Run.of(48_000, 1).withThreads(1).split(4000, 12).stream()
            .map(deal -> Arena.play(game, players, deal))
            .toList();
    List<Standings.Row> truth = deals.stream().reduce(Standings::plus).orElseThrow().rows();
    Random random = new Random(1);
    int[] held = new int[4];
    for (int run = 0; run < 1500; run++) {
      List<Standings.Row> rows =
          random
              .ints(0, deals.size())
              .distinct()
              .limit(83)
              .mapToObj(deals::get)
              .reduce(Standings::plus)
              .orElseThrow()
              .rows();
      for (int player = 0; player < 4; player++) {
        Rating rating = rows.get(player).rating();
        double value = truth.get(player).rating().value();
        held[player] += rating.low() <= value && value <= rating.high() ? 1 : 0;
      }
    }
    assertThat(Arrays.stream(held))
        .allSatisfy(runs -> assertThat(runs / 15.0).isBetween(93.0, 97.0));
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
        environment.step(randomAction(environment.actionMask(), dice));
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

  @Test
  void whyoNeedsNineRandomMovesForEachDealToHaveAnOpeningOfItsOwn() {
    assertThat(Arena.openings(Games.parse("whyo"))).isEqualTo(9);
  }
}
