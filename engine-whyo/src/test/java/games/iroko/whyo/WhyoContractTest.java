package games.iroko.whyo;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.contract.GameContract;
import games.iroko.contract.Playthrough;
import games.iroko.core.Move;
import games.iroko.core.State;
import games.iroko.core.View;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class WhyoContractTest extends GameContract {
  @Override
  protected String name() {
    return "whyo";
  }

  @Property(seed = SEED, tries = 200)
  void theKernelAgreesWithTheLiteralRules(@ForAll("games") Playthrough played) {
    LiteralWhyo literal = new LiteralWhyo(((Whyo) played.game()).rules());
    for (int move = 0; move < played.moves().size(); move++) {
      State<?> state = played.states().get(move);
      assertThat(state).hasToString(literal.toString());
      assertThat(state.legalMoves().stream().map(Move::id).toList()).isEqualTo(literal.legal());
      literal.play(played.moves().get(move).id());
    }
    assertThat(played.end()).hasToString(literal.toString());
    assertThat(played.end().outcome().ranks()).isEqualTo(literal.ranks());
    assertThat(played.end().outcome().isCutShort()).isEqualTo(literal.isCutShort());
    assertThat(played.end().outcome().reason())
        .isEqualTo(literal.isCutShort() ? "quiet-limit" : "stuck");
  }

  @Property(seed = SEED, tries = 100)
  void countersAreConservedAndEveryPositionReachedIsAccepted(@ForAll("games") Playthrough played) {
    for (State<?> state : played.states()) {
      assertThat(Arrays.stream(table((WhyoState) state)).sum()).isEqualTo(48);
      assertThat(((Whyo) played.game()).parsePosition(state.toString())).isEqualTo(state);
    }
  }

  @Property(seed = SEED, tries = 100)
  void eventsTurnTheOldTableIntoTheNew(@ForAll("games") Playthrough played) {
    for (int move = 0; move < played.moves().size(); move++) {
      WhyoState state = (WhyoState) played.states().get(move);
      assertEventsTell(state, (Hole) played.moves().get(move));
    }
  }

  static void assertEventsTell(WhyoState before, Hole hole) {
    WhyoState after = before.play(hole);
    int[] table = table(before);
    int[] wins = {before.roundsWon(0), before.roundsWon(1)};
    int round = before.round();
    Optional<Hole> extra = before.extraHole();
    List<WhyoEvent> events = before.events(hole, View.SPECTATOR);
    for (WhyoEvent event : events) {
      int at = event.hole().map(Hole::id).orElse(-1);
      switch (event.kind()) {
        case LAP -> {
          assertThat(table[at]).isEqualTo(event.count());
          assertThat(event.seat()).isEqualTo(before.turn());
          table[at] = 0;
          Hole next = event.hole().orElseThrow();
          for (int left = event.count(); left > 0; left--) {
            next = next.next();
            table[next.id()]++;
          }
        }
        case TAKE -> {
          table[at] -= event.count();
          table[12 + event.seat()] += event.count();
        }
        case VOID -> Arrays.setAll(table, event.counters()::get);
        case LEFTOVERS -> {
          Arrays.fill(table, 0, 12, 0);
          table[12 + event.seat()] += event.count();
        }
        case ROUND_END -> {
          assertThat(event.count()).isEqualTo(Math.max(table[12], table[13]));
          Arrays.setAll(wins, seat -> wins[seat] + (seat == event.seat() ? 1 : 0));
        }
        case NEW_ROUND -> {
          Arrays.setAll(table, i -> i < 12 ? 4 : 0);
          round = event.count();
          extra = event.hole();
        }
        case STUCK -> assertThat(event.seat()).isEqualTo(1 - before.turn());
        case END -> assertThat(event.seat()).isEqualTo(after.outcome().winner().orElse(-1));
        default ->
            assertThat(before.quietMoves() + 1).isEqualTo(before.game().rules().quietLimit());
      }
    }
    assertThat(table).isEqualTo(table(after));
    assertThat(List.of(wins[0], wins[1], round, extra))
        .isEqualTo(
            List.of(after.roundsWon(0), after.roundsWon(1), after.round(), after.extraHole()));
    assertThat(events.get(events.size() - 1).kind() == WhyoEvent.Kind.END)
        .isEqualTo(after.isOver());
  }

  /** The holes, then the stores. */
  private static int[] table(WhyoState state) {
    return IntStream.range(0, 14)
        .map(i -> i < 12 ? state.counters(Hole.values()[i]) : state.store(i - 12))
        .toArray();
  }

  @Property(seed = SEED)
  void theSimulatorShowsWhatTheStateDoes(@ForAll("games") Playthrough played) {
    for (State<?> each : played.someStates()) {
      WhyoState state = (WhyoState) each;
      WhyoSimulator simulator = state.simulator();
      for (Hole hole : Hole.values()) {
        for (int least : List.of(1, 2, 5, 48)) {
          assertThat(((simulator.holesWith(least) >>> hole.id()) & 1) == 1)
              .isEqualTo(state.counters(hole) >= least);
        }
      }
    }
  }

  @Property(seed = SEED)
  void aGainIsWhatTheEventsGiveTheMoverLessTheOther(@ForAll("games") Playthrough played) {
    for (int move : played.someMoves()) {
      WhyoState state = (WhyoState) played.states().get(move);
      WhyoSimulator simulator = state.simulator();
      for (Hole hole : state.legalMoves()) {
        int gain = 0;
        for (WhyoEvent event : state.events(hole, 0)) {
          switch (event.kind()) {
            case TAKE, LEFTOVERS ->
                gain += event.seat() == state.turn() ? event.count() : -event.count();
            case VOID -> gain = 0;
            default -> {}
          }
        }
        assertThat(simulator.gain(hole.id())).isEqualTo(gain);
        assertThat(simulator).isEqualTo(state.simulator());
      }
      assertThat(simulator.roundsLeft())
          .isEqualTo(state.game().rules().rounds() - state.round() + 1);
    }
    assertThat(((WhyoState) played.end()).simulator().roundsLeft()).isZero();
  }
}
