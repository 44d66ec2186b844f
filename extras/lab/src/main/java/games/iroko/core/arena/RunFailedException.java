package games.iroko.core.arena;

import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run ended early: the game's own code threw, memory ran out, its checkpoint could not be
 * written, or an agent failed under {@link Run.OnFault#STOP}. The cause is what was thrown, and the
 * results hold the games up to there.
 */
public final class RunFailedException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final Serializable results;

  RunFailedException(String message, @Nullable Throwable cause, Serializable results) {
    super(Text.printable(message), cause);
    this.results = results;
  }

  static RunFailedException of(String where, Throwable cause, Serializable results) {
    return new RunFailedException(
        cause instanceof OutOfMemoryError
            ? "out of memory in " + where
            : "the game's own code failed in " + where + ": " + Text.failure(cause),
        cause,
        results);
  }

  /** The results so far, if the run was an {@link Arena}. */
  public Optional<Standings> standings() {
    return results instanceof Standings standings ? Optional.of(standings) : Optional.empty();
  }

  /** The results so far, if the run was a {@link Simulation}. */
  public Optional<Tally> tally() {
    return results instanceof Tally tally ? Optional.of(tally) : Optional.empty();
  }
}
