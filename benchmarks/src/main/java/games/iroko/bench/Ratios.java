package games.iroko.bench;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import games.iroko.core.spi.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Prints the table of docs/performance.md. Other work can only slow a run, so each figure is the
 * best of several.
 */
public final class Ratios {
  private static final int ROUNDS = 3;
  private static final Map<String, Integer> GAMES = Map.of("whyo", 2_000_000, "whot", 500_000);
  private static final List<String> VARIANTS =
      List.of(
          "whyo murray",
          "whyo ludii",
          "whyo --agents hard --openings 4",
          "whot draw=forced",
          "whot players=4 defence=mix whot-blocks=on finish=plain last-card=on double-decking=on",
          "whot mode=knock-out players=4",
          "whot --agents hard",
          "whot --agents strong");
  private static final String LANES = "lanes.c";
  private static final String LONG_RUN = "whyo --games 8000000";

  private final String folder;

  /** Moves a second, by what was run. */
  private final Map<String, Double> best = new HashMap<>();

  private final Map<String, Double> bytes = new HashMap<>();

  private final Map<String, String> paths = new HashMap<>();

  private Ratios(String folder) {
    this.folder = folder;
  }

  /** Takes the folder of the compiled yardsticks, and then {@code totals} to check only those. */
  public static void main(String[] args) throws RunnerException {
    Ratios ratios = new Ratios(args[0]);
    if (args.length == 1) {
      ratios.timeCommands();
      ratios.runJmh();
      ratios.print();
    } else if (args[1].equals("totals")) {
      // The shorter runs are the kernel's, and the longer ones take the vector path if there is
      // one.
      ratios.checkTotals("whyo", 100_000);
      ratios.checkTotals("whyo", 1_000_000);
      ratios.checkTotals("whot", 50_000);
      ratios.checkTotals("whot", 250_000);
    } else {
      System.err.println("usage: benchmarks/run [jmh [ARGS] | totals]");
      System.exit(2);
    }
  }

  private void checkTotals(String game, int games) {
    JsonObject expected = finish(yardstick(game, games));
    JsonObject actual = finish(simulate(game + " --threads 1 --games " + games));
    for (String key : List.of("games", "moves", "wins", "scoreTotals")) {
      if (!expected.get(key).equals(actual.get(key))) {
        throw new IllegalStateException(
            game + " gave " + actual + ", but the yardstick " + expected);
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%,d games of %s give the yardstick's totals on JDK %d (%s)%n",
        games,
        game,
        Runtime.version().feature(),
        actual.get("path").getAsString());
  }

  private void timeCommands() {
    for (int round = 1; round <= ROUNDS; round++) {
      System.err.println("Round " + round + " of " + ROUNDS + ", and then JMH");
      GAMES.forEach(
          (game, games) -> {
            time(game + " yardstick", yardstick(game, games / 4));
            time(game, simulate(game + " --threads 1 --games " + games));
            time(
                game + " yardstick, two at once",
                yardstick(game, games / 4),
                yardstick(game, games / 4));
            time(game + " --threads 2", simulate(game + " --threads 2 --games " + 2 * games));
          });
      if (Files.exists(Path.of(folder, "lanes"))) {
        time(LANES, yardstick("lanes", 2_000_000));
        time(LONG_RUN, simulate(LONG_RUN + " --threads 1"));
      }
      for (String variant : VARIANTS) {
        String games = " --games " + (variant.contains("mode=") ? 200_000 : 1_000_000);
        time(
            variant,
            simulate(variant + " --threads 1" + (variant.contains("--games") ? "" : games)));
      }
    }
  }

  private void runJmh() throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(Play.class.getName())
                    .addProfiler("gc")
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();

    for (RunResult result : results) {
      String name =
          result.getParams().getParam("rules") + " JMH " + result.getPrimaryResult().getLabel();
      Result<?> moves = result.getSecondaryResults().get("moves");
      double movesEach =
          moves == null ? 1 : moves.getScore() / result.getPrimaryResult().getScore();
      best.put(name, movesEach * result.getPrimaryResult().getStatistics().getMax());
      bytes.put(
          name,
          requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore()
              / movesEach);
    }
  }

  private void print() {
    System.out.println(
        "JDK "
            + Runtime.version()
            + "\n\n| Work | Path | Million moves/s | Ratio | To | Bytes a move |\n|---|---|---|---|---|---|");
    for (String game : List.of("whyo", "whot")) {
      Map<String, String> bases = new LinkedHashMap<>();
      for (String work : List.of(game + " yardstick", game, game + " yardstick, two at once")) {
        bases.put(work, game + " yardstick");
      }
      if (game.equals("whyo") && best.containsKey(LANES)) {
        bases.put(LANES, "whyo yardstick");
        bases.put(LONG_RUN, LANES);
      }
      bases.put(game + " --threads 2", game);
      VARIANTS.stream()
          .filter(variant -> variant.startsWith(game))
          .forEach(variant -> bases.put(variant, game));
      bytes.keySet().stream()
          .filter(name -> name.startsWith(game))
          .sorted()
          .forEach(
              name ->
                  bases.put(
                      name,
                      game + (name.endsWith("BothGames") ? " JMH playouts" : " JMH playout")));
      bases.forEach(
          (work, base) ->
              System.out.printf(
                  Locale.ROOT,
                  "| %s | %s | %.1f | %.2f | %s | %s |%n",
                  work,
                  paths.getOrDefault(work, ""),
                  rate(work) / 1e6,
                  rate(work) / rate(base),
                  base,
                  bytes.containsKey(work)
                      ? String.format(Locale.ROOT, "%.2f", bytes.get(work))
                      : ""));
    }
  }

  private double rate(String work) {
    return requireNonNull(best.get(work));
  }

  private void time(String work, Process... together) {
    double rate = 0;
    for (Process process : together) {
      JsonObject result = finish(process);
      rate += result.get("movesPerSecond").getAsDouble();
      paths.put(work, result.has("path") ? result.get("path").getAsString() : "");
    }
    best.merge(work, rate, Math::max);
  }

  private Process yardstick(String game, int games) {
    return start(List.of(folder + "/" + game, Integer.toString(games), "1"));
  }

  private static Process simulate(String arguments) {
    return start(Text.words("./iroko simulate " + arguments + " --seed 1 --json"));
  }

  private static Process start(List<String> command) {
    try {
      return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonObject finish(Process process) {
    return JsonParser.parseReader(process.inputReader(StandardCharsets.UTF_8)).getAsJsonObject();
  }
}
