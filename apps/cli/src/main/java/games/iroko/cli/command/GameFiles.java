package games.iroko.cli.command;

import games.iroko.cli.report.CsvRows;
import games.iroko.cli.run.Exports;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.Export;
import games.iroko.core.arena.Places;
import games.iroko.core.arena.Run;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags with which {@code simulate} and {@code arena} pick single games and keep them. */
final class GameFiles {
  @Option(
      names = "--first-game",
      paramLabel = "G",
      description = "The number of the first game (default: 0).")
  private long firstGame;

  @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each game.")
  private @Nullable String csv;

  @Option(names = "--records", paramLabel = "FILE", description = "Write each game's record.")
  private @Nullable String records;

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Keep each game here as it ends, and go on from those that it holds.")
  private @Nullable Path checkpoint;

  @Option(
      names = "--stored-only",
      description = "Report and write out the checkpoint's games, and play none.")
  private boolean storedOnly;

  @Mixin private final Overwrite overwrite = new Overwrite();

  Plan plan(RunOptions options, List<String> rules, String agents, long usualGames) {
    if (storedOnly && checkpoint == null) {
      throw new BadInputException("--stored-only needs the --checkpoint that holds the games");
    }
    return options.plan(
        rules, agents, storedOnly ? Run.MOST_GAMES : usualGames, firstGame, checkpoint);
  }

  /** What a command must add to its plan's arguments to give the same result again. */
  List<String> arguments() {
    return storedOnly ? List.of("--checkpoint", "" + checkpoint, "--stored-only") : List.of();
  }

  /** The places for a cluster to write to. */
  Exports forCluster(Plan plan) {
    if (checkpoint != null || plan.onFault() == Run.OnFault.STOP) {
      throw new BadInputException(
          "a cluster plays games out of order, so it takes neither --checkpoint nor --on-fault stop");
    }
    if (csv != null && csv.equals(records)) {
      throw Places.clash("--csv", "--records", csv);
    }
    return new Exports(csv, records);
  }

  /** Refuses one file under two flags. */
  void check(@Nullable Path html) {
    Places.requireApart(
        List.of("--csv", "--records", "--checkpoint", "--html"),
        Stream.of(path(csv), path(records), checkpoint, html).map(Optional::ofNullable).toList());
  }

  /** Begins an output. A run that resumes its checkpoint may replace what it wrote itself. */
  Export begin(Path path) {
    return overwrite.begin(path, storedOnly ? null : checkpoint);
  }

  private static @Nullable Path path(@Nullable String name) {
    try {
      return name == null ? null : Path.of(name);
    } catch (InvalidPathException e) {
      throw new BadInputException("cannot write " + name + ": " + e.getReason());
    }
  }

  /** Has the watch write the files, and gives its run, with any checkpoint. */
  Run begin(Watch watch, int seats, boolean arena) {
    if (csv != null) {
      watch
          .outputs()
          .add(begin(Path.of(csv)), CsvRows.header(seats, arena), game -> CsvRows.row(game, arena));
    }
    if (records != null) {
      watch.outputs().addRecords(begin(Path.of(records)));
    }
    if (checkpoint == null) {
      return watch.run();
    }
    return storedOnly ? watch.storedIn(checkpoint) : watch.run().withCheckpoint(checkpoint);
  }
}
