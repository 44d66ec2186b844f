package games.iroko.cli.run;

import org.jspecify.annotations.Nullable;

/**
 * Where a run's games go, as the user typed it: on a cluster these need not be local paths.
 *
 * @param csv the place for a row on each game, or null
 * @param records the place for each game's record, or null
 */
public record Exports(@Nullable String csv, @Nullable String records) {
  /** Only totals. */
  public static final Exports NONE = new Exports(null, null);
}
