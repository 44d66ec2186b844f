package games.iroko.core.spi;

import static games.iroko.pebbles.Values.assertRefused;
import static games.iroko.pebbles.Values.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Move;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HiddenGameTest {
  private enum Said {
    ROLLED,
    UNDECLARED
  }

  /** Each seat has a secret die. The mover rolls it anew and passes the turn, or shows both. */
  private static final class Cups extends HiddenGame {
    Cups() {
      super(RuleBook.of("cups").parse("cups"), List.of("roll", "show", "mumble"));
    }

    @Override
    protected Map<Enum<?>, String> eventSentences() {
      return Map.of(Said.ROLLED, "{seat} made roll {count}.");
    }

    @Override
    protected Position newPosition() {
      return new Position() {
        private final int[] dice = part("dice", 2, 1, 6);
        private final int[] moves = part("moves", 1, 0, 9);
        private final int[] shown = part("shown", 1, 0, 1);

        @Override
        protected void deal() {
          dice[0] += roll(6);
          dice[1] += roll(6);
        }

        @Override
        protected void hide(int seat) {
          for (int other = 0; other < 2; other++) {
            dice[other] = other == seat || isOver() ? dice[other] : HIDDEN;
          }
        }

        @Override
        protected void guess() {
          for (int seat = 0; seat < 2; seat++) {
            dice[seat] = dice[seat] == HIDDEN ? 1 + roll(6) : dice[seat];
          }
        }

        @Override
        protected boolean isPossible() {
          return super.isPossible() && moves[0] >= shown[0];
        }

        @Override
        public int turn() {
          return shown[0] == 1 ? -1 : moves[0] % 2;
        }

        @Override
        public long legal() {
          return isOver() ? 0 : moves[0] == 0 ? 0b101 : 0b011;
        }

        @Override
        protected Violation whyNot(int action) {
          return action == 1 ? Violation.of("too-soon", "roll first") : super.whyNot(action);
        }

        @Override
        public void apply(int action) {
          int seat = turn();
          moves[0]++;
          if (action == 1) {
            shown[0] = 1;
          } else {
            dice[seat] = 1 + roll(6);
            tell(action == 0 ? Said.ROLLED : Said.UNDECLARED, seat, moves[0]);
          }
        }

        @Override
        public int score(int seat) {
          return isOver() ? dice[seat] : 0;
        }
      };
    }
  }

  private static final Chance SEED = Chance.seeded(5);

  private final Cups game = new Cups();
  private final Move roll = game.parseMove("roll");
  private final Move show = game.parseMove("show");

  private State<View> at(String position) {
    return game.parsePosition(position, SEED);
  }

  private static int die(Chance chance, int number) {
    return 1 + Chance.pick(chance.word(number), 6);
  }

  @Test
  void rollsAreTheWordsOfTheChanceInTurn() {
    assertThat(game.usesChance()).isTrue();
    for (Chance chance : List.of(SEED, Chance.keyed("07".repeat(32)))) {
      assertThat(game.start(chance).play(roll))
          .hasToString("dice=%d,%d moves=1 shown=0 rolled=3", die(chance, 2), die(chance, 1));
      Simulator used = game.start(chance).play(roll).simulator();
      used.reset(9);
      assertThat(used).isEqualTo(game.start(Chance.seeded(9)).simulator());
    }
  }

  @Test
  void positionsAreValues() {
    assertValue(
        at("dice=1,2 moves=0 shown=0 rolled=2"),
        at("rolled=2 dice=1,2 moves=0 shown=0"),
        at("dice=2,1 moves=0 shown=0 rolled=2"),
        at("dice=1,2 moves=0 shown=0"));
  }

  @Test
  void aViewShowsOnlyItsOwnSecretInEveryForm() {
    View view = at("dice=3,5 moves=1 shown=0 rolled=3").view(1);
    assertThat(view)
        .isEqualTo(at("dice=6,5 moves=1 shown=0").view(1))
        .isEqualTo(game.parseView(view.toString()))
        .hasToString("cups | format=1 seat=1 dice=?,5 moves=1 shown=0");
    assertThat(view.picture()).containsExactly("dice=?,5 moves=1 shown=0");
    assertThat(view.data())
        .containsEntry("picture", view.picture())
        .containsEntry("legal", List.of("roll", "show"))
        .containsEntry(
            "board", Map.of("dice", List.of(-1, 5), "moves", List.of(1), "shown", List.of(0)));
    assertThat(view.observation()).containsExactly(-1, 5, 1, 0, 1);
    assertThat(game.observationLows()).containsExactly(-1, -1, -1, -1, -1);
    assertThat(game.observationHighs()).containsExactly(6, 6, 9, 1, 1);
  }

  @Test
  void aSimulatorObservesAfreshEachTime() {
    Simulator simulator = at("dice=3,5 moves=1 shown=0").simulator();
    float[] both = new float[10];
    simulator.observe(0, both, 0);
    simulator.observe(1, both, 5);
    assertThat(both).containsExactly(3, -1, 1, 0, 0, -1, 5, 1, 0, 1);
  }

  @Test
  void samplesKeepWhatIsSeenAndVaryTheRest() {
    View view = at("dice=3,5 moves=1 shown=0").view(1);
    Dice dice = Dice.seeded(1);
    List<? extends State<?>> samples =
        IntStream.range(0, 60).mapToObj(n -> view.sample(dice)).distinct().toList();
    assertThat(samples).hasSize(6).allMatch(sample -> sample.view(1).equals(view));
  }

  @Test
  void impossibleTextIsRefused() {
    assertRefused(() -> at("dice=3,? moves=0 shown=0"), "each of dice", "1 to 6");
    assertRefused(() -> at("dice=3 moves=0 shown=0"), "the count of numbers in dice");
    assertRefused(() -> at("dice=3,3 moves=0 shown=1"), "no game leads");
    assertRefused(() -> at("dice=3,3 moves=0 shown=0 cup=1"), "cup");
    String view = "cups | format=1 seat=0 ";
    assertRefused(() -> game.parseView(view + "dice=3,3 moves=0 shown=1"), "no game leads");
    assertRefused(() -> game.parseView(view + "dice=3,3 moves=0 shown=0"), "see other numbers");
    assertRefused(() -> game.parseView(view + "dice=3,? moves=0 shown=0 rolled=1"), "rolled");
  }

  @Test
  void aMoveTellsEachSeatWhatItNowSees() {
    State<View> state = at("dice=1,5 moves=1 shown=0");
    assertThat(state.events(roll, 0))
        .map(Event::toString)
        .containsExactly("move seat=1 move=roll shows=moves:2", "rolled seat=1 count=2");
    List<? extends Event> events = state.events(show, 0);
    assertThat(events)
        .map(Event::toString)
        .containsExactly("move seat=1 move=show shows=dice:1,5/moves:2/shown:1", "end seat=1");
    assertThat(events).allMatch(event -> game.parseEvent(event.toString()).equals(event));
    assertThat(state.play(show).score(1)).isEqualTo(5);
    assertThat(at("dice=2,2 moves=1 shown=0").events(show, 0).get(1).sentence())
        .isEqualTo("The game is over, and first place is shared.");
    assertThat(state.startEvents(0)).isEmpty();
  }

  @Test
  void anEventOfTheGamesOwnNeedsItsSentence() {
    Event read = game.parseEvent("rolled seat=0 count=-3");
    assertThat(read.kind()).isEqualTo(Said.ROLLED);
    assertThat(read.sentence()).isEqualTo("Seat 0 made roll -3.");
    assertThatThrownBy(() -> game.start(SEED).events(game.parseMove("mumble"), 0))
        .hasMessageContaining("no sentence for UNDECLARED");
  }

  @Test
  void aRefusalHasTheGamesOwnName() {
    State<View> start = game.start(SEED);
    Violation violation = start.check(show).orElseThrow();
    assertValue(
        violation, start.view(0).check(show).orElseThrow(), Violation.of("late", "roll last"));
    assertThat(violation).hasToString("too-soon");
    assertThat(violation.reason()).isEqualTo("roll first");
    assertThat(start.play(roll).check(game.parseMove("mumble")))
        .contains(Violation.General.NOT_ALLOWED);
  }

  @Test
  void luckListsEachRollOfTheDealAndOfAMove() {
    Luck first = game.luck();
    assertThat(first.odds()).hasSize(6).containsEntry("0", 1.0 / 6).containsEntry("5", 1.0 / 6);
    assertRefused(() -> first.after("6"), "a roll", "0 to 5");
    Luck dealt = first.after("5").after("0");
    assertThat(dealt.odds()).isEmpty();
    assertThat(dealt.events(0)).isEmpty();
    assertThat(dealt.state()).hasToString("dice=6,1 moves=0 shown=0 rolled=2");

    Luck rolled = game.luck(dealt.state(), roll).after("3");
    assertThat(rolled.state()).hasToString("dice=4,1 moves=1 shown=0 rolled=3");
    assertThat(rolled.events(0))
        .map(Event::toString)
        .containsExactly("move seat=0 move=roll shows=dice:4,?/moves:1", "rolled seat=0 count=1");
  }
}
