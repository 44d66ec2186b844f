package games.iroko.cli.command;

import games.iroko.core.arena.Export;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of every command that writes a file. */
final class Overwrite {
  @Option(names = "--overwrite", description = "Replace a file that has anything in it.")
  boolean anyFile;

  /** Begins the output of a command that has no checkpoint. */
  Export begin(Path path) {
    return begin(path, null);
  }

  /** Begins the output of a run, which may have a checkpoint. */
  Export begin(Path path, @Nullable Path checkpoint) {
    return new Export(path, Optional.ofNullable(checkpoint), anyFile, "--overwrite");
  }
}
