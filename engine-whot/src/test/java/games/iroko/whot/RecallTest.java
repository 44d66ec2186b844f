package games.iroko.whot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.agent.Recall;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Entries;
import games.iroko.core.spi.Luck;
import games.iroko.core.spi.Memory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Samples and memories, against every history that a seat cannot tell from the real one. */
class RecallTest {
  private static final String SMALL = "whot shapes=2 highest=4 hand=1 reshuffles=4 ";

  private static WhotKernel table(State<?> state) {
    return (WhotKernel) state.simulator();
  }

  private static String hands(Simulator board) {
    return Arrays.toString(((WhotKernel) board).hands);
  }

  private static Move next(Match<WhotView> match, Dice dice) {
    List<? extends Move> legal = match.state().legalMoves();
    int leaver = match.state().game().seats() - 1;
    if (leaver > 1 && dice.below(25) == 0 && match.state().check(Leave.of(leaver)).isEmpty()) {
      return Leave.of(leaver);
    }
    return legal.contains(WhotMove.DRAW) && dice.below(2) == 0
        ? WhotMove.DRAW
        : legal.get(dice.below(legal.size()));
  }

  private static void finish(Luck luck, double odds, BiConsumer<Luck, Double> ended) {
    if (luck.odds().isEmpty()) {
      ended.accept(luck, odds);
    }
    luck.odds().forEach((card, chance) -> finish(luck.after(card), odds * chance, ended));
  }

  /** The chance of each position that seat 0 may be in, by trying every card. */
  private static Map<String, Double> after(
      Map<String, Double> before, Match<WhotView> match, Move move) {
    Whot game = match.view(0).game();
    Map<String, Double> after = new HashMap<>();
    before.forEach(
        (position, odds) -> {
          WhotState state = game.parsePosition(position, Chance.seeded(0));
          if (move instanceof Leave) {
            after.merge(state.play(move).toString(), odds, Double::sum);
          } else if (state.check(move).isEmpty()) {
            // A Whot is one card of the hand, so two of them are twice as likely to show one.
            int copies =
                Actions.has(Actions.WHOTS, move.id()) ? table(state).whots(state.turn()) : 1;
            finish(
                game.luck(state, move),
                odds * copies,
                (luck, chance) -> {
                  if (luck.events(0).equals(match.lastEvents(0))) {
                    after.merge(luck.state().toString(), chance, Double::sum);
                  }
                });
          }
        });
    return after;
  }

  @ParameterizedTest
  @CsvSource({
    "whots=2, true",
    "whots=3 players=3, true",
    "whots=1 hand=2 highest=3 draw=forced, false",
    "whots=1 players=3 hand=2 highest=4 draw=forced pick-two=off, false",
    "whots=1 draw=forced after-draw=again hold-on-effect=free special-last=barred, false",
    "whots=2 draw=forced after-draw=play special-last=barred hold-on-effect=free, false"
  })
  void samplesAreJustThePossibleHands(String options, boolean evenly) {
    Whot game = Whot.game(SMALL + options);
    int reshuffled = 0;
    for (int seed = 0; seed < 40; seed++) {
      Dice dice = Dice.seeded(seed);
      Match<WhotView> match = Match.start(game, Chance.seeded(seed));
      // The view alone tells all about the first deal, and a large sample has each way of it.
      Map<String, Double> truth = new HashMap<>();
      for (int sample = 0; sample < 1500; sample++) {
        truth.merge(match.view(0).sample(dice).toString(), 1.0, Double::sum);
      }
      for (Map<String, Double> now = truth; ; ) {
        Move move = next(match, dice);
        match = match.play(move);
        if (match.state().isOver()) {
          break;
        }
        now = after(now, match, move);
        reshuffled += table(match.state()).reshuffled > 0 ? 1 : 0;
        compare(match, now, evenly);
      }
    }
    assertThat(reshuffled).isGreaterThan(10);
  }

  private static void compare(
      Match<WhotView> match, Map<String, Double> positions, boolean evenly) {
    double total = positions.values().stream().mapToDouble(odds -> odds).sum();
    Map<String, Double> truth = new HashMap<>();
    positions.forEach(
        (position, odds) -> {
          State<?> state = match.state().game().parsePosition(position, Chance.seeded(0));
          truth.merge(hands(state.simulator()), odds / total, Double::sum);
        });
    Map<String, Double> sampled = new HashMap<>();
    Simulator board = match.state().simulator();
    Recall recall = match.recall(0);
    Recall inferring = recall.withInferences();
    Dice dice = Dice.seeded(1);
    for (int sample = 0; sample < 2000; sample++) {
      recall.sampleInto(board, dice);
      sampled.merge(hands(board), 1 / 2000.0, Double::sum);
      inferring.sampleInto(board, dice);
      assertThat(truth.containsKey(hands(board)))
          .as(() -> board + " after " + match.toRecord())
          .isTrue();
    }
    assertThat(truth.keySet()).as(match::toRecord).containsAll(sampled.keySet());
    truth.forEach(
        (hands, odds) -> {
          double share = sampled.getOrDefault(hands, 0.0);
          assertThat(evenly ? Math.abs(share - odds) < 0.06 : share > 0 || odds < 0.02)
              .as(() -> hands + " is " + share + " and not " + odds + " in " + match.toRecord())
              .isTrue();
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hand=15",
        "players=4 hand=9 whots=20",
        "players=4 hand=9 draw=forced special-last=barred last-card=on hold-on-effect=free",
        "players=3 hand=12 draw=forced after-draw=play double-decking=on",
        "quick players=4 hand=5 mode=knock-out",
        "players=4 hand=9 with=swaps,check-up"
      })
  void aMemoryIsTrueAndTheSameFromMovesAsFromEvents(String options) {
    Rules.swaps();
    Whot game = Whot.game("whot " + options);
    int size = game.observationSize();
    int known = 0;
    for (int seed = 0; seed < 6; seed++) {
      Dice dice = Dice.seeded(seed);
      Match<WhotView> match = Match.start(game, Chance.seeded(seed));
      Simulator board = match.state().simulator();
      Memory memory = game.newMemory();
      memory.start(board);
      while (!match.state().isOver() && match.length() < 250) {
        int seat = match.state().turn();
        float[] kept = new float[size + memory.highs().length];
        board.observe(seat, kept, 0);
        memory.write(board, seat, Entries.FLOATS, kept, 0, size);
        Recall recall = match.recall(seat);
        assertThat(recall.observation()).isEqualTo(kept);
        State<?> sample = (seed % 2 == 0 ? recall : recall.withInferences()).sample(dice);
        assertThat(sample.view(seat)).isEqualTo(match.view(seat));
        for (int entry = 0; entry < 98 * (game.seats() - 1); entry++) {
          if (entry % 98 < 49 && kept[size + entry] == 1) {
            int holder = (seat + 1 + entry / 98) % game.seats();
            assertThat(CardSet.has(table(match.state()).hands[holder], entry % 98)).isTrue();
            assertThat(CardSet.has(table(sample).hands[holder], entry % 98)).isTrue();
            known++;
          }
        }
        Move move = next(match, dice);
        match = match.play(move);
        memory.play(board, move);
      }
    }
    assertThat(known > 0 || game.seats() > 2).isTrue();
  }

  @Test
  void aMemoryCountsTheCardsThatWereHeldWhenASeatDeclined() {
    Whot game = Whot.game("whot");
    String position = "hands=circle-3,star-4/cross-10,cross-11,square-10 top=circle-7";
    Match<WhotView> match =
        Match.start(game, position, Chance.seeded(1)).play(0, "circle-3").play(1, "draw");
    float[] seen = match.recall(0).observation();
    ToDoubleFunction<String> declined =
        card -> seen[game.observationSize() + 49 + Card.parse(card).id];
    assertThat(
            Stream.of("circle-10", "star-3", "star-5", "circle-7").mapToDouble(declined).toArray())
        .containsExactly(3, 3, 0, 0);
  }

  @Test
  void eventsThatDoNotLeadToTheViewAreRefused() {
    Match<WhotView> match = Match.start(Whot.game("whot"), Chance.seeded(1));
    Match<WhotView> later = match;
    for (int move = 0; move < 20; move++) {
      later = later.play(later.state().turn(), "draw");
    }
    Recall wrong = Recall.of(match.view(0), later.events(0));
    assertThatThrownBy(() -> wrong.sample(Dice.seeded(1))).hasMessageContaining("do not lead");
    assertThatThrownBy(wrong::observation).hasMessageContaining("do not lead");
  }
}
