package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.contract.RuleContract;
import games.iroko.core.Chance;
import games.iroko.core.Event;
import games.iroko.core.Message;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Analysis;
import games.iroko.core.record.Match;
import games.iroko.core.search.Soundness;
import games.iroko.core.spi.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddedRulesTest {
  private static final Violation NO = Violation.of("no", "a rule says no");

  static {
    HouseRule.register(new Rules.Answer());
  }

  private static Match<WhotView> played(String rules, String position, String moves) {
    Match<WhotView> match = Match.start(Whot.game(rules), position, Chance.seeded(1));
    for (String move : Text.words(moves)) {
      match =
          move.startsWith("leave")
              ? match.leave(move.charAt(6) - '0')
              : match.play(match.state().turn(), move);
    }
    return match;
  }

  private static String told(Match<?> match, int seat) {
    return match.lastEvents(seat).stream().map(Event::sentence).collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      last-card=on with=catch | hands=star-3,star-7/cross-3,cross-5,cross-7 top=star-4 | star-3 catch | Seat 1 said "catch". Seat 0 did not say "last card", and got caught. Seat 0 took 2 cards.
      with=check-up | hands=star-3/cross-3 top=star-4 | star-3 | Seat 0 played star-3. Seat 0 did not say "check up", and must take 2. Seat 0 took 2 cards.
      with=check-up | hands=star-3/cross-3 top=star-4 | check-up star-3 | Seat 0 played star-3. Seat 0 won the game.
      with=last-command | hands=star-2/cross-2 top=circle-2 debt=2 | star-2 | Seat 0 played star-2. Seat 1 took 4 cards. Seat 0 won the game.
      with=pass-debt | hands=star-2,star-3/cross-2 top=circle-2 debt=2 | star-2 | Seat 0 played star-2. Seat 1 must pick 2.
      players=4 with=teams | hands=star-3/cross-3/whot/cross-1 top=star-4 | star-3 | Seat 0 played star-3. Seat 0 and Seat 2 won the game.
      with=answer | hands=star-8,star-3/cross-3 top=star-4 | star-8 | Seat 0 played star-8. Seat 1 will play next. Seat 1 may answer {odd} suspension 1.
      """)
  void eachRuleTellsWhatItDid(String rules, String position, String moves, String sentences) {
    Match<WhotView> match = played("whot " + rules, position, moves);
    assertThat(told(match, View.SPECTATOR)).isEqualTo(sentences);
    assertThat(match.toRecord()).contains("[Format \"4\"]");
    assertThat(Match.fromRecord(match.toRecord())).isEqualTo(match);
    for (Event event : match.lastEvents(0)) {
      assertThat(match.state().game().parseEvent(event.toString()).sentence())
          .isEqualTo(event.sentence());
    }
  }

  @Test
  void aSideRanksTogetherAndLosesWhenOneOfItResigns() {
    String hands = "hands=star-3/cross-3/star-1/whot top=star-4";
    assertThat(played("whot players=4 with=teams", hands, "star-3").state().outcome().ranks())
        .containsExactly(1, 3, 1, 3);
    assertThat(played("whot players=4 with=teams", hands, "").forfeit(0).state().outcome().ranks())
        .containsExactly(4, 1, 3, 1);
  }

  @Test
  void aPlayerWhoseLastCommandEmptiesTheMarketHasStillGoneOut() {
    String rules = "whot shapes=1 highest=4 whots=0 hand=1 reshuffles=0 with=last-command";
    State<WhotView> end = played(rules, "hands=circle-2/circle-3 top=circle-4", "circle-2").state();
    assertThat(end.outcome().reason()).isEqualTo("out");
    assertThat(end.game().parsePosition(end.toString(), Chance.seeded(1)).outcome())
        .isEqualTo(end.outcome());
  }

  @Test
  void aClientGetsTheMovesAndRefusalsFromItsViewAlone() {
    Match<WhotView> match =
        played("whot with=answer", "hands=star-8,star-3/circle-8,star-7 top=star-4", "star-8");
    WhotView view = WhotView.parse(match.view(1).toString());
    assertThat(view.legalMoves()).map(Move::toString).containsExactly("circle-8", "pass");
    assertThat(view.check(view.game().parseMove("star-7")).orElseThrow().code())
        .isEqualTo("suspended");
    assertThat(view.check(view.game().parseMove("star-1"))).contains(WhotViolation.NOT_IN_HAND);
    assertThat(view.data())
        .containsEntry("notes", Map.of("answer.waiting", 1, "answer.answers", 1));
    assertThat(view.game().observationVersion()).isEqualTo(4);
    assertThat(view.observation())
        .hasSize(Whot.game("whot reverse=7").observationSize() + 2)
        .endsWith(1, 1);
    assertThat(view.game().observationHighs()).endsWith(1, 3);
    assertThat(view.game().howToPlay()).endsWith("A suspension may be answered.");
    assertThat(match.play(1, "pass").view(0).notes())
        .containsEntry("answer.waiting", 0)
        .containsEntry("answer.answers", 1);
  }

  @Test
  void aNoteOfOneMoveGoesWithTheSeatThatLeaves() {
    String hands = "hands=star-8,star-3/cross-3/cross-5/cross-7 top=star-4";
    assertThat(played("whot players=4 with=answer", hands, "star-8 leave-1").view(0).notes())
        .containsEntry("answer.waiting", 0);
    assertThat(played("whot players=4 with=answer", hands, "star-8 leave-2").view(0).notes())
        .containsEntry("answer.waiting", 1);
  }

  @Test
  void aRuleSeesWhatALaterOneLeavesPlayable() {
    String hands = "hands=star-8,star-3/star-7 top=star-4";
    assertThat(played("whot with=check-up,answer", hands, "star-8").state().legalMoves())
        .map(Move::toString)
        .containsExactly("pass");
  }

  @Test
  void aForcedDrawIsOpenOnceARuleForbidsTheOnlyCardThatFits() {
    String rules =
        Rules.legal("no-whots", choices -> choices.forbid(Card.WHOT, NO)) + " draw=forced";
    assertThat(played(rules, "hands=whot,cross-3/star-7 top=star-4", "").state().legalMoves())
        .map(Move::toString)
        .containsExactly("draw");
  }

  @Test
  void onlyTheTwoSeatsSeeSwappedCards() {
    Match<WhotView> match =
        played(
            Rules.swaps() + " players=3",
            "hands=star-7,star-1/cross-3,cross-5/whot top=star-4",
            "star-7");
    assertThat(told(match, 0))
        .endsWith(
            "Seat 0 and Seat 1 swapped hands. Seat 0 got cross-3, cross-5. Seat 1 got star-1.");
    assertThat(told(match, 2)).endsWith("Seat 0 got 2 cards. Seat 1 got a card.");
    assertThat(
            played(Rules.swaps(), "hands=star-7/cross-3 top=star-4", "star-7")
                .state()
                .outcome()
                .winner())
        .hasValue(0);
  }

  @Test
  void aDebtFollowsTheTurnAndCanLieOnAnyCard() {
    String rules =
        Rules.after(
                "fours",
                table -> {
                  if (table.playsCard() && table.top().number() == 4) {
                    table.setDebt(table.debt() + 4);
                    table.skipTurn();
                  }
                })
            + " players=3";
    Match<WhotView> match =
        played(rules, "hands=star-4,star-1/cross-3/circle-4,star-3 top=star-7", "star-4");
    assertThat(told(match, 0)).endsWith("Seat 1 will miss a turn. Seat 2 must pick 4.");
    assertThat(match.state().legalMoves()).map(Move::toString).containsExactly("circle-4", "draw");
    RuleContract.check(rules);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "easy",
        "medium",
        "hard",
        "strong",
        "ladder:level=1",
        "expert:positions=500",
        "coach:positions=500"
      })
  void everyPlayerCatchesAndThenSaysCheckUpAndMakesNoForbiddenCall(String name) {
    Match<WhotView> match =
        played(
            "whot last-card=on with=check-up,catch",
            "hands=star-3,star-7/cross-3 top=star-4",
            "star-3");
    String calls = Rules.legal("no-stars", choices -> choices.forbid("whot-star", NO));
    Match<WhotView> wild = played(calls, "hands=whot,star-3,star-7/cross-3 top=cross-10", "");
    for (int seed = 0; seed < 20; seed++) {
      Agent<View> agent = Player.named(match.state().game(), name).newAgent();
      assertThat(match.ask(agent, seed).move()).hasToString("catch");
      assertThat(match.play(1, "catch").ask(agent, seed).move()).hasToString("check-up");
      assertThat(
              wild.ask(Player.named(wild.state().game(), name).newAgent(), seed).move().toString())
          .isNotEqualTo("whot-star");
    }
  }

  @Test
  void theCoachCountsAPartnersWinAsItsOwn() {
    Match<WhotView> match =
        played("whot players=4 with=teams", "hands=star-3/cross-3/star-1/whot top=star-4", "");
    assertThat(Analysis.of(match, 20_000).ranked().get(0).score()).isEqualTo(1);
  }

  @Test
  void rulesOfEveryKindKeepTheContract() {
    RuleContract.check(Rules.swaps() + ",answer players=4");
  }

  private static void assertFault(String rules, String moves, String... parts) {
    assertRefused(() -> played(rules, "hands=star-3,star-7/cross-3 top=star-4", moves), parts);
  }

  @Test
  void aFaultNamesTheRuleAndTheMove() {
    assertFault(
        Rules.after("throws", table -> table.pile().get(9)),
        "star-3",
        "the rule throws failed at the move 'star-3'",
        "IndexOutOfBounds",
        "(Rules.java:");
    assertFault(
        Rules.before("early", table -> table.giveTurn(1)),
        "draw",
        "the rule early failed",
        "only in the hook after");
    assertFault(
        Rules.after("late", Table::holdBackPenalty),
        "draw",
        "the rule late failed",
        "only in the hook before");
    assertFault(
        Rules.after("ninth", table -> table.take(9, 1)),
        "draw",
        "the rule ninth failed",
        "a seat must be");
    assertFault(
        Rules.after("typo", table -> table.is("drwa")),
        "draw",
        "the rule typo failed",
        "'drwa' is not a move");
    assertFault(
        Rules.after("mute", table -> table.announce(0, Message.of("hm", "Hm."))),
        "draw",
        "not one that it declared");
    assertFault(Rules.legal("urges", choices -> choices.urge("draw", 1)), "", "only an added move");
    String stuck =
        Rules.legal(
            "stuck",
            choices -> {
              if (choices.turn() == 1) {
                choices.forbidAll(NO);
              }
            });
    assertFault(
        stuck + ",check-up",
        "star-3",
        "the rule stuck failed at the move 'star-3'",
        "leaves seat 1 with no move");
    String endless =
        Rules.legal(
            "endless",
            choices -> {
              choices.forbidAll(NO);
              choices.allow("pass");
            });
    assertFault(
        endless, "pass ".repeat(1000), "the rule endless failed at the move 'pass'", "for ever");
  }

  @Test
  void aRuleWithAMemoryOfItsOwnFailsTheContract() {
    int[] moves = {0};
    String rules = Rules.after("counts", table -> table.take(table.mover(), ++moves[0] % 7 / 6));
    assertThatThrownBy(() -> RuleContract.check(rules)).hasMessageContaining("in its notes");
  }

  @Test
  void aRuleThatUrgesOneMoveForEverIsFound() {
    HouseRule.register(
        new HouseRule("nags", "It urges a move that changes nothing.") {
          private final String nag = addMove("nag");

          @Override
          protected void legal(Choices choices) {
            choices.urge(nag, 1);
          }
        });
    assertRefused(() -> Soundness.check(Whot.game("whot with=nags")), "the rule nags", "for ever");
  }

  @Test
  void thePictureNamesPartnersAndAddedMoves() {
    Match<WhotView> match =
        Match.start(
            Whot.game("whot players=4 with=teams,check-up"),
            "hands=star-3/cross-3/cross-5/cross-7 top=star-4",
            Chance.seeded(1));
    assertThat(match.view(0).picture())
        .contains("On your side: Seat 2.", "A house rule lets you say check-up.");
  }

  @Test
  void rulesThatClashOrAreUnknownAreRefusedByName() {
    assertRefused(
        () -> Whot.game(Rules.moves("rival", "checkup") + ",check-up"),
        "check-up",
        "whose name is taken");
    assertRefused(() -> Whot.game(Rules.moves("shop", "market")), "shop", "whose name is taken");
    assertRefused(
        () -> Whot.game(Rules.moves("many", "a", "b", "c", "d", "e", "f", "g", "h")),
        "added moves",
        "0 to 7");
    Rules.moves("twin");
    assertRefused(
        () -> Whot.game(Rules.after("twin", table -> {})), "2 different rules are named twin");
    assertRefused(() -> Rules.moves("My Rule"), "cannot name a rule");
    assertRefused(() -> Whot.game("whot with=check-up,check-up"), "given twice");
    assertRefused(() -> Whot.game("whot with=catch"), "the rule catch needs last-card=on");
    assertRefused(
        () -> Match.fromRecord("[Format \"4\"] [Rules \"whot with=lost\"] [Seed \"1\"] draw"),
        "'lost' is not registered");
    assertRefused(
        () -> Match.fromRecord("[Format \"5\"] [Rules \"whot new=on\"] draw"), "formats up to 4");
  }

  @Test
  void addedMovesAreNumberedInTheOrderOfWith() {
    Whot game = Whot.game("whot with=check-up last-card=on with=catch");
    assertThat(game).hasToString("whot last-card=on with=check-up,catch");
    assertThat(List.of(game.parseMove("Check Up").id(), game.parseMove("catch").id()))
        .containsExactly(57, 58);
  }
}
