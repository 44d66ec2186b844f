package games.iroko.cli.run;

import games.iroko.core.arena.Standings;
import games.iroko.core.arena.Tally;

/** Somewhere else to play the games of a plan. */
public interface Cluster {
  /** What {@link Plan#simulate()} would give. */
  Tally simulate(Plan plan, Exports exports);

  /** What {@link Plan#arena()} would give. */
  Standings arena(Plan plan, Exports exports);
}
