package games.iroko.solver;

import static games.iroko.solver.Small.GAME;
import static games.iroko.solver.Small.TWELVE;
import static games.iroko.solver.Small.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Dice;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Turn;
import games.iroko.core.search.AlphaBeta;
import games.iroko.core.search.Budget;
import games.iroko.core.spi.Text;
import games.iroko.whyo.Hole;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.WhyoState;
import games.iroko.whyo.internal.Boards;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 85, 99})
  void manyBoardsAtOnceHaveTheValuesOfTheirPositions(int quiet) {
    List<WhyoState> positions = new ArrayList<>(Small.positions(12, 200, quiet));
    Small.positions(8, 200, 0)
        .forEach(state -> positions.add(state.play(state.legalMoves().get(0))));
    positions.removeIf(state -> !Small.TWELVE.covers(state));
    int count = positions.size();
    byte[] holes = new byte[12 * count];
    byte[] turn = new byte[count];
    byte[] extra = new byte[count];
    int[] quiets = new int[count];
    byte[] expected = new byte[count];
    for (int row = 0; row < count; row++) {
      WhyoState state = positions.get(row);
      WhyoSimulator game = state.simulator();
      for (int hole = 0; hole < 12; hole++) {
        holes[12 * row + hole] = (byte) game.counters(hole);
      }
      turn[row] = (byte) game.turn();
      extra[row] = (byte) List.of(7, 5).indexOf(Integer.bitCount(game.holesOf(0)));
      quiets[row] = Standard.roundOf(state).quietMoves();
      expected[row] = (byte) (Small.TWELVE.value(state) - Standard.roundOf(state).lead());
    }
    assertThat(Small.TWELVE.values(holes, turn, extra, quiets)).isEqualTo(expected);
    quiets[7] = 100;
    Small.assertRefused(() -> Small.TWELVE.values(holes, turn, extra, quiets), "board 7: quiet");
    holes[12 * 5] += 8;
    Small.assertRefused(
        () -> Small.TWELVE.values(holes, turn, extra, quiets), "board 5: the tables go up to 12");
    holes[12 * 3]++;
    Small.assertRefused(
        () -> Small.TWELVE.values(holes, turn, extra, quiets), "board 3: its 13 counters");
    Small.assertRefused(
        () -> Small.TWELVE.values(holes, turn, extra, new int[1]), "for each board");
  }

  @Test
  void theCensusIsThatOfTheVectors() throws IOException {
    List<String[]> rows =
        Small.rows("tables.tsv").stream().filter(row -> Integer.parseInt(row[1]) <= 12).toList();
    assertThat(rows).hasSize(6);
    for (String[] row : rows) {
      Layer layer = Layer.of(Integer.parseInt(row[1]), row[0].equals("yes"));
      assertThat(Text.join(" ", TWELVE.census(layer).entrySet())).isEqualTo(row[2]);
    }
  }

  @Test
  void theSolvedPositionsThatTheyCoverAreRight() throws IOException {
    List<String[]> rows =
        Small.rows("solved.tsv").stream()
            .filter(row -> TWELVE.covers(GAME.parsePosition(row[0])))
            .toList();
    assertThat(rows).hasSize(14);
    for (String[] row : rows) {
      assertThat(Text.join(" ", TWELVE.moveValues(GAME.parsePosition(row[0])).entrySet()))
          .isEqualTo(row[1]);
    }
  }

  @Test
  void everyValueAgreesWithItsSuccessors() {
    assertThat(Small.FOLDER.verify(TWELVE)).isTrue();
  }

  @Test
  void theHundredthQuietMoveDecides829Boards() {
    assertThat(
            LongStream.range(0, Boards.count(3))
                .map(board -> TWELVE.ramp(3, 6, board))
                .filter(ramp -> Ramp.value(ramp, 100) != Ramp.value(ramp, 99))
                .count())
        .isEqualTo(829);
  }

  @ParameterizedTest
  @ValueSource(ints = {94, 97, 99})
  void nearTheLimitValuesAreThoseOfPlayingEveryLineOut(int quiet) {
    for (WhyoState state : Small.positions(12, 200, quiet)) {
      assertThat(TWELVE.value(state)).as("%s", state).isEqualTo(playedOut(state));
    }
  }

  /** Minimax on the game's own states, as far as the next take. */
  private static int playedOut(WhyoState state) {
    int seat = state.turn();
    int best = Integer.MIN_VALUE;
    for (Hole move : state.legalMoves()) {
      WhyoState next = state.play(move);
      if (next.isOver() || next.round() > state.round()) {
        int gained = next.score(seat) - state.score(seat);
        best = Math.max(best, gained - (48 - gained));
      } else {
        best = Math.max(best, next.quietMoves() == 0 ? -TWELVE.value(next) : -playedOut(next));
      }
    }
    return best;
  }

  @ParameterizedTest
  @CsvSource({"4, false, 1365", "4, true, 2730", "24, false, 417225900", "48, true, 559743537990"})
  void theIndexIsDenseAndHasAnInverse(int counters, boolean extra, long size) {
    Layer layer = Layer.of(counters, extra);
    assertThat(layer.size()).isEqualTo(size);
    for (long index = size - 1; index >= 0; index -= size / 3000 + 1) {
      assertThat(IntStream.of(layer.holes(index)).sum()).isEqualTo(counters);
      assertThat(Small.position(layer, index).map(layer::indexOf).orElse(index)).isEqualTo(index);
    }
    assertRefused(() -> layer.holes(size), "index must be");
  }

  @Test
  void theIndexSeesABoardFromTheMoversSide() {
    Layer layer = Layer.of(4, false);
    long index =
        layer.indexOf(GAME.parsePosition("holes=0,0,1,0,0,0,3,0,0,0,0,0 stores=4,40 turn=1"));
    assertThat(layer.holes(index)).containsExactly(3, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
    assertRefused(() -> layer.indexOf(GAME.start()), "has 48 counters, not 4");
  }

  @Test
  void aSearchThatConsultsThemSeesEveryValueAtOnce() {
    AlphaBeta search =
        AlphaBeta.of(Budget.positions(1000), (game, seat) -> 0).withOracle(TWELVE.oracle(GAME, 16));
    for (WhyoState state : Small.positions(12, 100, 0)) {
      if (state.legalMoves().stream().noneMatch(move -> endsTheRound(state, move))) {
        Decision decision = search.decide(Turn.of(state.view(0), List.of(), Dice.seeded(1)));
        Map<Hole, Integer> values = TWELVE.moveValues(state);
        assertThat(values.get(decision.move())).isEqualTo(TWELVE.value(state));
        assertThat(decision.candidates())
            .hasSameSizeAs(values.keySet())
            .allMatch(
                each ->
                    each.score()
                        == 16 * (state.score(0) - state.score(1) + values.get(each.move())));
      }
    }
  }

  private static boolean endsTheRound(WhyoState state, Hole move) {
    return state.play(move).isOver() || state.play(move).round() > state.round();
  }

  @Test
  void whatTheyDoNotCoverIsRefused() {
    WhyoState murray =
        Whyo.game("whyo murray").parsePosition("holes=1,1,1,1,0,0,0,0,0,0,0,0 stores=20,24");
    assertThat(List.of(murray, GAME.start(), GAME.start().forfeit(0))).noneMatch(TWELVE::covers);
    assertRefused(() -> TWELVE.value(murray), "only standard whyo");
    assertRefused(() -> TWELVE.value(GAME.start()), "go up to 12 counters, and this needs 48");
    assertRefused(() -> TWELVE.moveValues(GAME.start().forfeit(0)), "the match is over");
  }
}
