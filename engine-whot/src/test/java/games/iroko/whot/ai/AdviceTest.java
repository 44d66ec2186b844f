package games.iroko.whot.ai;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.coach.Analysis;
import games.iroko.core.coach.Review;
import games.iroko.core.coach.Verdict;
import games.iroko.core.internal.Rewards;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Data;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdviceTest {
  private static Match<WhotView> at(String rules, String position) {
    return Match.start(Whot.game("whot " + rules), position, Chance.seeded(1));
  }

  private static Decision ask(String player, Match<?> match, long seed) {
    return match.ask(Player.named(match.state().game(), player).newAgent(), seed);
  }

  /** A game in which seat 0 only draws. */
  private static Match<WhotView> drawing(String rules, String other, long seed) {
    Match<WhotView> match = Match.start(Whot.game("whot " + rules), Chance.seeded(seed));
    while (!match.state().isOver()) {
      match = match.play(match.state().turn() == 0 ? WhotMove.DRAW : ask(other, match, 1).move());
    }
    return match;
  }

  @ParameterizedTest
  @ValueSource(strings = {"reshuffles=0", "reshuffles=0 finish=plain"})
  void aDrawThatEndsTheGameByCountIsACertainLoss(String rules) {
    Match<WhotView> match =
        at(
            rules + " shapes=2 whots=0",
            "hands=circle-10,circle-11,circle-12,circle-13,triangle-10,triangle-11,triangle-12/triangle-3"
                + " top=circle-4 pile=circle-1,circle-2,circle-3,circle-5,circle-7,circle-8,circle-14,"
                + "triangle-1,triangle-2,triangle-4,triangle-5,triangle-7,triangle-8,triangle-14");
    Verdict last = Review.of(match.play(WhotMove.DRAW), 0, 100_000, 6).moves().get(0);
    assertThat(last.analysis().scale().figure(last.played())).hasToString("exactly 0%");
  }

  @Test
  void aCertainLossWithALargeHandIsExactAndLosesTheGame() {
    Match<?> match =
        Match.fromRecord(
            """
            [Rules "whot"][Seed "2"]
            draw triangle-7 draw triangle-13 draw square-13 draw square-7 draw square-11
            draw draw draw draw draw draw draw draw draw draw draw square-3 draw star-3 draw
            star-1 draw draw draw draw draw draw draw draw draw draw draw draw draw draw
            star-2 draw square-2 draw draw draw square-1 draw draw draw draw square-5 draw
            draw draw square-3 draw circle-3 draw circle-8 triangle-8 triangle-14 triangle-3
            draw draw draw draw draw triangle-14 cross-14 draw draw draw draw""");
    List<Verdict> moves = Review.of(match, 0, 200_000, 30).moves();
    Verdict last = moves.get(moves.size() - 1);
    assertThat(last.analysis().scale().figure(last.played())).hasToString("exactly 0%");
    assertThat(last.grade()).isEqualTo(Verdict.Grade.LOSING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whots=0 highest=5 hand=3",
        "players=3 highest=4 hand=3 reshuffles=0 finish=plain",
        "whots=1 highest=8 hand=3 double-decking=on last-card=on reshuffles=1"
      })
  void whatIsCalledCertainHoldsForEverySample(String rules) {
    Whot game = Whot.game("whot " + rules);
    Dice dice = Dice.seeded(1);
    int certain = 0;
    for (int seed = 0; seed < 60; seed++) {
      WhotSimulator board = game.start(Chance.seeded(seed)).simulator();
      for (; !board.isOver(); board.apply(Bits.random(board.legal(), dice))) {
        int action = Bits.random(board.legal(), dice);
        OptionalDouble chance = new Sure(game).chance(board, action);
        int seat = board.turn();
        for (int again = 0; again < 10 && chance.isPresent(); again++, certain++) {
          View view = game.parsePosition(board.toString(), Chance.seeded(0)).view(seat);
          WhotSimulator sample = Sure.after((WhotSimulator) view.sample(dice).simulator(), action);
          while (!sample.isOver()) {
            assertThat(sample.turn()).isEqualTo(seat);
            sample.apply(new Sure(game).runOut(sample, sample.legal()));
          }
          assertThat(Rewards.share(sample, seat)).as("%s", board).isEqualTo(chance.getAsDouble());
        }
      }
    }
    assertThat(certain).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({
    "standard, last-in-hand",
    "finish=plain, cannot-go-out",
    "with=check-up, cannot-go-out"
  })
  void onlyACardThatGoesOutIsCalledTheLast(String rules, String code) {
    Decision hint = Analysis.of(at(rules, "hands=circle-2/cross-3 top=circle-7"), 2000);
    assertThat(hint.candidates().get(0).reasons()).map(Message::code).containsExactly(code);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aLowLevelNeverDrawsOrPassesWithACardToPlay(int level) {
    for (int seed = 0; seed < 20; seed++) {
      Match<WhotView> match =
          Match.start(
              Whot.game("whot players=3 after-draw=play double-decking=on"), Chance.seeded(seed));
      while (!match.state().isOver()) {
        Move move = ask("ladder:level=" + level, match, seed).move();
        assertThat(move.id() < WhotMove.DRAW.id())
            .isEqualTo(match.state().legalMoves().get(0).id() < WhotMove.DRAW.id());
        match = match.play(move);
      }
      Match<WhotView> run = at("", "hands=circle-3,circle-8/cross-3 top=circle-7");
      assertThat(ask("ladder:level=" + level, run, seed).move()).hasToString("circle-8");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "standard, 0.75, 168",
    "players=4, 0.25, 1400",
    "players=3 defence=mix finish=plain whots=4, 0.34, 840"
  })
  void learnedBeatsStrong(String rules, double least, int games) {
    Whot game = Whot.game("whot " + rules);
    List<Player<View>> players =
        List.of(Player.named(game, "learned"), Player.named(game, "strong"));
    assertThat(Arena.play(game, players, Run.of(games, 1)).rows().get(0).score().low())
        .isGreaterThan(least);
  }

  @ParameterizedTest
  @ValueSource(strings = {"players=2", "players=3 mode=knock-out"})
  void anAgentThatIsKeptDecidesAsANewOneDoes(String rules) {
    Whot game = Whot.game("whot " + rules);
    List<Agent<View>> kept =
        Data.bySeat(game.seats(), seat -> Player.named(game, "learned").newAgent());
    Match<WhotView> match = Match.start(game, Chance.seeded(1));
    while (!match.state().isOver()) {
      Decision decision = match.ask(kept.get(match.state().turn()), 1);
      assertThat(decision).hasToString(ask("learned", match, 1).toString());
      match = match.play(decision.move());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"highest=8", "quick", "players=5", "pick-two=7", "players=4 with=teams"})
  void underRulesThatItDoesNotKnowLearnedPlaysAsStrong(String rules) {
    Match<WhotView> match = Match.start(Whot.game("whot " + rules), Chance.seeded(3));
    while (!match.state().isOver()) {
      Move move = ask("strong", match, 1).move();
      assertThat(ask("learned", match, 1).move()).isEqualTo(move);
      match = match.play(move);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"learned", "coach:positions=5000"})
  void aDrawByChoiceSaysWhy(String player) {
    List<Decision> draws = new ArrayList<>();
    for (int seed = 0; draws.size() < 3; seed++) {
      Match<WhotView> match = Match.start(Whot.game("whot"), Chance.seeded(seed));
      Decision decision = ask(player, match, 1);
      if (decision.move().equals(WhotMove.DRAW) && match.state().legalMoves().size() > 1) {
        draws.add(decision);
      }
    }
    assertThat(draws)
        .allMatch(
            each ->
                each.why().toString().startsWith("Drawing looked better than playing: it keeps"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"players=2", "players=4"})
  void aReviewNamesTheHabitOfOneWhoOnlyDraws(String rules) {
    List<Review> reviews =
        Data.bySeat(8, seed -> Review.of(drawing(rules, "medium", seed), 0, 200_000, 15));
    assertThat(reviews)
        .filteredOn(
            review ->
                review.habits().stream().anyMatch(habit -> habit.code().equals("needless-draws")))
        .hasSizeGreaterThanOrEqualTo(7)
        .allMatch(review -> review.summary().toString().contains("costly habit"));
    assertThat(reviews.stream().flatMap(review -> review.moves().stream()))
        .filteredOn(move -> move.grade() == Verdict.Grade.FINE)
        .isNotEmpty()
        .allMatch(move -> move.loss() == 0 && move.gap() > 0 && move.error() > 0)
        .noneMatch(move -> move.advised().move().equals(move.best().move()));
  }
}
