package games.iroko.host;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a server must do after a call on an {@link OnlineTable}, in this order.
 *
 * @param mustSave whether to {@link OnlineTable#save save} the table. Do so before you send
 *     anything, so that no client is told of a move that a crash could lose.
 * @param letters what to send, in order
 * @param search a machine's thinking. Run it on any thread, without the table's lock, and then call
 *     {@link OnlineTable#wake}.
 * @param wakeAt when to call {@link OnlineTable#wake}. It replaces any earlier time, and is empty
 *     if the table waits for no clock.
 */
public record Orders(
    boolean mustSave, List<Letter> letters, Optional<Runnable> search, Optional<Instant> wakeAt) {

  /**
   * A message for one connection alone.
   *
   * @param connection the name that the server gave it
   * @param text a JSON object
   */
  public record Letter(String connection, String text) {
    /** Leaves out the text, which may hold cards, so that orders are safe to log. */
    @Override
    public String toString() {
      return text.length() + " characters for " + connection;
    }
  }
}
