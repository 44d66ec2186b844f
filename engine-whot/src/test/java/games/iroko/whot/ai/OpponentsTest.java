package games.iroko.whot.ai;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.Allocation;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotRules;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotState;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpponentsTest {
  private static Decision ask(String player, Match<?> match) {
    return match.ask(Player.named(match.state().game(), player).newAgent(), 1);
  }

  private static Match<WhotView> at(String rules, String position) {
    return Match.start(Whot.game("whot " + rules), position, Chance.seeded(1));
  }

  private static List<Standings.Row> arena(String rules, int games, String... players) {
    Whot game = Whot.game("whot " + rules);
    return Arena.play(
            game,
            Stream.of(players).map(name -> Player.named(game, name)).toList(),
            Run.of(games, 1))
        .rows();
  }

  @ParameterizedTest
  @EnumSource(WhotRules.Mode.class)
  void strongBeatsEasyAndHardAtEveryTable(WhotRules.Mode mode) {
    for (int seats : List.of(2, 3, 4, 6)) {
      List<Standings.Row> rows =
          arena("players=" + seats + " mode=" + Text.word(mode), 1440, "strong", "hard", "easy");
      assertThat(rows.get(0).score().low())
          .isGreaterThan(rows.get(1).score().high())
          .isGreaterThan(rows.get(2).score().high());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reverse=7",
        "also-reverses=picks",
        "also-reverses=whot",
        "hold-on-effect=free",
        "hold-on-effect=skip",
        "pick-three-defence=none"
      })
  void strongBeatsHardAtFourSeatsUnderEachOptionOfFormatThree(String option) {
    List<Standings.Row> rows = arena("players=4 " + option, 2800, "strong", "hard");
    assertThat(rows.get(0).score().low()).isGreaterThan(rows.get(1).score().high());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 5})
  void aLevelBeatsTheOneTwoBelow(int level) {
    for (int seats : List.of(2, 4)) {
      List<Standings.Row> rows =
          arena(
              "quick players=" + seats,
              600,
              "ladder:level=" + (level + 2),
              "ladder:level=" + level);
      assertThat(rows.get(0).score().low()).isGreaterThan(rows.get(1).score().high());
    }
    assertRefused(() -> Player.named(Whot.game("whot"), "ladder:level=11"), "level", "1 to 10");
  }

  @ParameterizedTest
  @CsvSource({"players=3, learned", "players=3 reverse=7, strong"})
  void withoutEvidenceExpertPlaysAsItsPolicyDoes(String rules, String policy) {
    Match<?> match = Match.start(Whot.game("whot " + rules), Chance.seeded(4));
    while (!match.state().isOver() && match.length() < 60) {
      Move usual = ask(policy, match).move();
      for (int positions : List.of(1, 30, 100)) {
        Decision decision = ask("expert:positions=" + positions, match);
        assertThat(decision.move()).isEqualTo(usual);
        assertThat(decision.candidates())
            .hasSameSizeAs(match.state().legalMoves())
            .allMatch(each -> each.score() >= 0 && each.score() <= 1);
      }
      match = match.play(usual);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whot",
        "whot players=4 mode=knock-out",
        "whot players=3 mode=play-on with=check-up"
      })
  void aRunsQuickRecordIsThatOfItsMatch(String rules) {
    Whot game = Whot.game(rules);
    List<String> records = new ArrayList<>();
    Simulation.play(
        game,
        List.of(Player.named(game, "easy")),
        Run.of(20, 1),
        played -> {
          records.add(played.toRecord());
          assertThat(played.toRecord()).isEqualTo(played.match().toRecord());
        });
    assertThat(records).hasSize(20).doesNotHaveDuplicates();
  }

  @Test
  void aSearchThatIsCutOffAtOnceHasNoNaN() {
    Match<WhotView> match =
        at("", "hands=circle-1,circle-3,circle-4,star-7,whot/cross-3 top=circle-7");
    Agent<View> expert = Player.named(match.state().game(), "expert:millis=1").newAgent();
    Turn<WhotView> turn =
        Turn.of(match.view(0), List.of(), Dice.seeded(1)).cancelledWhen(() -> true);
    assertThat(expert.decide(turn).candidates())
        .hasSize(10)
        .allMatch(each -> Double.isFinite(each.score() + each.error()));
    assertThat(Allocation.bytesOf(() -> expert.decide(turn)))
        .as("memory is a ceiling")
        .isLessThan(1 << 20);
  }

  @Test
  void stakesAreTheNextPlaceSurvivalOrRoomBelowTheTarget() {
    String position = "hands=circle-3/star-7/cross-10 top=circle-7";
    assertThat(chancesAfterGoingOut("play-on", position)).containsExactly(1.0, 0.0, 0.0);
    assertThat(chancesAfterGoingOut("knock-out", position)).containsExactly(0.5, 0.0, 0.5);
    assertThat(
            chancesAfterGoingOut("play-on", "hands=circle-3/-/cross-10 top=circle-7 places=-,1,-")
                .get(0))
        .isEqualTo(1);
    List<Double> points = chancesAfterGoingOut("points", position);
    assertThat(points.get(2)).isStrictlyBetween(points.get(1), points.get(0));
  }

  private static List<Double> chancesAfterGoingOut(String mode, String position) {
    WhotState state = (WhotState) at("players=3 mode=" + mode, position).state();
    WhotSimulator table = state.simulator();
    DealGoal stakes = new DealGoal(state.game().rules(), table);
    assertThat(stakes.isReached(table)).isFalse();
    table.apply(state.game().parseMove("circle-3").id());
    assertThat(stakes.isReached(table)).isTrue();
    return Data.bySeat(3, seat -> stakes.chance(table, seat));
  }

  @Test
  void eachCandidateHasAReason() {
    Match<WhotView> match = at("", "hands=circle-2,circle-3,star-7/cross-3 top=circle-7");
    assertThat(ask("hard", match).candidates())
        .map(each -> Text.join(", ", each.reasons()))
        .containsExactly(
            "30 for pick two, 5 for the shape, 30 for attacking a player who is nearly out",
            "5 for the shape",
            "nothing special");
    assertThat(Analysis.of(match).candidates())
        .map(each -> Text.join(", ", each.reasons()))
        .containsExactly(
            "pick two, sheds 2 points, keeps 1 card that matches it",
            "sheds 3 points, keeps 1 card that matches it",
            "sheds 14 points, keeps nothing that matches it",
            "takes a card, keeps circle-2, circle-3, star-7 until several cards can be played in a row");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          players=3 reverse=7           | circle-7 | top=circle-3        | turns the direction of play, sheds 7 points, keeps nothing
          players=2 reverse=7           | circle-7 | top=circle-3        | sheds 7 points, keeps nothing
          players=3 also-reverses=picks | circle-2 | top=circle-3        | pick two, turns the direction of play, sheds
          players=3 also-reverses=whot  | whot     | top=circle-3        | turns the direction of play, sheds 20
          players=3 hold-on-effect=skip | circle-1 | top=circle-3        | hold on, skips the next player, sheds
          players=2 hold-on-effect=skip | circle-1 | top=circle-3        | hold on, plays again, sheds
          players=3 hold-on-effect=free | circle-1 | top=circle-3        | hold on, plays again, sheds 1 point, lets any card follow
          players=3 pick-three-defence=cancel | cross-5 | top=circle-5 debt=3 | cancels a debt of 3, sheds
          players=3 pick-three-defence=cancel | cross-2 | top=circle-2 debt=2 | pick two, sheds
          """)
  void aReasonFollowsTheHouseRules(String rules, String card, String table, String reason) {
    String others = rules.contains("players=3") ? "/square-10/square-11 " : "/square-10 ";
    Match<WhotView> match = at(rules, "hands=" + card + ",star-4" + others + table);
    assertThat(Text.join(", ", ask("strong", match).candidates().get(0).reasons()))
        .startsWith(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "easy",
        "medium",
        "hard",
        "strong",
        "learned",
        "ladder:level=3",
        "ladder:level=8",
        "expert:positions=3000",
        "coach:positions=3000"
      })
  void theChosenMoveHasTheTopScoreUnlessTheDecisionSaysWhyNot(String player) {
    Match<?> match = Match.start(Whot.game("whot players=4 last-card=on"), Chance.seeded(2));
    while (!match.state().isOver() && match.length() < 150) {
      Decision decision = ask(player, match);
      if (!decision.isRandom() && !decision.isLapse()) {
        assertThat(decision.ranked().get(0).move()).isEqualTo(decision.move());
      }
      assertThat(decision.why().code()).isNotEqualTo("no-reason");
      match = match.play(decision.move());
    }
  }

  @Test
  void aReviewJudgesOnlyByWhatTheSeatCouldKnow() {
    List<Map<String, Object>> reviews = new ArrayList<>();
    for (String hidden : List.of("cross-3,whot", "star-1,star-2")) {
      Match<WhotView> match =
          Match.start(
              Whot.game("whot players=3"),
              "hands=circle-1,circle-3/" + hidden + "/square-5 top=circle-7",
              Chance.seeded(hidden.length()));
      reviews.add(Review.of(match.leave(2).play(0, "circle-3"), 0).data());
    }
    assertThat(reviews.get(0)).isEqualTo(reviews.get(1)).containsEntry("mattered", List.of(2));
  }
}
