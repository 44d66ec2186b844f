package games.iroko.core.arena;

import games.iroko.core.IllegalMoveException;
import games.iroko.core.agent.Turn;
import games.iroko.core.spi.Text;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the agent in one seat failed. */
final class Fault {
  private static final int LONGEST = 1000;
  private static final int MOST_CAUSES = 8;
  private static final int MOST_FRAMES = 40;

  final int seat;
  final String reason;

  /** Null for a fault from a checkpoint, which keeps only the trace. */
  final @Nullable Throwable cause;

  private final String savedTrace;

  Fault(int seat, String reason, @Nullable Throwable cause, String savedTrace) {
    this.seat = seat;
    this.reason = reason;
    this.cause = cause;
    this.savedTrace = savedTrace;
  }

  static Fault of(String player, int seat, Throwable cause) {
    String why = Text.failure(cause);
    if (cause instanceof IllegalMoveException || cause instanceof TimeoutException) {
      why = why.replaceFirst("^" + Pattern.quote(cause.getClass().getName() + ": "), "");
    }
    return new Fault(seat, cut(player + " in seat " + seat + ": " + why), cause, "");
  }

  private static String cut(String text) {
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
  }

  /** The agent's own frames only, as those of the run differ with the way that it was started. */
  String trace() {
    StringBuilder trace = new StringBuilder(savedTrace);
    try {
      Throwable thrown = cause;
      for (int depth = 0;
          thrown != null && depth < MOST_CAUSES;
          depth++, thrown = thrown.getCause()) {
        trace
            .append(depth == 0 ? "" : "Caused by: ")
            .append(Text.printable(cut(Text.failure(thrown))))
            .append('\n');
        StackTraceElement[] frames = thrown.getStackTrace();
        for (int at = 0; at < Math.min(frames.length, MOST_FRAMES) && !isOurs(frames[at]); at++) {
          // A lambda's own frame is named after an address in memory.
          if (!frames[at].getClassName().contains("$$Lambda")) {
            trace.append("    at " + Text.printable(cut(frames[at].toString())) + "\n");
          }
        }
      }
    } catch (Throwable again) {
      trace.append("(the rest cannot be read)\n");
    }
    return trace.toString();
  }

  private static boolean isOurs(StackTraceElement frame) {
    return frame.getClassName().startsWith(Referee.class.getName())
        || frame.getClassName().equals(Turn.class.getName())
        || frame.getClassName().startsWith(Timekeeper.class.getName());
  }
}
