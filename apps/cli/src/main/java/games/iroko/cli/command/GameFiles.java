package games.iroko.cli.command;

import games.iroko.cli.report.CsvRows;
import games.iroko.cli.run.Export;
import games.iroko.cli.run.Exports;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Watch;
import games.iroko.core.BadInputException;
import games.iroko.core.arena.Receipts;
import games.iroko.core.arena.Run;
import games.iroko.core.files.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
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
      throw clash("--csv", "--records", csv);
    }
    return new Exports(csv, records);
  }

  /** Refuses one file under two flags. */
  void check(@Nullable Path html) {
    List<String> flags = List.of("--csv", "--records", "--checkpoint", "--html");
    List<@Nullable Path> paths = Arrays.asList(path(csv), path(records), checkpoint, html);
    for (int i = 0; i < paths.size(); i++) {
      for (int j = 0; j < i; j++) {
        Path one = paths.get(j);
        Path other = paths.get(i);
        if (one != null && other != null && isSame(one, other)) {
          throw clash(flags.get(j), flags.get(i), one);
        }
      }
    }
  }

  /** Begins an output. A run that resumes its checkpoint may replace what it wrote itself. */
  Export begin(Path path) {
    Path run = checkpoint;
    if (run == null || storedOnly) {
      return overwrite.begin(path);
    }
    return new Export(
        path,
        file -> overwrite.anyFile || Receipts.has(run, file),
        file -> Receipts.add(run, file));
  }

  private static boolean isSame(Path one, Path other) {
    return (Files.exists(one) && Files.exists(other))
        ? isOneFile(one, other)
        : (one.normalize().equals(other.normalize()) || place(one).equals(place(other)));
  }

  private static boolean isOneFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other) && !one.startsWith("/dev/null");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write " + one + " and " + other + ": " + e.getMessage(), e);
    }
  }

  private static Path place(Path path) {
    if (Files.exists(path)) {
      return path;
    }
    try (WholeFile file = WholeFile.create(path)) {
      return file.target().orElse(path);
    }
  }

  private static BadInputException clash(String one, String other, Object file) {
    return new BadInputException(
        one + " and " + other + " both name " + file + "; give each a file of its own");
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
      watch.export(
          begin(Path.of(csv)), CsvRows.header(seats, arena), game -> CsvRows.row(game, arena));
    }
    if (records != null) {
      watch.export(begin(Path.of(records)), "", game -> game.match().toRecord());
    }
    if (checkpoint == null) {
      return watch.run();
    }
    return storedOnly ? watch.storedIn(checkpoint) : watch.run().withCheckpoint(checkpoint);
  }
}
