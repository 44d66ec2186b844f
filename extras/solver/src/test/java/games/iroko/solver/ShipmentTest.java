package games.iroko.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Analysis;
import games.iroko.core.record.Match;
import games.iroko.whyo.Hole;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.ai.internal.Network;
import games.iroko.whyo.ai.internal.Proven;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what engine-whyo ships to the solver that made it. */
class ShipmentTest {
  private static Match<?> at(WhyoState state) {
    return Match.start(Small.GAME, state.toString(), Chance.seeded(0));
  }

  @Test
  void everyShippedEndingHasItsValueOnceItsStretchesAreLeft() {
    RoundHandle round = RoundHandle.of(Small.GAME);
    int wrong = 0;
    for (int holes = 5; holes <= 7; holes++) {
      for (int fours = 1; fours <= Proven.FOURS; fours++) {
        for (long index = 0; index < Boards.count(fours); index++) {
          Boards board = new Boards(fours, index);
          round.set(board.near, board.far, holes);
          long ramp = Small.TWELVE.ramp(fours, holes, index);
          int left = Proven.STRETCH * Math.abs(Proven.stretches(round));
          wrong += Proven.ending(round) == 4 * Ramp.top(ramp) ? 0 : 1;
          wrong += Ramp.value(ramp, left) == Ramp.top(ramp) ? 0 : 1;
        }
      }
    }
    assertThat(wrong).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 63, 70, 85, 97})
  void whatAHintCallsExactIsTheValueInTheTables(int quiet) {
    int exact = 0;
    for (int counters : List.of(4, 8, 12)) {
      for (WhyoState state : Small.positions(counters, 60, quiet)) {
        Map<Hole, Integer> values = Small.TWELVE.moveValues(state);
        for (Decision.Candidate each : Analysis.of(at(state), 3000).candidates()) {
          if (each.certainty() == Decision.Certainty.EXACT) {
            exact++;
            assertThat((int) each.score())
                .as("%s %s", state, each)
                .isEqualTo(values.get(each.move()));
          }
        }
      }
    }
    assertThat(exact).isGreaterThan(150);
  }

  /** The defender stalls for as long as the tables allow. */
  @Test
  void expertCollectsAWonEndingBeforeTheQuietLimit() {
    Agent<View> expert = Player.named(Small.GAME, "expert").newAgent();
    int won = 0;
    for (WhyoState start : Small.positions(8, 120, 60)) {
      int value = Small.TWELVE.value(start);
      if (value == Standard.roundOf(start).lead() + 8) {
        won++;
        WhyoState state = start;
        while (Small.TWELVE.covers(state)) {
          WhyoState now = state;
          assertThat(Small.TWELVE.value(now)).isEqualTo(now.turn() == 0 ? value : -value);
          state = now.play(now.turn() == 0 ? at(now).ask(expert, 0).move() : mostStubborn(now));
        }
        assertThat(state.score(0) - state.score(1) - start.score(0) + start.score(1))
            .isEqualTo(value);
      }
    }
    assertThat(won).isGreaterThan(20);
  }

  private static Hole mostStubborn(WhyoState state) {
    return state.legalMoves().stream()
        .max(
            Comparator.comparingInt(
                move -> {
                  Spot after = Spot.of(state).after(Standard.nearHole(state, move));
                  long index = Boards.index(after.near(), after.far());
                  return Ramp.movesToGain(
                      Small.TWELVE.ramp(after.fours(), after.holes(), index), after.fours());
                }))
        .orElseThrow();
  }

  /** Proving them anew takes minutes, so they are held to the book, which was proved apart. */
  @Test
  void theOpeningsAgreeWithTheSolutionAndTheBook() {
    WhyoState start = Small.GAME.start();
    Decision first = Analysis.of(at(start));
    assertThat(first.candidates()).hasToString("[a=-8.0, b=-8.0, c=0.0, d=0.0, e=-8.0, f=-8.0]");
    int inBook = 0;
    for (Decision.Candidate opening : first.candidates()) {
      WhyoState opened = start.play(opening.move());
      List<Decision.Candidate> replies = Analysis.of(at(opened)).ranked();
      assertThat(replies).allMatch(each -> each.certainty() == Decision.Certainty.EXACT);
      assertThat(replies.get(0).score() + opening.score()).isZero();
      for (Decision.Candidate reply : replies) {
        Book.Entry entry = Book.shipped().entries().get(Spot.of(opened.play(reply.move())));
        if (entry != null) {
          inBook++;
          assertThat((int) -reply.score() / 4).isBetween(entry.range().low(), entry.range().high());
        }
      }
    }
    assertThat(inBook).isGreaterThan(2);
  }

  @Test
  void aShortFitRepeatsAndTheShippedNetworkIsBetter() {
    byte[] weights = Fitting.weights(Small.TWELVE, 250);
    assertThat(Fitting.weights(Small.TWELVE, 250)).isEqualTo(weights);
    double unfitted = error(new Network(new byte[Network.SIZE]));
    assertThat(error(new Network(weights))).isLessThan(0.9 * unfitted);
    assertThat(error(Network.shipped())).isLessThan(0.5 * unfitted);
  }

  /** The root mean square, in fours, over boards of twelve counters. */
  private static double error(Network network) {
    return Math.sqrt(
        Small.positions(12, 500, 0).stream()
            .map(Spot::of)
            .mapToDouble(
                spot ->
                    3 * network.guess(spot.near(), spot.far(), spot.holes(), 3)
                        - Small.TWELVE.value(spot.near(), spot.far(), spot.holes(), spot.left()))
            .map(error -> error * error)
            .average()
            .orElseThrow());
  }

  @Test
  void allOfItTakesUnderAHundredKilobytesInAJar() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String name :
        List.of(
            "EndingData", "OpeningData", "NetworkData", "Network", "Network$Shipped", "Proven")) {
      try (InputStream in = Proven.class.getResourceAsStream(name + ".class");
          OutputStream out = new DeflaterOutputStream(packed)) {
        in.transferTo(out);
      }
    }
    assertThat(packed.size()).isLessThan(100_000);
  }
}
