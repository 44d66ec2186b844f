package games.iroko.core.agent;

import static games.iroko.pebbles.Values.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.agent.Decision.Candidate;
import games.iroko.core.agent.Decision.Certainty;
import games.iroko.core.internal.MoveDice;
import games.iroko.core.internal.Reflex;
import games.iroko.core.internal.Trusted;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a decision says of itself. */
class DecisionTest {
  private static final Game<?> GAME = Games.parse("pebbles");
  private static final List<? extends Move> MOVES = GAME.moves();
  private static final Decision TWO = Decision.of(MOVES.get(1));

  private static Decision scored(UnaryOperator<Candidate> change, double... scores) {
    return TWO.withCandidates(
        IntStream.range(0, scores.length)
            .mapToObj(id -> change.apply(Candidate.of(MOVES.get(id), scores[id])))
            .toList());
  }

  private static Decision scored(double... scores) {
    return scored(each -> each, scores);
  }

  private static Scale scale(String unit) {
    return Map.of("none", Scale.NONE, "points", Scale.RATING, "chance", Scale.CHANCE)
        .getOrDefault(unit, Scale.lead(unit));
  }

  @Test
  void whyFollowsFromTheFigures() {
    List<Message> reasons = List.of(Message.of("takes", "takes 2"));
    assertThat(
            Stream.of(
                TWO,
                scored(1, 0),
                scored(0, 1).withScale(Scale.NONE),
                scored(0, 1).atRandom(),
                scored(0, 1).forced(),
                scored(each -> each.withVisits(1, 0), 0, 1),
                scored(0, 1).withLine(1, List.of()),
                scored(each -> each.withCertainty(Certainty.EXACT), 0, 1).withLine(1, List.of()),
                scored(each -> each.withReasons(reasons), 0, 1),
                scored(1, 1, 0)))
        .map(decision -> decision.why().code() + ": " + decision.why())
        .containsExactly(
            "no-reason: The machine gave no reason.",
            "no-reason: The machine gave no reason.",
            "no-reason: The machine gave no reason.",
            "random: It was chosen at random.",
            "forced: It was the only move.",
            "played-out: No move had better chances in the games that were played out from here.",
            "looked-ahead: A search of the moves ahead found none that turns out better.",
            "proven-best: It is proven that no move is better.",
            "top-score: It has the best score (takes 2).",
            "equal-top-score: It is one of 2 moves with the best score.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1       | 0 | Examined 1 position.
      999     | 1 | Examined 999 positions, looking up to 1 move ahead.
      1234567 | 2 | Examined 1,234,567 positions, looking up to 2 moves ahead.
      """)
  void effortIsCountedInWords(long positions, int depth, String sentence) {
    assertThat(TWO.withPositionsExamined(positions).withLine(depth, List.of()).effort())
        .hasToString(sentence);
  }

  @ParameterizedTest
  @CsvSource({
    "none,   3,      ESTIMATE, '',            '3 '",
    "points, -1.2504, ESTIMATE, -1.25,        -1.3 points",
    "points, 1e15,   EXACT,    exactly 1000000000000000, 1000000000000000 points",
    "points, 1e16,   ESTIMATE, 1.0E16,        1.0E16 points",
    "points, NaN,    ESTIMATE, NaN,           NaN points",
    "seeds,  3.46,   ESTIMATE, about +3.5,    3.5 seeds",
    "seeds,  0.04,   AT_MOST,  no better,     0 seeds",
    "seeds,  0.06,   AT_MOST,  no better,     0.1 seeds",
    "seeds,  -0.04,  AT_LEAST, at least 0,    0 seeds",
    "chance, 0.536,  ESTIMATE, about 54%,     54 chances in 100"
  })
  void aScoreIsSaidOnItsScale(
      String unit, double score, Certainty certainty, String figure, String amount) {
    assertThat(scale(unit).figure(Candidate.of(MOVES.get(0), score).withCertainty(certainty)))
        .hasToString(figure);
    assertThat(scale(unit).amount(score)).isEqualTo(amount);
    assertThat(scale(unit)).hasToString(unit);
  }

  @Test
  void dataRanksTheCandidatesWithTheChosenOneFirstAmongEquals() {
    Decision decision =
        scored(
                each ->
                    each.withCertainty(each.score() < 1 ? Certainty.AT_MOST : Certainty.AT_LEAST),
                1,
                1,
                0)
            .withLine(2, MOVES.subList(1, 3));
    assertThat(decision.ranked()).hasToString("[take-2>=1.0, take-1>=1.0, take-3<=0.0]");
    assertThat(decision.data())
        .contains(
            entry("move", "take-2"),
            entry("line", List.of("take-2", "take-3")),
            entry("depth", 2),
            entry("random", false),
            entry("lapse", false));
    assertThat(decision.data().get("candidates").toString())
        .containsSubsequence(
            "upperBound=false",
            "rank=2",
            "upperBound=false",
            "rank=1",
            "upperBound=true",
            "rank=3");
    assertRefused(() -> decision.candidates().get(0).withError(-1), "0 or more");
  }

  private static Decision ask(Player<View> player, String rules, long seed) {
    return Match.start(Games.parse(rules), Chance.seeded(0)).ask(player.newAgent(), seed);
  }

  /** Takes as many as it can, of those moves that it weighs. */
  private record Greedy(long weighed) implements Policy, Trusted {
    @Override
    public int score(Simulator game, int action) {
      return action;
    }

    @Override
    public long candidates(Simulator game) {
      return weighed & Policy.super.candidates(game);
    }

    @Override
    public int fallback(Simulator game) {
      return 1 + Policy.super.fallback(game);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      10 | 100 | 7 | top-score | take-3 of [take-1=0.0, take-2=1.0, take-3=2.0], 3 positions
      10 | 100 | 2 | top-score | take-2 of [take-2=1.0], 1 positions
      10 | 0   | 4 | random    | take-3 of [take-3=2.0], 1 positions
      10 | 0   | 0 | habit     | take-2 of [take-1=0.0, take-2=0.0, take-3=0.0], 0 positions
      1  | 100 | 7 | forced    | take-1 of [take-1=0.0], 1 positions
      """)
  void aPolicySaysHowItChose(int heap, int best, long weighed, String why, String decision) {
    Decision made =
        ask(Player.ofPolicy("greedy", best, () -> new Greedy(weighed)), "pebbles heap=" + heap, 1);
    assertThat(made).hasToString(decision);
    assertThat(made.why().code()).isEqualTo(why);
  }

  @Test
  void anAgentThatIsAskedOnTheSimulatorMakesTheSameMoves() {
    Simulator board = GAME.start(Chance.seeded(0)).simulator();
    for (Player<View> player :
        List.of(
            Player.random(),
            Player.random("own"),
            Player.ofPolicy("half", 50, () -> new Greedy(6)))) {
      assertThat(player.newAgent().answersAtOnce()).isTrue();
      Reflex reflex = (Reflex) player.newAgent();
      for (int seed = 0; seed < 30; seed++) {
        Decision asked = ask(player, "pebbles", seed);
        assertThat(reflex.choose(board, new MoveDice(seed))).isEqualTo(asked.move().id());
        assertThat(reflex.positions(board)).isEqualTo(asked.positionsExamined());
      }
    }
    assertThat(Player.named(GAME, "expert").newAgent().answersAtOnce()).isFalse();
  }

  @Test
  void randomMakesThePublishedPickOrElseDrawsOnTheTurnsDice() {
    View view = GAME.start(Chance.seeded(0)).view(0);
    Agent<View> random = Player.random().newAgent();
    for (int move = 0; move < 20; move++) {
      assertThat(random.decide(Turn.seeded(view, List.of(), 5, move)).move().id())
          .isEqualTo(Chance.pick(Chance.mix(~5L, move), 3));
      assertThat(random.decide(Turn.of(view, List.of(), Dice.seeded(move))).move().id())
          .isEqualTo(Dice.seeded(move).below(3));
      MoveDice dice = new MoveDice(5).atMove(move);
      Dice own = Turn.seeded(view, List.of(), 5, move).dice();
      assertThat(List.of(own.below(999), own.below(999)))
          .containsExactly(dice.below(999), dice.below(999));
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 0", "10, 1", "10, 30", "10, 100", "1, 100"})
  void aPlayerLapsesOrStraysWhenItsDiceSaySo(int heap, int percent) {
    Player<View> greedy = Player.named(GAME, "greedy");
    View view = Games.parse("pebbles heap=" + heap).start(Chance.seeded(0)).view(0);
    Agent<View> lapsing = greedy.withLapses("lapsing", percent, Player.random()).newAgent();
    Agent<View> straying = Player.named(GAME, "greedy:best=" + percent).newAgent();
    for (int roll : List.of(0, 1, 29, 30, 99)) {
      Turn<View> turn = Turn.of(view, List.of(), bound -> Math.min(roll, bound - 1));
      assertThat(turn.ask(lapsing).isLapse()).isEqualTo(heap > 1 && roll < percent);
      assertThat(turn.ask(straying).isRandom()).isEqualTo(roll >= percent);
    }
  }

  @Test
  void anAnswerIsHeldToTheRules() {
    Turn<View> turn =
        Turn.of(
            Games.parse("pebbles heap=1").start(Chance.seeded(0)).view(0),
            List.of(),
            Dice.seeded(0));
    assertThatThrownBy(() -> turn.ask(asked -> TWO))
        .isInstanceOf(IllegalMoveException.class)
        .hasMessageContaining("take-2");
    assertThatThrownBy(() -> turn.checked(Decision.of(() -> 0)))
        .isInstanceOf(IllegalMoveException.class);
    for (int action : List.of(-1, 3)) {
      Policy wild =
          new Policy() {
            @Override
            public int score(Simulator game, int id) {
              return 0;
            }

            @Override
            public int best(Simulator game) {
              return action;
            }
          };
      assertRefused(
          () -> turn.ask(Player.ofPolicy("wild", 100, () -> wild).newAgent()), "action " + action);
    }
  }

  @Test
  void aPlayerKeepsItsAgentAndItsPreparationsUnderAnotherName() {
    BatchAgent<View> agent = turns -> List.of(TWO);
    Player<View> player =
        Player.ofBatch("net", agent)
            .withPreparation(readiness -> readiness.progress("Loading", 1))
            .withName("renamed");
    List<String> heard = new ArrayList<>();
    player.getReady((step, share) -> heard.add(step));
    assertThat(heard).containsExactly("Loading");
    assertThat(player.name()).isEqualTo("renamed");
    assertThat(player.batchAgent()).contains(agent);
    assertThat(player.origin()).isEqualTo(agent.getClass());
    assertThat(ask(player, "pebbles", 1)).isSameAs(TWO);
    assertRefused(
        () -> player.getReady((step, share) -> Games.parse("chess")),
        "renamed cannot get ready: 'chess' is not");
    assertRefused(
        () -> player.getReady((step, share) -> Integer.parseInt("x")),
        "ready: java.lang.NumberFormatException");
  }
}
