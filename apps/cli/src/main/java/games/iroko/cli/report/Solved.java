package games.iroko.cli.report;

import games.iroko.cli.run.TableWatch;
import games.iroko.cli.terminal.Terminal;
import games.iroko.solver.Layer;
import games.iroko.solver.Proof;
import games.iroko.solver.Result;
import games.iroko.solver.Tables;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** Prints what {@code tables} and {@code solve} found. */
public final class Solved {
  private Solved() {}

  private static double seconds(TableWatch watch, Layer layer) {
    return (double) watch.timeOf(layer).orElse(Duration.ZERO).toNanos() / 1e9;
  }

  /** A line for each table. */
  public static void print(Terminal terminal, Tables tables, TableWatch watch) {
    Grid grid =
        new Grid(
            "counters",
            List.of("extra hole", "boards", "mover ahead", "level", "behind", "built in"));
    for (Layer layer : tables.layers()) {
      SortedMap<Integer, Long> census = tables.census(layer);
      grid.add(
          Integer.toString(layer.counters()),
          List.of(
              layer.hasExtraHole() ? "yes" : "no",
              Figures.whole(layer.size()),
              share(census.tailMap(1), layer),
              share(census.subMap(0, 1), layer),
              share(census.headMap(0), layer),
              watch.timeOf(layer).isEmpty()
                  ? "-"
                  : Figures.decimal(seconds(watch, layer), 1) + " s"));
    }
    grid.print(terminal);
  }

  private static String share(Map<Integer, Long> part, Layer layer) {
    return Figures.percent(
        Figures.ratio(part.values().stream().mapToLong(Long::longValue).sum(), layer.size()));
  }

  /** The key {@code tables}. */
  public static Json json(Tables tables, TableWatch watch) {
    return new Json()
        .objects(
            "tables",
            tables.layers(),
            layer ->
                new Json()
                    .put("extra", layer.hasExtraHole())
                    .put("counters", layer.counters())
                    .put("values", tables.census(layer))
                    .put("built", watch.timeOf(layer).isPresent())
                    .put("seconds", seconds(watch, layer)));
  }

  /** A line for each move, and then the position's value and the result. */
  public static void print(Terminal terminal, int seat, Proof proof) {
    terminal
        .out()
        .println("Seat " + seat + "'s lead in counters at the end of this round, as proven:");
    Grid grid = new Grid("move", List.of("value"));
    proof
        .moves()
        .forEach(move -> grid.add(move.move().toString(), List.of(range(move.low(), move.high()))));
    grid.print(terminal);
    terminal.out().println("The position is worth " + range(proof.low(), proof.high()) + ".");
    terminal
        .out()
        .println(
            proof
                .result()
                .map(
                    result -> "With best play the match is a " + result + " for seat " + seat + ".")
                .orElse("The result of the match is not proven."));
  }

  private static String range(int low, int high) {
    return low == high ? Integer.toString(low) : low + " to " + high;
  }

  /** The keys of {@code solve}. */
  public static Json json(Proof proof) {
    return new Json()
        .objects(
            "moves",
            proof.moves(),
            move ->
                new Json()
                    .put("move", move.move().toString())
                    .put("low", move.low())
                    .put("high", move.high()))
        .put("low", proof.low())
        .put("high", proof.high())
        .put("result", proof.result().map(Result::toString).orElse(null));
  }
}
