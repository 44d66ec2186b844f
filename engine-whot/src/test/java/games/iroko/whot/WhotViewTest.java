package games.iroko.whot;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.View;
import games.iroko.core.record.Match;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhotViewTest {
  private static final Whot GAME = Whot.game("whot players=3 last-card=on double-decking=on");
  private static final String TABLE =
      " top=whot pile=circle-2,whot turn=1 shape=star debt=0 called=no decking=no drawn=30 reshuffled=2";
  private static final WhotState STATE =
      GAME.parsePosition(
          "hands=cross-3/circle-1,whot/star-1,star-2,star-3" + TABLE, Chance.seeded(987654321));

  @Test
  void aViewOfFormat1ShowsOtherHandsOnlyAsSizes() {
    String text = GAME + " | format=1 seat=1 hands=1/circle-1,whot/3" + TABLE;
    assertThat(STATE.view(1)).hasToString(text).isEqualTo(WhotView.parse(text));
    assertThat(STATE.view(1).shownHand(0)).isEmpty();
    assertThat(STATE.view(1).shownHand(1)).contains(STATE.hand(1));
    assertThat(STATE.view(View.SPECTATOR).toString()).contains("seat=- hands=1/2/3 ");
    assertThat(STATE.view(View.SPECTATOR).hand()).isEmpty();
  }

  @Test
  void handsAreShownOnceTheGameIsOver() {
    assertThat(STATE.forfeit(0).view(View.SPECTATOR).shownHand(2)).contains(STATE.hand(2));
    WhotState out =
        GAME.parsePosition("hands=-/circle-1/star-1 top=star-3 turn=-", Chance.seeded(1));
    assertThat(out.view(1).shownHand(2)).contains(out.hand(2));
  }

  @Test
  void aViewHoldsNeitherTheChanceNorAHiddenCard() {
    WhotState twin =
        GAME.parsePosition(
            "hands=whot/circle-1,whot/cross-1,cross-2,cross-7" + TABLE, Chance.secure());
    assertThat(twin.view(1))
        .usingRecursiveComparison()
        .ignoringFields("kernel.house")
        .isEqualTo(STATE.view(1));
  }

  @Test
  void theObservationHasTheLayoutOfVersion1() {
    float[] expected = new float[176];
    Map.of(0, 1, 49, 1, 99, 1, 101, 1, 149, 1, 154, 1, 158, 45, 159, 18, 168, 1)
        .forEach((index, value) -> expected[index] = value);
    Map.of(160, 2, 161, 3, 162, 1).forEach((index, value) -> expected[index] = value);
    assertThat(STATE.view(1).observation()).isEqualTo(expected);
    WhotState owing =
        GAME.parsePosition(
            "hands=star-2,star-3/cross-3/cross-7 top=circle-2 debt=2 called=yes", Chance.seeded(1));
    assertThat(Arrays.copyOfRange(owing.view(View.SPECTATOR).observation(), 150, 158))
        .containsExactly(0, 0, 0, 0, 0, 2, 1, 0);
    assertThat(owing.saidLastCard()).isTrue();
    assertThat(STATE.saidLastCard()).isFalse();
  }

  @Test
  void seat0SeesItsHandACallOfCirclesAndWhoMovesAndLed() {
    float[] seen =
        WhotView.parse(
                "whot players=3 mode=points | format=2 seat=0 hands=circle-1/1/1 top=whot shape=circle turn=2 totals=1,0,0 deal=2 first=1")
            .observation();
    assertThat(IntStream.range(0, seen.length).filter(entry -> seen[entry] != 0))
        .containsExactly(0, 99, 150, 158, 159, 160, 161, 162, 170, 177, 186, 195);
  }

  @Test
  void samplesAreUniformOverTheHiddenCards() {
    int samples = 20_000;
    Dice dice = Dice.seeded(7);
    WhotView view = STATE.view(1);
    Map<Card, int[]> counts = new HashMap<>();
    Set<Card> nextDraws = new HashSet<>();
    for (int i = 0; i < samples; i++) {
      WhotState sample = view.sample(dice);
      for (int seat : List.of(0, 2)) {
        sample.hand(seat).forEach(card -> counts.computeIfAbsent(card, any -> new int[3])[seat]++);
      }
      nextDraws.addAll(sample.events(WhotMove.DRAW, 1).get(0).cards());
    }
    // 47 ordinary cards and two Whots are unseen.
    assertThat(counts).hasSize(48);
    assertThat(nextDraws).hasSize(48);
    double chiSquared = 0;
    for (Map.Entry<Card, int[]> card : counts.entrySet()) {
      for (int seat : List.of(0, 2)) {
        double expected =
            samples * view.handSize(seat) * (card.getKey().equals(Card.WHOT) ? 2 : 1) / 49.0;
        chiSquared += Math.pow(card.getValue()[seat] - expected, 2) / expected;
      }
    }
    assertThat(chiSquared).as("94 degrees of freedom, at 0.001").isLessThan(142);
  }

  @Test
  void whoeverSaidLastCardIsSampledWithACardToPlay() {
    WhotView view =
        WhotView.parse(GAME + " | format=1 seat=1 hands=2/star-1/1 top=star-8 called=yes");
    Dice dice = Dice.seeded(1);
    assertThat(Stream.generate(() -> view.sample(dice)).limit(200))
        .allMatch(sample -> sample.legalMoves().size() > 1);
    assertThat(view.sample(bound -> 0).legalMoves()).hasSizeGreaterThan(1);
  }

  @Test
  void anImpossibleViewIsRefused() {
    assertRefused(
        () -> WhotView.parse("whot | format=1 seat=0 hands=star-1/53 top=star-8"),
        "seat 1's hidden hand",
        "from 1 to 52");
    assertRefused(
        () -> WhotView.parse("whot | format=1 seat=0 hands=star-1/star-2 top=star-8"),
        "seat 1's hidden hand");
    assertRefused(
        () -> STATE.game().parseView("whot | format=1 seat=0 hands=star-1/1 top=star-8"),
        "this is a view of 'whot'");
  }

  @Test
  void aKeyedGameDealsByItsKeyAndNeverPrintsIt() {
    String key = "0123456789abcdef".repeat(4);
    Match<WhotView> match = Match.start(Whot.game("whot"), Chance.keyed(key));
    assertThat(match.view(0).hand())
        .contains(Card.ALL.get(Math.min(49, Chance.pick(Chance.keyed(key).word(0), 54))));
    assertThat(match + " " + match.state() + match.view(0) + match.chance()).doesNotContain("0123");
    assertThat(match.state())
        .isNotEqualTo(Whot.game("whot").parsePosition(match.state().toString(), Chance.secure()));
    assertThat(Match.fromRecord(match.toRecord()).play(WhotMove.DRAW).state())
        .isEqualTo(match.play(WhotMove.DRAW).state());
  }

  @ParameterizedTest
  @CsvSource({
    "standard, 25, 0, 0",
    "last-card=on, 525, 0, 0",
    "finish=plain, 525, 0, 0",
    "after-draw=play, 25, 1, 1",
    "mode=points, 25, 300, 572",
    "mode=knock-out, 25, 3, 1416"
  })
  void observationsHaveBoundsThatFollowTheRules(String options, int debt, int deals, int total) {
    // The deck has 54 cards, 5 of them Whots, which count 472 and can pick 25.
    float[] highs = new float[202];
    Arrays.fill(highs, 1);
    Map.of(49, 5, 149, 5, 155, debt, 158, 54, 159, 20, 177, deals)
        .forEach((index, value) -> highs[index] = value);
    Arrays.fill(highs, 160, 168, 54);
    Arrays.fill(highs, 178, 186, 3);
    Arrays.fill(highs, 186, 194, total);
    int size = deals == 0 ? 176 : 202;
    Whot game = Whot.game("whot players=3 " + options);
    assertThat(game.observationHighs()).isEqualTo(Arrays.copyOf(highs, size));
    assertThat(game.observationLows()).isEqualTo(new float[size]);
  }

  @Test
  void aViewsDataHasTheTableAndTheFaceOfEachCardInSight() {
    Map<String, Object> data =
        Whot.game("whot players=3 mode=points shapes=2")
            .parsePosition(
                "hands=circle-3/circle-1,whot/- top=triangle-7 pile=circle-2 turn=1 places=-,-,3 totals=7,8,9 deal=2 first=1",
                Chance.seeded(1))
            .view(1)
            .data();
    Object cards = data.remove("cards");
    assertThat(data.toString())
        .endsWith(
            "hand=[circle-1, whot], handSizes=[1, 2, 0], shownHands=[[], [circle-1, whot], []], top=triangle-7, pile=[circle-2], marketSize=24, reshuffled=0, debt=0, saidLastCard=false, decking=false, drew=false, reversed=false, free=false, notices=[], mode=points, target=100, deal=2, leader=1, places=[0, 0, 3], totals=[7, 8, 9], actions=[{move=draw, label=Draw}]}");
    assertThat(cards)
        .hasToString(
            "{triangle-7={label=7 of triangles, shape=triangle, number=7, points=7, moves=[]}, circle-1={label=1 of circles, shape=circle, number=1, points=1, command=hold-on, moves=[]}, whot={label=Whot, number=20, points=20, moves=[{move=whot-circle, calls=circle}, {move=whot-triangle, calls=triangle}]}}");
  }
}
