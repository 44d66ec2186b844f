package games.iroko.contract;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.Outcome;
import games.iroko.core.Simulator;
import games.iroko.core.State;
import games.iroko.core.View;
import games.iroko.core.agent.Player;
import games.iroko.core.arena.Run;
import games.iroko.core.arena.Simulation;
import games.iroko.core.arena.Tally;
import games.iroko.core.spi.Bits;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks a game's rows of moves.tsv, perft.tsv and totals.tsv on the class path, through both
 * states and simulators.
 */
public abstract class VectorSuite {
  /** The game's name, with which its rows' rules start. */
  protected abstract String name();

  /** A test for each of the game's rows of a file, which gets the row's cells by heading. */
  protected final Stream<DynamicTest> rows(String file, Consumer<Map<String, String>> check) {
    List<String[]> lines;
    try (InputStream in = getClass().getResourceAsStream("/vectors/" + file)) {
      lines =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .map(line -> line.split("\t"))
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<DynamicTest> tests = new ArrayList<>();
    for (String[] cells : lines.subList(1, lines.size())) {
      Map<String, String> row = new HashMap<>();
      IntStream.range(0, cells.length)
          .forEach(i -> row.put(lines.get(0)[i], cells[i].equals("-") ? "" : cells[i]));
      if (cell(row, "rules").startsWith(name())) {
        tests.add(DynamicTest.dynamicTest(cells[0], () -> check.accept(row)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }

  /** Moves lead to the position. */
  @TestFactory
  public Stream<DynamicTest> movesLeadToThePosition() {
    return rows(
        "moves.tsv",
        row -> {
          Game<?> game = Games.parse(cell(row, "rules"));
          Chance chance = Chance.seeded(Long.parseLong(cell(row, "seed")));
          State<?> state =
              cell(row, "from").isEmpty()
                  ? game.start(chance)
                  : game.parsePosition(cell(row, "from"), chance);
          Simulator simulator = state.simulator();
          for (String word : Text.words(cell(row, "moves"))) {
            if (word.startsWith("leave-")) {
              int seat = Integer.parseInt(word.substring("leave-".length()));
              state = state.leave(seat);
              simulator.leave(seat);
            } else {
              state = state.play(game.parseMove(word));
              simulator.apply(game.parseMove(word).id());
            }
          }
          assertThat(state).hasToString(cell(row, "position"));
          assertThat(simulator).hasToString(cell(row, "position"));
          assertThat(Text.join(" ", state.legalMoves())).isEqualTo(cell(row, "legal"));
          assertThat(Text.join(" ", Bits.select(simulator.legal(), game.moves())))
              .isEqualTo(cell(row, "legal"));
          assertThat(state.isOver() ? Text.commas(state.outcome().ranks()) : "")
              .isEqualTo(cell(row, "ranks"));
          assertThat(simulator.isOver() ? Text.commas(Outcome.of(simulator).ranks()) : "")
              .isEqualTo(cell(row, "ranks"));
        });
  }

  /** Move sequences are counted. */
  @TestFactory
  public Stream<DynamicTest> moveSequencesAreCounted() {
    return rows(
        "perft.tsv",
        row -> {
          State<?> start =
              Games.parse(cell(row, "rules"))
                  .start(Chance.seeded(Long.parseLong(cell(row, "seed"))));
          long[] expected =
              Arrays.stream(cell(row, "counts").split(",")).mapToLong(Long::parseLong).toArray();
          long[] byState = new long[expected.length];
          long[] bySimulator = new long[expected.length];
          count(start, 0, byState);
          count(start.simulator(), 0, bySimulator);
          assertThat(byState).isEqualTo(expected);
          assertThat(bySimulator).isEqualTo(expected);
        });
  }

  private static void count(State<?> state, int depth, long[] counts) {
    counts[depth] += state.legalMoves().size();
    if (depth + 1 < counts.length) {
      state.legalMoves().forEach(move -> count(state.play(move), depth + 1, counts));
    }
  }

  private static void count(Simulator game, int depth, long[] counts) {
    counts[depth] += Long.bitCount(game.legal());
    for (long rest = game.legal(); rest != 0 && depth + 1 < counts.length; rest &= rest - 1) {
      Simulator next = game.copy();
      next.apply(Long.numberOfTrailingZeros(rest));
      count(next, depth + 1, counts);
    }
  }

  /** Random games give the totals. */
  @TestFactory
  public Stream<DynamicTest> randomGamesGiveTheTotals() {

    return rows(
        "totals.tsv",
        row -> {
          Game<?> game = Games.parse(cell(row, "rules"));
          long seed = Long.parseLong(cell(row, "seed"));
          int games = Integer.parseInt(cell(row, "games"));
          String expected =
              cell(row, "moves") + " " + cell(row, "wins") + " " + cell(row, "scoreTotals");
          List<Player<View>> random = List.of(Player.random());
          Run run = Run.of(games, seed);
          for (Tally tally :
              List.of(
                  Simulation.play(game, random, run),
                  Simulation.play(game, random, run, played -> {}))) {
            assertThat(
                    tally.moves()
                        + " "
                        + Text.commas(tally.wins())
                        + " "
                        + Text.commas(tally.scoreTotals()))
                .isEqualTo(expected);
          }
          assertThat(totalsByState(game, seed, games)).isEqualTo(expected);
        });
  }

  private static String totalsByState(Game<?> game, long runSeed, int games) {
    long moves = 0;
    int[] wins = new int[game.seats()];
    int[] scores = new int[game.seats()];
    for (int number = 0; number < games; number++) {
      long seed = Chance.mix(runSeed, number);
      State<?> state = game.start(Chance.seeded(seed));
      for (int n = 0; !state.isOver(); n++, moves++) {
        state =
            state.play(
                state
                    .legalMoves()
                    .get(Chance.pick(Chance.mix(~seed, n), state.legalMoves().size())));
      }
      state.outcome().winner().ifPresent(seat -> wins[seat]++);
      for (int seat = 0; seat < scores.length; seat++) {
        scores[seat] += state.score(seat);
      }
    }
    return moves
        + " "
        + Text.commas(Arrays.stream(wins).boxed().toList())
        + " "
        + Text.commas(Arrays.stream(scores).boxed().toList());
  }

  /** The cell of a row in that column, which the file must have. */
  protected static String cell(Map<String, String> row, String column) {
    return requireNonNull(row.get(column), column);
  }
}
