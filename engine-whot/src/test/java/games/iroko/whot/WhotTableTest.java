package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Leave;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Arena;
import games.iroko.core.arena.PlayedGame;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;
import games.iroko.core.record.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Places, leaving, several deals and scripted markets, beyond what the vectors show. */
class WhotTableTest {
  private static final Chance CHANCE = Chance.seeded(1);
  private static final String THREE = "hands=circle-3/star-7/cross-10 top=circle-7";

  private static Match<WhotView> from(String rules, String position) {
    return Match.start(Whot.game("whot " + rules), position, CHANCE);
  }

  private static List<String> told(Match<WhotView> match, int seat) {
    return match.lastEvents(seat).stream().map(Event::toString).toList();
  }

  @Test
  void updateZeroTellsTheDealAndWhatTheOpeningCardCommands() {
    Whot game = Whot.game("whot players=3 hand=1 opening=command");
    Match<WhotView> match =
        LongStream.range(0, 200)
            .mapToObj(seed -> Match.start(game, Chance.seeded(seed)))
            .filter(start -> start.view(0).debt() == 2)
            .findFirst()
            .orElseThrow();
    WhotView view = match.view(1);
    assertThat(match.updatesSince(1, -1).get(0).events())
        .map(Object::toString)
        .containsExactly(
            "new-deal seat=0 count=1",
            "dealt seat=0 count=1",
            "dealt seat=1 count=1 cards=" + view.hand().get(0),
            "dealt seat=2 count=1",
            "turn-up cards=" + view.top(),
            "debt seat=0 count=2");
    Match<WhotView> setUp = Match.start(game, match.state().toString(), match.chance());
    assertThat(setUp.updatesSince(1, -1).get(0).events()).isEmpty();
  }

  @Test
  void aDealsEndShowsEveryHandAndDealsOnlyYourOwn() {
    Match<WhotView> match = from("players=3 mode=knock-out hand=1", THREE).play(0, "circle-3");
    assertThat(told(match, 2))
        .containsExactly(
            "play seat=0 cards=circle-3",
            "deal-end count=1",
            "show seat=0",
            "show seat=1 count=14 cards=star-7 total=14",
            "show seat=2 count=10 cards=cross-10 total=10",
            "knock-out seat=1 place=3",
            "new-deal seat=2 count=2",
            "dealt seat=2 count=1 cards=" + match.view(2).hand().get(0),
            "dealt seat=0 count=1",
            "turn-up cards=" + match.view(2).top());
    assertThat(match.lastEvents(0))
        .map(Event::sentence)
        .contains(
            "Seat 0 showed an empty hand.",
            "Seat 1 showed star-7, counting 14.",
            "Seat 1 got knocked out, in 3rd place.",
            "Deal 2 begins. Seat 2 will lead.");
    WhotView view = match.view(1);
    assertThat(view.playing()).containsExactly(0, 2);
    assertThat(List.of(view.place(1).getAsInt(), view.total(2), view.deal(), view.leader()))
        .containsExactly(3, 10, 2, 2);
    assertThat(view.shownHand(0)).isEmpty();
  }

  @Test
  void aLeaverShowsNoCardAndCannotActAgain() {
    Match<WhotView> match = from("players=3", THREE).leave(1);
    assertThat(told(match, 1)).containsExactly("leave seat=1 count=1 place=3");
    assertThat(match.view(1).toString()).contains("format=2", "hands=1/-/1", "places=-,3,-");
    assertRefused(() -> match.leave(1), "'leave-1' is not legal: that seat is not playing");
    assertRefused(() -> match.play(1, "draw"), "not playing");
    assertRefused(() -> match.forfeit(1), "not playing");
    assertRefused(
        () -> Match.fromRecord(match.toRecord().replace(" *\n", " leave-1 *\n")),
        "move 2",
        "not playing");
    assertRefused(
        () -> Match.fromRecord(match.toRecord().replace(" *\n", " leave-3 *\n")),
        "the seat that leaves",
        "0 to 2");
    assertThat(match.leave(0).state().outcome())
        .hasToString("ranks=2,3,1 scores=0,0,10 reason=forfeit");
    assertThat(match.leave(0).view(1).shownHand(2)).contains(List.of(Card.parse("cross-10")));
  }

  @Test
  void aViewTellsWhetherPlayOnEndedByLeavingThoughTheCardsCannot() {
    Match<WhotView> start = from("players=3 mode=play-on", THREE);
    Match<WhotView> left = start.play(0, "circle-3").leave(2);
    Match<WhotView> out = start.leave(2).play(0, "circle-3");
    assertThat(left.state()).hasToString(out.state().toString());
    assertThat(WhotView.parse(left.view(0).toString()).outcome().reason()).isEqualTo("forfeit");
    assertThat(WhotView.parse(out.view(0).toString()).outcome().reason()).isEqualTo("out");
    assertRefused(
        () -> WhotView.parse(start.view(0) + " ending=forfeit"), "ending=forfeit does not fit");
  }

  @Test
  void onlyAGameThatNeedsItIsWrittenAsFormat2() {
    Match<WhotView> quick = Match.start(Whot.game("whot quick players=3"), CHANCE);
    assertThat(quick.toRecord()).startsWith("[Format \"1\"]");
    assertThat(quick.leave(0).undo().view(0).toString()).contains("format=1");
    for (Match<WhotView> match :
        List.of(
            quick.leave(0),
            from("players=3 target=5", THREE),
            from("players=3 highest=10", THREE),
            from("players=3", THREE + " next=whot").play(0, "draw"))) {
      String record = match.toRecord();
      assertThat(record).startsWith("[Format \"2\"]");
      assertThat(Match.fromRecord(record.substring(record.indexOf('\n')))).isEqualTo(match);
    }
  }

  @Test
  void version2OfTheObservationBeginsWithVersion1() {
    String position = "hands=circle-3/star-7/- top=circle-7 places=-,-,3";
    float[] first = from("players=3", position).view(1).observation();
    WhotView view =
        from(
                "players=3 mode=points after-draw=play",
                position + " totals=7,8,9 deal=3 first=1 drew=yes")
            .view(1);
    assertThat(view.game().observationVersion()).isEqualTo(2);
    assertThat(first).hasSize(176);
    assertThat(view.observation())
        .hasSize(202)
        .startsWith(first)
        .endsWith(1, 3, 0, 3, 0, 0, 0, 0, 0, 0, 8, 9, 7, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
    assertThat(Whot.game("whot opening=plain shapes=3").observationVersion()).isEqualTo(1);
    assertThat(Whot.game("whot after-draw=play").observationVersion()).isEqualTo(2);
  }

  @Test
  void seatsThatADealPutOutTogetherShareAPlace() {
    String position =
        "hands=circle-3/star-7/-/- top=circle-7 places=-,-,3,3 totals=0,1,100,100 deal=2";
    assertThat(from("players=4 mode=points", position).view(0).playing()).containsExactly(0, 1);
  }

  @Test
  void positionsThatDifferOnlyInWhatEarlierDealsLeftAreUnequal() {
    List<State<WhotView>> states =
        Stream.of(
                "totals=1,2,3 deal=2",
                "totals=2,1,3 deal=2",
                "totals=1,2,4 deal=2",
                "totals=1,2,3 deal=3",
                "totals=1,2,3 deal=2 first=1")
            .map(sheet -> from("players=3 mode=points", THREE + " " + sheet).state())
            .toList();
    states.forEach(state -> assertThat(states).filteredOn(state::equals).hasSize(1));
    assertThat(states).map(State::hashCode).doesNotHaveDuplicates();
  }

  @Test
  void aSimulatorThatIsResetForgetsItsDebt() {
    State<WhotView> owing = from("", "hands=star-3/cross-3 top=circle-2 debt=2").state();
    Simulator simulator = owing.simulator();
    simulator.reset(5);
    assertThat(simulator).isEqualTo(owing.game().start(Chance.seeded(5)).simulator());
  }

  @Test
  void aScriptIsHiddenKeptByLeavingAndDroppedByPlay() {
    Match<WhotView> plain = from("players=3", THREE);
    Match<WhotView> scripted = from("players=3", THREE + " next=whot,star-1");
    assertThat(scripted.state()).isNotEqualTo(plain.state());
    assertThat(scripted.view(0)).isEqualTo(plain.view(0)).hasToString(plain.view(0).toString());
    assertThat(scripted.view(0).sample(Dice.seeded(1)).toString()).doesNotContain("next");
    assertThat(scripted.leave(0).play(1, "draw").view(1).hand()).contains(Card.WHOT);
    String forfeited = scripted.leave(0).leave(1).state().toString();
    assertThat(from("players=3", forfeited).state().toString()).contains("next=whot,star-1");
    assertThat(scripted.play(0, "circle-3").state().toString()).doesNotContain("next");
    assertRefused(() -> WhotView.parse(plain.view(0) + " next=whot"), "'next' is not a field");
  }

  @Test
  void typedPartsMakeTheSamePositionAsText() {
    Whot game = Whot.game("whot players=3 mode=points");
    WhotSetup setup =
        game.setUp()
            .withHand(0, Card.WHOT)
            .withHand(2, Card.parse("star-1"), Card.parse("cross-2"))
            .withPlace(1, 3)
            .withPile(Card.parse("circle-1"))
            .withNext(Card.parse("star-8"), Card.WHOT)
            .withTurn(2)
            .withDeal(2, 2, 0, 100, 5);
    String text =
        "hands=whot/-/cross-2,star-1 pile=circle-1 next=star-8,whot turn=2 places=-,3,- totals=0,100,5 deal=2 first=2 ";
    assertThat(setup.withTop(Card.parse("star-2")).withDebt(2).build(CHANCE))
        .isEqualTo(game.parsePosition(text + "top=star-2 debt=2", CHANCE));
    assertThat(setup.withWhotCalling(Shape.STAR).build(CHANCE))
        .isEqualTo(game.parsePosition(text + "top=whot shape=star", CHANCE));
    assertRefused(() -> setup.build(CHANCE), "no top card");
    assertRefused(() -> setup.withTop(Card.parse("star-1")).build(CHANCE), "copies of star-1");
    assertRefused(() -> setup.withHand(3), "a seat");
    assertRefused(() -> setup.withTop(Card.WHOT).withHand(2).build(CHANCE), "seat 2 needs a hand");
    assertRefused(() -> setup.withTurn(-1), "a seat");
    assertRefused(() -> setup.withPlace(0, 4), "places");
    assertRefused(() -> setup.withDeal(2, 0, 5), "totals");
    assertRefused(() -> setup.withDeal(2, 0, 5, 5, -1), "totals");
    assertRefused(() -> setup.withDebt(-1), "debt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          single    | circle-3/star-7/cross-10 next=star-7                    | next names star-7
          single    | circle-3/star-7/cross-10 next=star-1,star-1             | next names star-1
          single    | -/star-7/cross-10 turn=- next=star-1                    | next is dropped
          single    | circle-3/star-7/cross-10 drew=yes                       | drew=yes needs after-draw=play
          single    | circle-3/star-7/cross-10 places=-,3                     | each of 3 seats
          single    | circle-3/star-7/cross-10 places=-,3,-                   | holds cards
          single    | circle-3/-/cross-10 places=-,2,-                        | would have place 3
          single    | circle-3/-/cross-10 places=-,1,-                        | would have place 3
          single    | circle-3/-/cross-10 places=-,3,- turn=1                 | turn=1 names a seat
          single    | circle-3/-/- places=-,3,2                               | leaves one player
          single    | circle-3/-/- places=-,2,2 turn=-                        | place 2 twice
          single    | -/-/- places=-,2,3 turn=-                               | last player left has cards
          single    | -/-/- places=1,2,3 turn=-                               | no player
          single    | circle-3/star-7/cross-10 totals=1,0,0 deal=2            | need mode=knock-out or mode=points
          single    | circle-3/star-7/cross-10 first=3                        | from 0 to 2
          points    | circle-3/-/- places=-,2,2 turn=0                        | place 2 twice
          points    | -/-/- places=1,2,3 turn=-                               | no player
          play-on   | -/star-7/cross-10 turn=-                                | must leave one player
          points    | circle-3/star-7/cross-10 totals=1,0,0                   | cannot come of the deals
          points    | circle-3/star-7/cross-10 deal=2                         | cannot come of the deals
          points    | circle-3/star-7/cross-10 first=1                        | first=0
          points    | circle-3/star-7/cross-10 totals=100,0,0 deal=2          | seat 0 at target=100
          points    | -/star-7/cross-10 turn=-                                | another deal would follow
          knock-out | circle-3/star-7/cross-10 totals=1,0,0 deal=2            | needs more places
          knock-out | -/star-7/cross-10 turn=- places=-,2,3                   | last deal's hands
          """)
  void contradictionsAreRefusedByName(String mode, String hands, String cause) {
    assertRefused(() -> from("players=3 mode=" + mode, "top=circle-7 hands=" + hands), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          after-draw=play     | star-3/cross-3 drew=yes | draw      | ALREADY_DREW
          special-last=barred | circle-2/cross-3        | circle-2  | BARRED_LAST_CARD
          special-last=barred | star-2/cross-3          | star-2    | NO_MATCH
          shapes=3            | whot/cross-3            | whot-star | SHAPE_NOT_IN_DECK
          """)
  void eachNewRuleHasItsViolation(String rules, String hands, String move, WhotViolation broken) {
    State<WhotView> state = from(rules, "top=circle-7 hands=" + hands).state();
    assertThat(state.check(state.game().parseMove(move))).contains(broken);
  }

  @Test
  void aPenaltyNamesItsCause() {
    Match<WhotView> start =
        from("semi-last-card=on", "hands=circle-3,star-1,star-2/cross-3 top=circle-7");
    assertThat(told(start.play(0, "circle-3"), 1))
        .contains("penalty seat=0 count=2 cause=semi-last-card");
    assertThat(start.play(0, "last-card").lastEvents(1).get(0).sentence())
        .isEqualTo("Seat 0 said \"semi last card\".");
    assertThat(Whot.game("whot").parseEvent("penalty seat=0 count=1").cause())
        .contains(WhotEvent.Cause.CANNOT_FINISH);
  }

  @Test
  void aFaultyBotLeavesAndTheOthersPlayOn() {
    Whot game = Whot.game("whot quick players=4 mode=knock-out");
    Player<View> hard = Player.named(game, "hard");
    Player<View> cheat = Player.of("cheat", () -> turn -> Decision.of(Leave.of(0)));
    Player<View> absent =
        Player.of(
            "absent",
            () -> {
              throw new IllegalStateException("gone");
            });
    List<PlayedGame> games = new ArrayList<>();
    Run run = Run.of(20, 1).withOnFault(Run.OnFault.LEAVE);
    Tally tally = Simulation.play(game, List.of(hard, cheat, hard, absent), run, games::add);
    assertThat(tally.endings()).doesNotContainKey("forfeit");
    for (PlayedGame played : games) {
      assertThat(played.outcome().ranks()).element(3).isEqualTo(4);
      assertThat(played.match().moves()).startsWith(Leave.of(3)).contains(Leave.of(1));
      assertThat(Match.fromRecord(played.match().toRecord()).state().outcome())
          .isEqualTo(played.outcome());
    }
    assertThat(Arena.play(game, List.of(hard, hard, hard, absent), run).rows())
        .map(Standings.Row::forfeits)
        .containsExactly(0L, 0L, 0L, 20L);
    assertThat(Simulation.play(game, List.of(hard, hard, hard, absent), Run.of(5, 1)).endings())
        .containsOnlyKeys("forfeit");
  }

  @Test
  void valuesAtTheEdgeAreRefusedOrReadBack() {
    assertRefused(() -> Card.of(Shape.CIRCLE, -7), "'circle -7' is not a card; circles are 1, 2");
    assertRefused(
        () ->
            from("players=3", THREE)
                .view(0)
                .sampleInto(Whot.game("whot").start(CHANCE).simulator(), Dice.seeded(1)),
        "the same rules");
    for (int drawn : List.of(2_000_000_000, Integer.MAX_VALUE)) {
      State<WhotView> after = from("players=3", THREE + " drawn=" + drawn).play(0, "draw").state();
      assertThat(after.game().parsePosition(after.toString(), CHANCE)).isEqualTo(after);
    }
  }
}
