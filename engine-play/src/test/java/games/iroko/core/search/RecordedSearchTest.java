package games.iroko.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Fields;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A budget in positions gives the same decision on any machine. These were recorded, so a change
 * that is meant to alter a search must record them again. {@link SearchTest} shows what is right.
 */
class RecordedSearchTest {
  private static int lead(Simulator game, int seat) {
    return 10 * (game.score(seat) - game.score(1 - seat))
        + (1 - 2 * seat) * Chance.pick(game.hash(), 8);
  }

  private static Agent<View> search(String name, Game<?> game, Budget budget) {
    AlphaBeta plain = AlphaBeta.of(budget, RecordedSearchTest::lead);
    MonteCarlo sampling = MonteCarlo.of(budget);
    return switch (name) {
      case "plain" -> plain;
      case "margin" -> plain.forMargin();
      case "every" -> plain::scoreEveryMove;
      case "selective" -> plain.selective(6);
      case "oracle" ->
          plain.withOracle(
              (board, seat) ->
                  Chance.pick(board.hash(), 3) == 0 ? lead(board, seat) : AlphaBeta.Oracle.UNKNOWN);
      case "sampling" -> sampling;
      case "policy" -> sampling.withPolicy((board, action) -> action % 3).withBranchingAfter(5);
      case "goal" -> sampling.withGoal(new FirstRound());
      default -> Player.named(game, name).newAgent();
    };
  }

  private static String rounded(double number) {
    return BigDecimal.valueOf(Math.round(1000 * number), 3).stripTrailingZeros().toPlainString();
  }

  private static final class FirstRound implements MonteCarlo.Goal {
    @Override
    public boolean isReached(Simulator game) {
      return game.round() > 1;
    }

    @Override
    public double chance(Simulator game, int seat) {
      return 0.5 + (game.score(seat) - game.score(1 - seat)) / 10.0;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      plain     | tracks length=7            | 99999 | [c, 7, [c, l, c, l, c, l, c], 3317, rating, looked-ahead, 1000013< 1000013< 1000013! 1000013< 1000013< 1000013<]
      plain     | tracks length=3 rounds=9   | 9000  | [c, 12, [c, l, c, l, c, l, c, l, c, l, c, l], 9000, rating, looked-ahead, -6< -6< 6~0 -6< -6< 2<]
      plain     | tracks length=40           | 30000 | [f, 8, [f, i, f, i, f, i, f, i], 30000, rating, looked-ahead, 4< 4< 4< 4< 4< 4~0]
      plain     | tracks                     | 2     | [b, 0, [b], 2, rating, top-score, 3~0 6~0]
      margin    | tracks length=7            | 99999 | [c, 7, [c, l, c, l, c, l, c], 3321, rating, looked-ahead, 13< 13< 13! 13< 13< 13<]
      every     | tracks length=3 rounds=3   | 99999 | [c, 9, [c, l, c, l, c, l, c, l, c], 4719, rating, proven-best, 2! 2! 15! 2! 2! 13!]
      selective | tracks length=9            | 99999 | [f, 9, [f, i, f, i, f, i, f, i, f], 5639, rating, looked-ahead, 14< 1000013< 1000010< 1000013< 1000013< 1000013~0]
      selective | tracks length=3 rounds=9   | 9000  | [c, 15, [c, l, c, l, c, l, c, l, c, l, c, l, c, l, c], 9000, rating, looked-ahead, 10< 10< 13~0 10< 10< 10<]
      oracle    | tracks length=9            | 99999 | [c, 9, [c], 374, rating, looked-ahead, -10< 2< 12! 2! 2< 12<]
      oracle    | tracks length=40           | 200   | [c, 6, [c], 200, rating, looked-ahead, -10< 2< 12! 2! 2< 12<]
      sampling  | tracks                     | 20000 | [f, 0, [], 20000, chance, played-out, 0.418~0.026 0.399~0.041 0.701~0.017 0.426~0.043 0.507~0.044 0.706~0.017]
      sampling  | pontoon seats=3            | 3000  | [draw-2, 0, [], 3000, chance, played-out, 0.362~0.031 0.411~0.031 0.238~0.045]
      sampling  | tracks                     | 9     | [f, 0, [], 9, unscored, random, 0~0.5 0~0.5 0~0.5 0~0.5 0~0.5 0~0.5]
      sampling  | pebbles heap=1             | 9     | [take-1, 0, [], 0, unscored, forced, 0~0]
      policy    | tracks                     | 20000 | [f, 0, [], 20000, chance, played-out, 0.283~0.021 0.308~0.032 0.555~0.016 0.313~0.032 0.308~0.032 0.583~0.016]
      policy    | tracks                     | 300   | [c, 0, [], 300, chance, played-out, 0.473~0.102 0.465~0.122 0.5~0.102 0.471~0.25 0.471~0.25 0.471~0.25]
      policy    | tracks                     | 9     | [c, 0, [], 9, unscored, usual, 0~0.5 0~0.5 0~0.5 0~0.5 0~0.5 0~0.5]
      goal      | tracks length=4 rounds=2   | 3000  | [c, 0, [], 3000, chance, played-out, 0.416~0.021 0.433~0.02 0.564~0.006 0.431~0.021 0.453~0.009 0.562~0.006]
      coach:positions=4000  | tracks length=40 | 1   | [c, 6, [c, l, c, l, c, l], 4000, lead, looked-ahead, -1~1 -1~1 0~1 -1~1 -1~1 0~1]
      expert:positions=4000 | tracks length=5 | 1    | [c, 5, [c, l, c, l, c], 477, lead, looked-ahead, 1< 1< 1! 1< 1< 1<]
      expert:positions=900  | pontoon        | 1     | [draw-2, 0, [], 900, playouts-won, played-out, 0.456~0.048 0.599~0.046 0.374~0.074]
      ladder:level=6        | tracks         | 1     | [c, 7, [c, l, c, l, c, l, c], 3000, lead, looked-ahead, 1< 1< 1~0 1< 1< 1<]
      """)
  void aSearchDecidesAsItWasRecorded(String name, String rules, int positions, String recorded) {
    Game<?> game = Games.parse(rules);
    Decision decision =
        Match.start(game, Chance.seeded(1)).ask(search(name, game, Budget.positions(positions)), 1);
    String scores =
        decision.candidates().stream()
            .map(
                each ->
                    rounded(each.score())
                        + switch (each.certainty()) {
                          case EXACT -> "!";
                          case ESTIMATE -> "~" + rounded(each.error());
                          default -> "<";
                        })
            .collect(Collectors.joining(" "));
    assertThat(
            List.of(
                decision.move(),
                decision.depth(),
                decision.line(),
                decision.positionsExamined(),
                decision.scale().label().code(),
                decision.why().code(),
                scores))
        .hasToString(recorded);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 1, 1, 800",
    "positions=100, 1, 8, 12",
    "positions=100, 7, 8, 88",
    "positions=90 millis=86400000, 1, 2, 45"
  })
  void aBudgetIsReadAndShared(String options, int parts, int whole, int spent) {
    Budget budget = Budget.read(Fields.parse(options, "an option"), 800).share(parts, whole);
    assertThat(
            Match.start(Games.parse("tracks"), Chance.seeded(1))
                .ask(MonteCarlo.of(budget), 1)
                .positionsExamined())
        .isEqualTo(spent);
  }
}
