package games.iroko.core.agent;

/** Hears how a player {@link Player#getReady gets ready}, from one thread at a time. */
@FunctionalInterface
public interface Readiness {
  /** A share, from 0 to 1, of a step such as "Building 20 counters" is done. */
  void progress(String step, double share);

  /** Whether the player is no longer wanted, and may give up. Any thread may ask. */
  default boolean isCancelled() {
    return false;
  }
}
