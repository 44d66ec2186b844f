package games.iroko.contract;

import static games.iroko.contract.Refusals.assertRefused;
import static games.iroko.contract.Refusals.assertSurvivesMangling;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.IllegalMoveException;
import games.iroko.core.Leave;
import games.iroko.core.Move;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.agent.Turn;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import games.iroko.core.spi.Text;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/**
 * What every game must do. Extend it and name the game: each property then runs on seeded games
 * under random options. A subclass can add properties of its own with {@code @ForAll("games")}.
 */
@PropertyDefaults(tries = 40)
public abstract class GameContract {
  /** The seed of every property, so that each run tries the same games. */
  protected static final String SEED = "1951";

  /** The game's name, by which {@link Games} finds it. */
  protected abstract String name();

  /** The largest value of a numeric option to try. Lower it only where a game would be too long. */
  protected int largest(Option option) {
    return option.max();
  }

  /**
   * Games under random rules. A failing one shrinks towards the standard rules, so that only the
   * options at fault are left.
   */
  @Provide
  protected Arbitrary<Playthrough> games() {
    return games(dice -> RandomRules.of(book(), this::largest, dice));
  }

  /** The same under rules of your own drawing. */
  protected static Arbitrary<Playthrough> games(Function<Dice, Game<?>> rules) {
    return Arbitraries.fromGenerator(
        random -> {
          long seed = random.nextLong();
          return new Simpler(rules.apply(Dice.seeded(seed)), seed);
        });
  }

  private RuleBook book() {
    return Games.ruleBooks().stream()
        .filter(each -> each.name().equals(name()))
        .findFirst()
        .orElseThrow();
  }

  /** Every game ends with ranks and scores. */
  @Property(seed = SEED)
  public void everyGameEndsWithRanksAndScores(@ForAll("games") Playthrough played) {
    State<?> end = played.end();
    Outcome outcome = end.outcome();
    assertThat(end.turn()).isEqualTo(-1);
    assertThat(end.legalMoves()).isEmpty();
    assertThat(outcome)
        .isEqualTo(Outcome.of(end.simulator()))
        .isEqualTo(end.view(View.SPECTATOR).outcome());
    for (int seat = 0; seat < played.game().seats(); seat++) {
      int rank = outcome.ranks().get(seat);
      assertThat(outcome.ranks().stream().filter(other -> other < rank)).hasSize(rank - 1);
      assertThat(outcome.scores().get(seat)).isEqualTo(end.score(seat));
    }
    assertThatThrownBy(played.states().get(0)::outcome).isInstanceOf(IllegalStateException.class);
  }

  /** Check agrees with legal moves for every move. */
  @Property(seed = SEED)
  public void checkAgreesWithLegalMovesForEveryMove(@ForAll("games") Playthrough played) {
    for (State<?> state : played.someStates()) {
      View view = state.view(state.turn());
      assertThat(view.legalMoves()).isEqualTo(state.legalMoves());
      for (Move move : played.game().moves()) {
        Optional<Violation> violation = state.check(move);
        assertThat(violation.isEmpty()).isEqualTo(state.legalMoves().contains(move));
        assertThat(view.check(move)).isEqualTo(violation);
        violation.ifPresent(
            broken ->
                assertThatThrownBy(() -> state.play(move))
                    .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        e -> assertThat(e.violation()).isEqualTo(broken)));
      }
      assertThat(state.check(() -> 0))
          .contains(state.isOver() ? Violation.General.GAME_OVER : Violation.General.OTHER_GAME);
    }
  }

  /** Only the mover has moves. */
  @Property(seed = SEED)
  public void onlyTheMoverHasMoves(@ForAll("games") Playthrough played) {
    for (int move : played.someMoves()) {
      State<?> state = played.states().get(move);
      for (int seat : played.viewers()) {
        if (seat != state.turn()) {
          assertThat(state.view(seat).legalMoves()).isEmpty();
          boolean placed =
              seat >= 0
                  && state.check(Leave.of(seat)).equals(Optional.of(Violation.General.NOT_PLAYING));
          assertThat(state.view(seat).check(state.legalMoves().get(0)))
              .contains(placed ? Violation.General.NOT_PLAYING : Violation.General.OUT_OF_TURN);
        }
      }
    }
    int beyond = played.game().seats();
    Simulator foreign =
        (Simulator)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Simulator.class},
                (self, method, args) -> 0);
    assertRefused(() -> played.end().view(0).sampleInto(foreign, Dice.seeded(1)), "the same rules");
    assertRefused(() -> played.end().view(beyond), "a seat");
    assertRefused(() -> played.end().score(-1), "a seat");
    assertRefused(() -> played.states().get(0).events(played.moves().get(0), beyond), "a seat");
  }

  /** Nothing changes a state. */
  @Property(seed = SEED)
  public void nothingChangesAState(@ForAll("games") Playthrough played) {
    for (int move : played.someMoves()) {
      State<?> state = played.states().get(move);
      String before = state.toString();
      for (Move legal : state.legalMoves()) {
        state.events(legal, View.SPECTATOR);
        assertThat(state.play(legal)).isNotEqualTo(state);
      }
      state.simulator().playout(1);
      state.view(0).sample(Dice.seeded(1)).simulator().playout(1);
      assertThat(state).hasToString(before);
      assertThat(state.play(played.moves().get(move)))
          .isEqualTo(played.states().get(move + 1))
          .hasSameHashCodeAs(played.states().get(move + 1));
    }
  }

  /** A simulator allocates nothing. */
  @Property(seed = SEED)
  public void aSimulatorAllocatesNothing(@ForAll("games") Playthrough played) {
    Simulator simulator = played.end().simulator();
    Simulator copy = simulator.copy();
    float[] observation = new float[played.game().observationSize()];

    Runnable game =
        () -> {
          simulator.reset(played.seed());
          for (int move = 0; move < played.moves().size(); move++) {
            simulator.legal();
            simulator.hash();
            simulator.observe(simulator.turn(), observation, 0);
            simulator.copyInto(copy);
            played.apply(move, simulator);
          }
          simulator.rank(0);
          copy.playout(1);
        };
    assertThat(Allocation.bytesOf(game)).isZero();
    assertThat(Allocation.bytesOf(simulator::copy)).as("the count sees a copy").isPositive();
  }

  /** Playouts make the seeded choices. */
  @Property(seed = SEED, tries = 12)
  public void playoutsMakeTheSeededChoices(@ForAll("games") Playthrough played) {
    Simulator simulator = played.end().simulator();
    List<String> expected = new ArrayList<>();
    for (long number = 3; number < 100; number++) {
      long seed = Chance.mix(played.seed(), number);
      simulator.reset(seed);
      int moves = 0;
      for (long legal = simulator.legal(); legal != 0; legal = simulator.legal()) {
        simulator.apply(
            Bits.nth(legal, Chance.pick(Chance.mix(~seed, moves++), Long.bitCount(legal))));
      }
      expected.add(moves + " " + simulator.hash());
      simulator.reset(seed);
      assertThat(simulator.playout(seed) + " " + simulator.hash())
          .isEqualTo(expected.get(expected.size() - 1));
    }
    List<String> actual = new ArrayList<>();
    simulator.playouts(played.seed(), 3, 100, (end, moves) -> actual.add(moves + " " + end.hash()));
    assertThat(actual).containsExactlyInAnyOrderElementsOf(expected);
  }

  /** Rules moves and positions round trip as text. */
  @Property(seed = SEED)
  public void rulesMovesAndPositionsRoundTripAsText(@ForAll("games") Playthrough played) {
    Game<?> game = played.game();
    assertThat(Games.parse(game.toString()))
        .isEqualTo(game)
        .hasSameHashCodeAs(game)
        .isNotEqualTo(name());
    assertThat(game.name()).isEqualTo(name());
    assertThat(Settings.of(game)).isEqualTo(book().parse(game.toString()));
    for (Move move : game.moves()) {
      assertThat(game.parseMove(move.toString().toUpperCase(Locale.ROOT))).isEqualTo(move);
      assertThat(game.moves().get(move.id())).isEqualTo(move);
    }
    for (State<?> state : played.someStates()) {
      State<?> read = game.parsePosition(state.toString(), Chance.seeded(played.seed()));
      assertThat(read).isEqualTo(state);
      assertThat(read.simulator().playout(9)).isEqualTo(state.simulator().playout(9));
    }
  }

  /** Views and events round trip as text. */
  @Property(seed = SEED)
  public void viewsAndEventsRoundTripAsText(@ForAll("games") Playthrough played) {
    for (int seat : played.viewers()) {
      for (State<?> state : played.someStates()) {
        View view = state.view(seat);
        View read = Games.parseView(view.toString());
        assertThat(read).isEqualTo(view).hasSameHashCodeAs(view).isNotEqualTo(state);
        assertThat(read.seat()).isEqualTo(seat);
        assertThat(read.legalMoves()).isEqualTo(view.legalMoves());
      }
      for (int move : played.someMoves()) {
        List<? extends Event> events =
            played.states().get(move).events(played.moves().get(move), seat);
        assertThat(events).isNotEmpty();
        for (Event event : events) {
          assertThat(played.game().parseEvent(event.toString()))
              .isEqualTo(event)
              .hasSameHashCodeAs(event)
              .isNotEqualTo(played.game().parseEvent("forfeit seat=0"));
          assertThat(event.sentence()).matches("[A-Z].*\\.");
        }
      }
    }
  }

  /** States that a seat cannot tell apart give it equal views. */
  @Property(seed = SEED)
  public void statesThatASeatCannotTellApartGiveItEqualViews(@ForAll("games") Playthrough played) {
    Dice dice = Dice.seeded(played.seed());
    for (State<?> state : played.someStates()) {
      for (int seat : played.viewers()) {
        View view = state.view(seat);
        State<?> sample = view.sample(dice);
        View twin = played.game().parsePosition(sample.toString(), Chance.seeded(0)).view(seat);
        assertThat(twin).isEqualTo(view).hasSameHashCodeAs(view).hasToString(view.toString());
        assertThat(twin.observation())
            .isEqualTo(view.observation())
            .hasSize(played.game().observationSize());
        assertThat(twin.sample(Dice.seeded(1))).isEqualTo(view.sample(Dice.seeded(1)));
        Simulator simulator = played.end().simulator();
        view.sampleInto(simulator, dice);
        float[] observed = new float[3 + played.game().observationSize()];
        Arrays.fill(observed, 9);
        simulator.observe(seat, observed, 3);
        assertThat(observed).startsWith(9, 9, 9);
        assertThat(Arrays.copyOfRange(observed, 3, observed.length)).isEqualTo(view.observation());
        assertBytesEqualFloats(simulator, seat, view.observation());
        assertThat(twin.data()).isEqualTo(view.data());
        assertThat(twin.picture()).isEqualTo(view.picture());
      }
    }
  }

  /** Observations stay within their bounds. */
  @Property(seed = SEED)
  public void observationsStayWithinTheirBounds(@ForAll("games") Playthrough played) {
    float[] lows = played.game().observationLows();
    float[] highs = played.game().observationHighs();
    for (int move = 0; move < played.states().size(); move++) {
      float[] seen = played.states().get(move).view(move % played.game().seats()).observation();
      assertThat(
              IntStream.range(0, seen.length)
                  .filter(at -> seen[at] < lows[at] || seen[at] > highs[at])
                  .findAny())
          .as("an entry out of bounds after %d moves", move)
          .isEmpty();
    }
  }

  private static void assertBytesEqualFloats(Simulator simulator, int seat, float[] floats) {
    long[] expected = new long[3 + floats.length / Long.BYTES];
    for (int entry = 0; entry < floats.length; entry++) {
      if (floats[entry] > 255) {
        return; // Bytes are refused under such rules.
      }
      expected[1 + entry / Long.BYTES] |= (long) floats[entry] << (Byte.SIZE * entry);
    }
    long[] words = new long[expected.length];
    if (simulator.observeBytes(seat, words, 1)) {
      assertThat(words).as("the observation as bytes").isEqualTo(expected);
    }
  }

  /** A game saved at any move goes on the same. */
  @Property(seed = SEED)
  public void aGameSavedAtAnyMoveGoesOnTheSame(@ForAll("games") Playthrough played) {
    Match<?> match = Match.start(played.game(), Chance.seeded(played.seed()));
    List<Integer> saves = played.someMoves();
    for (int move = 0; move < played.moves().size(); move++) {
      match =
          (saves.contains(move) ? Match.fromRecord(match.toRecord()) : match)
              .play(played.moves().get(move));
    }
    assertThat(match.state()).isEqualTo(played.end());
    assertThat(Match.fromRecord(match.toRecord())).isEqualTo(match);
  }

  /** What a later release adds to an event is kept as unknown. */
  @Property(seed = SEED)
  public void whatALaterReleaseAddsToAnEventIsKeptAsUnknown(@ForAll("games") Playthrough played) {
    Event known = played.states().get(0).events(played.moves().get(0), 0).get(0);
    Event longer = played.game().parseEvent(known + " clock=12");
    assertThat(longer.kind()).isEqualTo(known.kind());
    assertThat(longer.unknown()).containsExactly(Map.entry("clock", "12"));
    assertThat(longer).hasToString(known + " clock=12").isNotEqualTo(known);
    assertThat(longer.turn()).isEmpty();
    assertThat(known.turn()).hasValue(played.states().get(1).turn());

    Event strange = played.game().parseEvent("reverse seat=1 by=\u001b");
    assertThat(strange.kind().name()).isEqualTo("UNKNOWN");
    assertThat(strange.data()).containsEntry("kind", "reverse").containsEntry("seat", 1);
    assertThat(strange).hasToString("reverse seat=1 by=\\u001b");
    assertThat(strange.sentence()).contains("newer Iroko");
    assertRefused(() -> played.game().parseEvent(""), "not an event");
  }

  /** A seat that forfeits ranks last. */
  @Property(seed = SEED)
  public void aSeatThatForfeitsRanksLast(@ForAll("games") Playthrough played) {
    for (int move : played.someMoves()) {
      State<?> before = played.states().get(move);
      int any = move % played.game().seats();
      int seat =
          before.check(Leave.of(any)).equals(Optional.of(Violation.General.NOT_PLAYING))
              ? before.turn()
              : any;
      State<?> end = before.forfeit(seat);
      assertThat(end).isNotEqualTo(before);
      assertThat(end.legalMoves()).isEmpty();
      assertThat(end.outcome().ranks().get(seat)).isEqualTo(played.game().seats());
      assertThat(end.outcome().ranks()).contains(1).containsOnlyOnce(played.game().seats());
      assertThat(end.outcome().reason()).isEqualTo(Outcome.FORFEIT);
      assertThat(Games.parseView(end.view(seat).toString()).sample(Dice.seeded(0)).outcome())
          .isEqualTo(end.outcome());
      assertRefused(() -> end.forfeit(0), "the game is over");
    }
    Match<?> match = Match.start(played.game(), Chance.seeded(played.seed())).forfeit(0);
    OptionalInt winner = match.state().outcome().winner();
    assertThat(Text.join("; ", match.events(1)))
        .matches(
            "forfeit seat=0; end"
                + (winner.isPresent() ? " seat=" + winner.getAsInt() : "( seats=[0-7,]+)?"));
  }

  /** Only the host takes a seat out. */
  @Property(seed = SEED)
  public void onlyTheHostTakesASeatOut(@ForAll("games") Playthrough played) {
    Match<?> start = Match.start(played.game(), Chance.seeded(played.seed()));
    int mover = start.state().turn();
    assertRefused(() -> start.play(mover, Leave.of(1)), "do not allow");
    assertRefused(() -> start.play(mover, "leave-1"), "leave-1");
    assertThat(start.view(mover).check(Leave.of(mover))).contains(Violation.General.NOT_ALLOWED);
    assertRefused(() -> start.leave(played.game().seats()), "seat");
    assertRefused(() -> played.end().leave(0), "the game is over");

    Match<?> left = start.leave(1);
    assertThat(left.state()).isEqualTo(start.state().leave(1));
    assertThat(left.state().isOver())
        .isEqualTo(!played.game().allowsLeaving() || played.game().seats() == 2);
    assertThat(left.lastEvents(0)).isNotEmpty();
    assertThat(left.undo()).isEqualTo(start);
    assertThat(Match.fromRecord(start.toRecord().replace("\n*\n", "\nLeave 1 *\n")))
        .isEqualTo(left);
  }

  /** Every player moves legally and the same whatever is hidden. */
  @Property(seed = SEED)
  public void everyPlayerMovesLegallyAndTheSameWhateverIsHidden(
      @ForAll("games") Playthrough played) {
    List<Integer> some = played.someMoves();
    int moves = some.get(Math.floorMod(played.seed(), some.size()));
    State<?> state = played.states().get(moves);
    int seat = state.turn();
    List<Event> events = new ArrayList<>();
    for (int move = 0; move < moves; move++) {
      events.addAll(played.states().get(move).events(played.moves().get(move), seat));
    }
    State<?> twin = state.view(seat).sample(Dice.seeded(2));
    for (String name : Player.names(played.game())) {
      Player<View> player =
          Player.named(
              played.game(), name.matches("expert|coach") ? name + ":positions=3000" : name);
      Decision decision =
          player.newAgent().decide(Turn.of(state.view(seat), events, Dice.seeded(3)));
      assertThat(state.check(decision.move())).isEmpty();
      assertThat(player.newAgent().decide(Turn.of(twin.view(seat), events, Dice.seeded(3))))
          .hasToString(decision.toString());
    }
  }

  /** Mangled text is read or refused. */
  @Property(seed = SEED)
  public void mangledTextIsReadOrRefused(@ForAll("games") Playthrough played) {
    Game<?> game = played.game();
    Dice dice = Dice.seeded(played.seed());
    assertSurvivesMangling(game.toString(), dice, Games::parse);
    assertSurvivesMangling("expert:positions=9", dice, text -> Player.named(game, text));
    Match<?> match =
        Match.start(game, played.states().get(0).toString(), Chance.seeded(played.seed()))
            .play(played.moves().get(0));
    assertSurvivesMangling(
        match.withTag("Note", "a \"b\"").toRecord().repeat(1 + dice.below(2)),
        dice,
        Match::fromRecord);
    for (int move : played.someMoves()) {
      State<?> state = played.states().get(move + 1);
      assertSurvivesMangling(played.moves().get(move).toString(), dice, game::parseMove);
      assertSurvivesMangling(
          state.toString(),
          dice,
          text -> game.parsePosition(text, Chance.seeded(1)).simulator().playout(1));
      assertSurvivesMangling(
          state.view(0).toString(), dice, text -> Games.parseView(text).sample(dice));
      List<? extends Event> events = played.states().get(move).events(played.moves().get(move), 0);
      assertSurvivesMangling(
          events.get(dice.below(events.size())).toString(),
          dice,
          text -> game.parseEvent(text).sentence());
    }
  }
}
