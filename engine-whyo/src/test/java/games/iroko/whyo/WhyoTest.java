package games.iroko.whyo;

import static games.iroko.contract.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Event;
import games.iroko.core.spi.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyoTest {
  private static final Whyo STANDARD = Whyo.game(WhyoRules.standard());
  private static final String SECOND_ROUND =
      "holes=0,0,0,0,0,0,3,2,0,0,0,7 stores=20,16 turn=1 round=2 wins=1,0 totals=28,20 extra=0";

  @Test
  void typedRulesAndTextAgree() {
    WhyoRules rules =
        WhyoRules.standard()
            .withRelay(false)
            .withPassingFours(WhyoRules.PassingFours.OWNER)
            .withExtraHoleFours(WhyoRules.ExtraHoleFours.SOWER)
            .withLeftovers(WhyoRules.Leftovers.NOBODY)
            .withRounds(9)
            .withQuietLimit(7);
    String text =
        "whyo relay=off passing-fours=owner extra-hole-fours=sower leftovers=nobody rounds=9 quiet-limit=7";
    assertThat(rules)
        .hasToString(text)
        .isEqualTo(WhyoRules.parse(text))
        .hasSameHashCodeAs(WhyoRules.parse(text))
        .isNotEqualTo(WhyoRules.standard())
        .doesNotHaveSameHashCodeAs(WhyoRules.standard());
    assertThat(Whyo.game(rules)).isNotEqualTo(STANDARD).doesNotHaveSameHashCodeAs(STANDARD);
    assertThat(STANDARD.usesChance()).isFalse();
    assertRefused(() -> rules.withRounds(100), "rounds must be a whole number from 1 to 99");
  }

  @Test
  void aPresetSetsOnlyItsOwnOptions() {
    assertThat(Whyo.game("whyo rounds=5 quiet-limit=9 obridje standard"))
        .hasToString(
            "whyo passing-fours=owner extra-hole-fours=sower leftovers=nobody rounds=1 quiet-limit=9");
  }

  @Test
  void aRefusedMoveNamesItsRule() {
    WhyoState state = STANDARD.parsePosition(SECOND_ROUND);
    assertThat(state.check(Hole.G)).contains(WhyoViolation.NOT_YOUR_HOLE);
    assertRefused(() -> state.play(Hole.I), "'i' is not legal: that hole is empty");
    assertRefused(() -> STANDARD.parseMove("m"), "'m' is not a hole; choose a, b,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      whyo | holes=4,4 | holes needs 12 numbers, not 2
      whyo | stores=4,0 | make 52, and must make 48
      whyo | colour=red | 'colour' is not a field of a whyo position
      whyo | round=3 | round must be a whole number from 1 to 2
      whyo | totals=97,0 | from 0 to 96
      whyo | holes=2,4,4,4,4,4,4,4,4,4,4,4 stores=2,0 | multiples of four
      whyo | holes=2,4,4,4,4,4,4,4,4,4,4,4 stores=0,2 | multiples of four
      whyo | quiet=100 | quiet must be below the limit
      whyo | holes=0,0,0,0,0,0,4,4,4,4,4,4 stores=24,0 | seat 0 is to move, but has no counters
      whyo | wins=1,0 | does not fit the rounds
      whyo | round=2 wins=1,1 totals=24,24 | does not fit the rounds
      whyo | extra=0 | extra=0 contradicts
      whyo | round=2 wins=1,0 totals=28,20 | extra=- contradicts
      whyo | round=2 wins=1,0 totals=28,20 extra=1 | extra=1 contradicts
      whyo | totals=4,0 | cannot come of
      whyo | round=2 wins=1,0 totals=28,16 extra=0 | cannot come of
      whyo | round=2 wins=1,0 totals=24,24 extra=0 | cannot come of
      whyo | round=2 wins=1,0 totals=20,28 extra=0 | cannot come of
      whyo | round=2 wins=1,0 totals=27,21 extra=0 | cannot come of
      whyo | round=2 totals=28,20 | cannot come of
      whyo leftovers=nobody | round=2 wins=1,0 totals=32,20 extra=0 | cannot come of
      whyo leftovers=nobody | round=2 wins=1,0 totals=8,8 extra=0 | cannot come of
      whyo leftovers=nobody | round=2 wins=1,0 totals=10,8 extra=0 | cannot come of
      whyo leftovers=nobody rounds=3 | round=3 wins=1,1 totals=0,8 extra=0 | cannot come of
      whyo rounds=4 | round=4 wins=1,2 totals=94,50 extra=0 | cannot come of
      whyo rounds=3 | round=3 wins=1,1 totals=72,24 extra=0 | cannot come of
      whyo | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=24,24 turn=- totals=24,24 | its last round, round=2
      whyo rounds=1 | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=24,24 turn=- totals=24,24 quiet=5 | quiet=0 or quiet=100
      whyo rounds=1 | holes=4,0,0,0,0,0,0,0,0,0,0,0 stores=24,20 turn=- totals=24,20 wins=1,0 | no counters on the board
      whyo rounds=1 | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=26,22 turn=- totals=26,22 wins=1,0 | multiples of 4
      whyo rounds=1 | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=25,23 turn=- totals=25,23 wins=1,0 quiet=100 | multiples of 2
      whyo rounds=1 | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=28,20 turn=- totals=28,20 | does not fit the rounds
      whyo rounds=1 | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=20,28 turn=- totals=20,28 wins=1,0 | does not fit the rounds
      whyo obridje | holes=2,0,0,0,0,0,2,0,0,0,0,0 stores=24,20 turn=- totals=24,20 wins=1,0 | must leave a seat stuck
      whyo obridje | holes=0,0,0,0,0,0,0,0,0,0,0,0 stores=24,24 turn=- totals=24,24 quiet=100 | show counters at the quiet limit
      """)
  void anImpossiblePositionIsRefused(String rules, String position, String cause) {
    assertRefused(() -> Whyo.game(rules).parsePosition(position), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          relay=off              | A move is one lap     | another lap
          relay=off              | A move is one lap     | void
          passing-fours=owner    | A four made on the way |
          rounds=1               | The larger store wins. | extra hole
          rounds=3               | After 3 rounds         | After 2 rounds
          quiet-limit=7          | after 7 moves          | after 100 moves
          extra-hole-fours=sower |                        | whoever sowed
          leftovers=owner        | in their own holes     | Whoever moved last
          leftovers=nobody       | does not count         | Whoever moved last
          """)
  void howToPlayFollowsTheOptions(String option, String gained, String lost) {
    List<String> lines = Whyo.game("whyo " + option).howToPlay();
    assertThat(lines)
        .doesNotContain("")
        .first()
        .asString()
        .contains("more " + STANDARD.unit() + " ");
    if (gained != null) {
      assertThat(lines).anyMatch(line -> line.contains(gained));
      assertThat(STANDARD.howToPlay()).noneMatch(line -> line.contains(gained));
    }
    if (lost != null) {
      assertThat(lines).noneMatch(line -> line.contains(lost));
      assertThat(STANDARD.howToPlay()).anyMatch(line -> line.contains(lost));
    }
  }

  @Test
  void violationsHaveStableCodes() {
    assertThat(Stream.of(WhyoViolation.values()).map(WhyoViolation::code))
        .containsExactlyInAnyOrder("not-your-hole", "empty-hole");
  }

  @Test
  void positionsThatDifferInOneFieldAreUnequal() {
    Whyo game = Whyo.game("whyo rounds=9 leftovers=nobody");
    List<WhyoState> states =
        Stream.of(
                "",
                "holes=3,5,4,4,4,4,4,4,4,4,4,0",
                "holes=4,4,4,4,4,4,4,4,4,4,0,4",
                "stores=0,4",
                "turn=1",
                "quiet=1",
                "round=6",
                "extra=1",
                "wins=2,1",
                "totals=44,40")
            .map(
                change -> {
                  Map<String, String> fields = new HashMap<>();
                  Text.words(
                          "holes=4,4,4,4,4,4,4,4,4,4,4,0 stores=4,0 round=5 extra=0 wins=1,1 totals=40,40 "
                              + change)
                      .forEach(word -> fields.put(word.split("=")[0], word));
                  return game.parsePosition(String.join(" ", fields.values()));
                })
            .toList();
    assertThat(states).doesNotHaveDuplicates().filteredOn(states.get(0)::equals).hasSize(1);
    assertThat(states.stream().map(WhyoState::hashCode)).doesNotHaveDuplicates();
    assertThat(states).map(state -> state.simulator().hashCode()).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      whyo | holes=0,2,1,0,1,2,0,2,1,0,2,1 stores=20,16 | F
      whyo murray | holes=1,0,2,1,0,2,1,0,2,1,2,0 stores=20,16 turn=1 | K
      """)
  void anEndlessSowingIsVoidAfter4096Laps(String rules, String position, Hole hole) {
    WhyoState state = Whyo.game(rules).parsePosition(position);
    List<WhyoEvent> events = state.events(hole, 0);
    assertThat(events).filteredOn(event -> event.kind() == WhyoEvent.Kind.LAP).hasSize(4096);
    WhyoEvent last = events.get(events.size() - 1);
    assertThat(last.kind()).isEqualTo(WhyoEvent.Kind.VOID);
    assertThat(STANDARD.parseEvent(last.toString()).counters()).isEqualTo(last.counters());
    WhyoContractTest.assertEventsTell(state, hole);
  }

  /** Released event text must stay readable, so these rows never change. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      lap seat=1 hole=k count=3 | Seat 1 sowed 3 from k to b.
      take seat=0 hole=a count=4 | Seat 0 took the four in a.
      void seat=0 counters=0,2,1,0,1,2,0,2,1,0,2,1,20,16 | The sowing did not end, so it is void and every counter goes back.
      stuck seat=1 | Seat 1 had nothing left to sow.
      quiet-limit | Nothing was taken for too long, so the round is cut short.
      leftovers seat=0 count=8 | Seat 0 took 8 left on the board.
      round-end seat=0 count=28 | Seat 0 won the round with 28.
      round-end count=24 | The round is tied at 24 each.
      new-round seat=0 hole=g count=2 | Round 2 begins. Seat 0 gained hole g for it.
      new-round count=2 | Round 2 begins.
      forfeit seat=1 | Seat 1 gave up the match.
      end seat=0 | Seat 0 won the match.
      end | The match is drawn.
      """)
  void eventsOfFormat1HaveASentence(String text, String sentence) {
    assertThat(STANDARD.parseEvent(text)).hasToString(text);
    assertThat(STANDARD.parseEvent(text).sentence()).isEqualTo(sentence);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "dance! | not an event",
        "lap hole=a | seat= is missing",
        "lap seat=0 hole=a | count= is missing",
        "stuck seat=0 count | 'count' is not a field",
        "lap seat=0 | hole= is missing",
        "void seat=0 | counters= is missing",
        "take seat=0 hole=z count=4 | not a hole"
      })
  void aMalformedEventIsRefused(String text, String cause) {
    assertRefused(() -> STANDARD.parseEvent(text), cause);
  }

  @Test
  void aViewOfFormat1GivesTheObservationOfVersion1() {
    WhyoView view = WhyoView.parse("whyo rounds=3 | format=1 seat=1 " + SECOND_ROUND + " quiet=5");
    assertThat(view.legalMoves()).containsExactly(Hole.H, Hole.L);
    assertThat(view.observation())
        .containsExactly(
            0, 0, 0, 0, 0, 0, 3, 2, 0, 0, 0, 7, 20, 16, 0, 1, 0, 1, 1, 0, 1, 0, 28, 20, 2, 5);
    assertThat(view.game().observationVersion()).isEqualTo(1);
  }

  @Test
  void observationsHaveBoundsThatFollowTheRules() {
    Whyo game = Whyo.game("whyo rounds=3 quiet-limit=70");
    assertThat(game.observationLows()).hasSize(26).containsOnly(0);
    assertThat(game.observationHighs())
        .containsExactly(
            48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 48, 1, 1, 1, 1, 1, 1, 3, 3, 144,
            144, 3, 70);
  }

  @Test
  void seat1SeesItsOwnRowAndItsHalfOfEachPairFirst() {
    assertThat(STANDARD.actionOrder(0)).isEqualTo(IntStream.range(0, 12).toArray());
    assertThat(STANDARD.observationOrder(0)).isEqualTo(IntStream.range(0, 26).toArray());
    assertThat(STANDARD.actionOrder(1)).containsExactly(6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5);
    assertThat(STANDARD.observationOrder(1))
        .containsExactly(
            6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 13, 12, 14, 15, 17, 16, 19, 18, 21, 20, 23, 22,
            24, 25);
  }

  @Test
  void aViewHasTheWholeTableAsData() {
    Map<String, Object> data = STANDARD.parsePosition(SECOND_ROUND + " quiet=5").view(1).data();
    assertThat(data)
        .containsAllEntriesOf(
            Map.of(
                "legal",
                List.of("h", "l"),
                "extraHole",
                "g",
                "stores",
                List.of(20, 16),
                "round",
                2,
                "rounds",
                2,
                "roundsWon",
                List.of(1, 0),
                "scores",
                List.of(28, 20),
                "quietMoves",
                5,
                "quietLimit",
                100));
    assertThat((List<?>) data.get("holes"))
        .hasSize(12)
        .element(6)
        .isEqualTo(Map.of("name", "g", "counters", 3, "owner", 0));
  }

  @Test
  void anEventHasItsFieldsAsDataAndBelongsToWhyoAlone() {
    WhyoEvent lap = STANDARD.parseEvent("lap seat=1 hole=k count=3");
    assertThat(lap.data())
        .containsAllEntriesOf(
            Map.of("kind", "lap", "seat", 1, "hole", "k", "count", 3, "counters", List.of()));
    assertThat(lap).doesNotHaveSameHashCodeAs(STANDARD.parseEvent("lap seat=1 hole=k count=4"));
    assertThat(STANDARD.canHappen(lap)).isTrue();
    Event foreign =
        new Event() {
          @Override
          public Enum<?> kind() {
            return lap.kind();
          }

          @Override
          public String sentence(IntFunction<String> names) {
            return lap.sentence(names);
          }
        };
    assertThat(STANDARD.canHappen(foreign)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      holes=0,0,0,0,0,1,2,1,0,0,0,0 stores=24,20 | 1 | lap seat=0 hole=f count=1, quiet-limit, leftovers seat=0 count=2, leftovers seat=1 count=2, round-end seat=0 count=26, end seat=0
      holes=1,0,3,0,0,0,0,0,0,0,0,0 stores=20,24 | 9 | lap seat=0 hole=a count=1, stuck seat=1, leftovers seat=0 count=4, round-end count=24, end
      """)
  void theEndOfARoundIsToldWithItsCause(String position, int limit, String events) {
    WhyoState state =
        Whyo.game("whyo rounds=1 relay=off quiet-limit=" + limit).parsePosition(position);
    assertThat(Text.join(", ", state.events(state.legalMoves().get(0), 0))).isEqualTo(events);
  }
}
