package games.iroko.core.arena;

import games.iroko.core.spi.Data;
import games.iroko.core.spi.Text;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that an agent lost by throwing, moving illegally or taking too long. Immutable. */
public final class Forfeit implements Serializable {
  private static final long serialVersionUID = 1;

  /** Results keep only the first few, so that their memory does not grow with the run. */
  static final int KEPT = 10;

  private final long game;
  private final String reason;
  private final String record;
  private final String stackTrace;
  private final transient @Nullable Throwable cause;

  private Forfeit(PlayedGame played, Fault fault) {
    game = played.number();
    reason = Text.printable(fault.reason);
    record = played.match().toRecord();
    stackTrace = fault.trace();
    cause = fault.cause;
  }

  static void note(List<Forfeit> kept, PlayedGame played) {
    for (Fault fault : played.faults) {
      if (kept.size() < KEPT) {
        kept.add(new Forfeit(played, fault));
      }
    }
  }

  static void merge(List<Forfeit> kept, List<Forfeit> more) {
    kept.addAll(more);
    kept.sort(Comparator.comparingLong(Forfeit::game));
    kept.subList(Math.min(KEPT, kept.size()), kept.size()).clear();
  }

  /** Its {@code game}, {@code reason}, {@code record} and {@code stackTrace} as new plain data. */
  public Map<String, Object> data() {
    return Data.of("game", game, "reason", reason, "record", record, "stackTrace", stackTrace);
  }

  /** The game's number in the run. */
  public long game() {
    return game;
  }

  /** Which player failed, in which seat, and how. */
  public String reason() {
    return reason;
  }

  /** The game's record, which ends where the agent failed unless the others played on. */
  public String record() {
    return record;
  }

  /** What the agent threw. It is empty in a result from another machine or from a checkpoint. */
  public Optional<Throwable> cause() {
    return Optional.ofNullable(cause);
  }

  /**
   * Where in the agent it failed or was stuck, with any causes, as lines that are safe to print.
   */
  public String stackTrace() {
    return stackTrace;
  }
}
