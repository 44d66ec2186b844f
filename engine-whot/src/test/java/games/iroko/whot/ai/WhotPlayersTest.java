package games.iroko.whot.ai;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.iroko.contract.Playthrough;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Recall;
import games.iroko.core.agent.Turn;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.core.record.Match;
import games.iroko.whot.Card;
import games.iroko.whot.Command;
import games.iroko.whot.Rules;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotEvent;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;
import games.iroko.whot.WhotView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhotPlayersTest {
  private static Match<WhotView> at(String options, String position) {
    return Match.start(Whot.game("whot " + options), position, Chance.seeded(1));
  }

  private static Decision ask(String player, Match<WhotView> match, long seed) {
    return match.ask(Player.named(match.state().game(), player).newAgent(), seed);
  }

  private static Match<WhotView> play(Match<WhotView> start, String moves) {
    Match<WhotView> match = start;
    for (String move : moves.split(" ")) {
      match = match.play(match.state().turn(), move);
    }
    return match;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      standard | hands=circle-3,circle-4,star-7/cross-3 top=circle-7 | circle-3
      standard | hands=star-7,whot/cross-3 top=circle-7 | star-7
      standard | hands=cross-3,star-3,star-4,whot/cross-5 top=circle-7 | whot-star
      standard | hands=cross-3,star-3,whot/cross-5 top=circle-7 | whot-cross
      standard | hands=whot/cross-5 top=circle-7 | whot-circle
      standard | hands=star-3/cross-5 top=circle-7 | draw
      last-card=on | hands=circle-3,star-3/cross-5 top=circle-7 | last-card
      double-decking=on | hands=circle-3/cross-5 top=circle-7 decking=yes | pass
      players=3 | hands=star-1,star-2,star-3,star-4/star-5/circle-1,circle-14 top=circle-7 turn=2 | circle-1
      players=3 | hands=star-1,star-2,star-3/star-5/circle-1,circle-14 top=circle-7 turn=2 | circle-14
      """)
  void hardPlaysByItsPreferences(String options, String position, String move) {
    assertThat(ask("hard", at(options, position), 1).move()).hasToString(move);
  }

  @ParameterizedTest
  @CsvSource({"easy, 2000, 2000, 1000", "medium, 730, 870, 1600", "hard, 0, 0, 2000"})
  void weakerLevelsPlayARandomCardAndSaySo(String player, long least, long most, long best) {
    Match<WhotView> match = at("", "hands=circle-5,star-3,whot/cross-3 top=circle-7");
    List<Decision> decisions =
        IntStream.range(0, 2000).mapToObj(seed -> ask(player, match, seed)).toList();
    assertThat(decisions.stream().filter(Decision::isRandom).count()).isBetween(least, most);
    assertThat(decisions.stream().filter(each -> each.move().toString().equals("circle-5")).count())
        .isCloseTo(best, within(70L));
    assertThat(decisions).noneMatch(each -> each.move().equals(WhotMove.DRAW));
  }

  @Test
  void aRunMakesTheMovesThatTheAgentsMakeFromViews() {
    Whot game = Whot.game("whot players=4 last-card=on");
    List<Player<View>> players =
        Stream.of("random", "easy", "medium", "hard")
            .map(name -> Player.named(game, name))
            .toList();
    Simulation.play(
        game,
        players,
        Run.of(5, 3),
        played -> {
          Match<?> match = played.match();
          for (int move = 0; move < match.moves().size(); move++) {
            Match<?> before = match.at(move);
            assertThat(
                    before
                        .ask(
                            players.get(before.state().turn()).newAgent(),
                            match.chance().seed().orElseThrow())
                        .move())
                .isEqualTo(match.moves().get(move));
          }
        });
  }

  @Test
  void expertFindsTheChainThatGoesOut() {
    Decision decision =
        ask(
            "expert:positions=20000",
            at("", "hands=circle-1,circle-8,star-8,star-3/cross-5 top=circle-7"),
            1);
    assertThat(decision.move()).hasToString("circle-1");
    assertThat(decision.candidates().get(0).score()).isEqualTo(1);
    assertThat(decision.positionsExamined()).isBetween(20_000L / Lookahead.COST, 20_000L);
    assertThat(decision.candidates().get(0).certainty()).isEqualTo(Decision.Certainty.EXACT);
    assertThat(decision.candidates())
        .hasSize(3)
        .allSatisfy(each -> assertThat(each.score()).isBetween(0.0, 1.0));
  }

  @Test
  void expertDecidesTheSameWhenOnlyHiddenCardsDiffer() {
    Match<WhotView> one = at("", "hands=circle-2,circle-3,star-7,whot/cross-2,star-2 top=circle-7");
    Match<WhotView> other =
        Match.start(
            Whot.game("whot"),
            "hands=circle-2,circle-3,star-7,whot/square-10,whot top=circle-7",
            Chance.secure());
    assertThat(ask("expert:positions=20000", one, 1))
        .hasToString(ask("expert:positions=20000", other, 1).toString());
  }

  @Test
  void expertBeatsHard() {
    Whot game = Whot.game("whot");
    assertThat(
            Arena.play(
                    game,
                    List.of(
                        Player.named(game, "expert:positions=20000"), Player.named(game, "hard")),
                    Run.of(24, 1))
                .rows()
                .get(0)
                .score()
                .low())
        .isGreaterThan(0.5);
  }

  private static List<Long> guessesAtSeat1(Match<WhotView> match) {
    WhotView view = match.view(0);
    Recall guess = match.recall(0).withInferences();
    WhotSimulator table = view.sample(Dice.seeded(0)).simulator();
    Dice dice = Dice.seeded(1);
    return Stream.generate(
            () -> {
              guess.sampleInto(table, dice);
              assertThat(view.game().parsePosition(table.toString(), Chance.seeded(0)).view(0))
                  .isEqualTo(view);
              return table.hand(1);
            })
        .limit(100)
        .toList();
  }

  @Test
  void aHandThatWasGivenAwayIsKnown() {
    Match<WhotView> match =
        play(
            at(
                Rules.swaps().substring(5) + " players=3",
                "hands=star-7,star-1,whot/cross-3,cross-5/square-7,square-3,square-10 top=star-4"),
            "star-7 draw square-7");
    // Seat 1 has the star and the Whot that this seat gave it, and a card that it drew.
    long given = WhotSimulator.setOf(List.of(Card.parse("star-1"), Card.WHOT));
    assertThat(guessesAtSeat1(match)).allMatch(hand -> (hand & given) == given);
  }

  @Test
  void aSeatThatDrewIsGuessedToHaveLackedThatShape() {
    Match<WhotView> match =
        play(
            at(
                "",
                "hands=circle-3,star-4/cross-10,cross-11,square-10,square-11,square-13 top=circle-7"),
            "circle-3 draw");
    assertThat(guessesAtSeat1(match))
        .allMatch(hand -> Long.bitCount(hand & 0xFFF) <= 1)
        .anyMatch(hand -> (hand & 0xFFF) != 0);
  }

  @Test
  void aSeatThatDrawsByChoiceGivesNothingAway() {
    Match<WhotView> match =
        play(
            at(
                "",
                "hands=circle-3,star-4/circle-4,circle-10,square-10,square-11,square-13 top=circle-7"),
            "circle-3 draw draw circle-4 draw circle-10 draw draw");
    assertThat(guessesAtSeat1(match)).anyMatch(hand -> Long.bitCount(hand & 0xFFF) > 2);
  }

  @Test
  void aWhotSpentAfterAFreeHoldOnGivesNothingAway() {
    Match<WhotView> match =
        play(
            at("hold-on-effect=free", "hands=circle-3,star-4/circle-1,whot,square-10 top=circle-7"),
            "circle-3 circle-1 whot-square");
    assertThat(guessesAtSeat1(match)).anyMatch(hand -> (hand & WhotSimulator.ORDINARY) != 0);
  }

  @ParameterizedTest
  @CsvSource({
    "pick-three-defence=none, circle-5, cross-5, false",
    "pick-three-defence=none, circle-2, cross-2, true",
    "defence=none pick-three-defence=cancel, circle-5, cross-5, true",
    "defence=none pick-three-defence=cancel, circle-2, cross-2, false"
  })
  void aSeatThatPaidIsGuessedToLackOnlyWhatCouldHaveDefended(
      String rules, String pick, String twin, boolean defends) {
    // The small deck leaves few cards unseen, and all but one of the seat's cards are old.
    String held = "cross-3,cross-7,cross-10,cross-11,triangle-3,triangle-4,triangle-7,triangle-10";
    String options = rules + " shapes=3 highest=11 whots=0 pick-two-cards=1 pick-three-cards=1";
    Match<WhotView> match =
        play(at(options, "hands=" + pick + ",circle-4/" + held + " top=circle-7"), pick + " draw");
    long twins = 1L << match.state().game().parseMove(twin).id();
    long guessed = guessesAtSeat1(match).stream().filter(hand -> (hand & twins) != 0).count();
    assertThat(guessed < 25).as("held in %d guesses of 100", guessed).isEqualTo(defends);
  }

  @Test
  void aPickThatTurnsTheDirectionTellsOfThePlayerBefore() {
    String hands = "hands=star-4/cross-10,cross-11,square-10,square-11/circle-2,star-7";
    Match<WhotView> match =
        play(at("players=3 also-reverses=picks", hands + " top=circle-7 turn=2"), "circle-2 draw");
    long twos = ((WhotSimulator) match.state().simulator()).cardsBearing(Command.PICK_TWO);
    assertThat(guessesAtSeat1(match).stream().mapToInt(hand -> Long.bitCount(hand & twos)).sum())
        .as("only the two cards that it paid can be twos")
        .isBetween(1, 30);
  }

  @Test
  void aReshuffleShowsTheOtherHand() {
    List<Match<WhotView>> reshuffled = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      Match<WhotView> match = Match.start(Whot.game("whot whots=0"), Chance.seeded(seed));
      while (match.view(0).reshuffled() == 0 && !match.state().isOver()) {
        match = match.play(match.state().legalMoves().get(0));
      }
      List<WhotEvent> events = match.lastEvents(0, WhotEvent.class);
      if (events.get(events.size() - 1).kind() == WhotEvent.Kind.RESHUFFLE) {
        reshuffled.add(match);
      }
    }
    assertThat(reshuffled)
        .isNotEmpty()
        .allSatisfy(
            match ->
                assertThat(guessesAtSeat1(match))
                    .containsOnly(((WhotSimulator) match.state().simulator()).hand(1)));
  }

  @Test
  void guessesStartAfreshWithEachDeal() {
    Match<WhotView> match =
        play(
            at("mode=points", "hands=circle-3,circle-4/cross-10 top=circle-7 next=star-1"),
            "circle-3 draw circle-4");
    assertThat(match.view(0).deal()).isEqualTo(2);
    assertThat(guessesAtSeat1(match))
        .as("it drew on circles, but in the last deal")
        .anyMatch(hand -> Long.bitCount(hand & 0xFFF) > 2);
  }

  @Test
  void aLeaversCardsCanBeDrawnAfterAReshuffle() {
    // The reshuffle shows that the others hold 2, 3 and 4, and that the market holds the old pile.
    Match<WhotView> match =
        play(
            at(
                "players=3 shapes=1 highest=12 whots=0 hand=1 classic",
                "hands=circle-1/circle-2/circle-3,circle-4 top=circle-7 pile=circle-8,circle-10,circle-11,circle-12"),
            "draw");
    long pile = WhotSimulator.setOf(match.lastEvents(0, WhotEvent.class).get(1).cards());
    assertThat(guessesAtSeat1(play(match, "draw")))
        .allMatch(hand -> Long.bitCount(hand & pile) == 1);
    assertThat(guessesAtSeat1(play(match.leave(2), "draw")))
        .anyMatch(hand -> (hand & pile) == 0)
        .allMatch(hand -> Long.bitCount(hand & pile) <= 1);
  }

  @Test
  void theOrderOfTheNamesFavoursNobodyInAnArena() {
    Whot game = Whot.game("whot players=3");
    List<Standings.Row> rows =
        Arena.play(
                game,
                Stream.of("hard", "hard", "random").map(name -> Player.named(game, name)).toList(),
                Run.of(30_000, 1))
            .rows();
    assertThat(rows.get(0).score().value()).isCloseTo(rows.get(1).score().value(), within(0.02));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play seat=3 cards=circle-7",
        "draw seat=1 count=99",
        "play seat=1 cards=star-7",
        "leave seat=1 count=1 place=4"
      })
  void anEventOfAnotherTableIsRefused(String text) {
    WhotView view = Whot.game("whot players=3 shapes=4").start(Chance.seeded(1)).view(0);
    List<Event> events = List.of(Whot.game("whot players=4").parseEvent(text));
    assertRefused(
        () -> Turn.of(view, events, Dice.seeded(1)), text, "cannot happen in 'whot players=3");
  }

  @Test
  void expertDecidesOnEventsThatFitTheTableButNotTheView() {
    Whot game = Whot.game("whot players=3 hand=3 mode=points");
    Agent<View> expert = Player.named(game, "expert:positions=500").newAgent();
    for (int seed = 0; seed < 30; seed++) {
      Playthrough other = Playthrough.of(game, seed);
      List<Event> events = new ArrayList<>(List.of(game.parseEvent("reverse seat=1")));
      for (int move = 0; move < Math.min(10 * seed, other.moves().size()); move++) {
        events.addAll(other.states().get(move).events(other.moves().get(move), 1));
      }
      WhotView view = game.start(Chance.seeded(99 + seed)).view(0);
      assertThat(view.check(expert.decide(Turn.of(view, events, Dice.seeded(1))).move())).isEmpty();
    }
  }
}
