package games.iroko.core;

/**
 * A seat's leaving, as it stands among the moves of a match or record: {@code leave-2}. It is the
 * host's act. A state plays it and tells its events, but it is never among a seat's legal moves.
 */
public final class Leave implements Move {
  private final int seat;

  private Leave(int seat) {
    this.seat = seat;
  }

  /** That seat's leaving. The state that plays it checks the seat. */
  public static Leave of(int seat) {
    return new Leave(seat);
  }

  /** The seat that leaves. */
  public int seat() {
    return seat;
  }

  /** -1, since leaving has no action id. */
  @Override
  public int id() {
    return -1;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Leave that && seat == that.seat;
  }

  @Override
  public int hashCode() {
    return seat;
  }

  @Override
  public String toString() {
    return "leave-" + seat;
  }
}
