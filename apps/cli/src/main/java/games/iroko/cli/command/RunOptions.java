package games.iroko.cli.command;

import games.iroko.cli.report.Json;
import games.iroko.cli.run.Plan;
import games.iroko.core.Games;
import games.iroko.core.arena.Run;
import games.iroko.core.spi.Checks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that plays many games. */
final class RunOptions {
  static final int USUAL_GAMES = 1000;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games (default: 1000, which an arena rounds down to whole deals).")
  private @Nullable Long games;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The run's seed (default: the checkpoint's, or else a fresh one).")
  private @Nullable Long seed;

  @Option(
      names = "--threads",
      paramLabel = "T",
      description = "Threads, which never change a result (default: all cores).")
  private @Nullable Integer threads;

  @Option(
      names = "--openings",
      paramLabel = "N",
      description =
          "Seeded random moves that open each round (default: 0; in a Whyo arena, enough for each deal to differ).")
  private @Nullable Integer openings;

  @Option(
      names = "--on-fault",
      paramLabel = "FATE",
      description =
          "A player that fails ends the game (forfeit, the default), leaves a table of three or more to the others (leave), or ends the run (stop).")
  private String onFault = "forfeit";

  @Option(
      names = "--move-limit",
      paramLabel = "MILLIS",
      description = "A player fails if it takes longer over a move (default: no limit).")
  private @Nullable Long moveLimit;

  @Option(names = "--json", description = Json.HELP)
  boolean json;

  /** Every plan of one command has the same seed. */
  Plan plan(
      List<String> rules,
      String agents,
      long usualGames,
      long firstGame,
      @Nullable Path checkpoint) {
    Run settled = checkpoint == null ? Run.of(1) : Run.of(1).withCheckpoint(checkpoint);
    seed = seed == null ? settled.seed() : seed;
    if (openings == null && settled.openings().isPresent()) {
      openings = settled.openings().getAsInt();
    }
    return new Plan(
        Games.parse(String.join(" ", rules)).toString(),
        agents,
        games == null ? usualGames : games,
        seed,
        firstGame,
        threads,
        openings,
        Checks.constant(
            onFault.toLowerCase(Locale.ROOT), Run.OnFault.values(), "a value of --on-fault"),
        moveLimit);
  }
}
