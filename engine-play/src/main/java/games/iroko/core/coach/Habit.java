package games.iroko.core.coach;

import games.iroko.core.Message;
import games.iroko.core.agent.Scale;
import games.iroko.core.internal.Lists;
import games.iroko.core.spi.Data;
import java.util.List;
import java.util.Map;

/** One seat's errors of one kind, which may be too small to blame singly. Immutable. */
public final class Habit {
  /** Without its worst move, a habit has still cost this share of an even game's chances. */
  static double LEAST = Double.parseDouble(System.getProperty("least", "0.12"));

  /** A gap counts as far as it exceeds this part of its error, since noise alone makes some. */
  static double NOISE = Double.parseDouble(System.getProperty("noise", "0.5"));

  private static final int FEWEST_MOVES = 3;

  private final Message kind;
  private final List<Verdict> moves;
  private final Scale scale;

  Habit(Message kind, List<Verdict> moves, Scale scale) {
    this.kind = kind;
    this.moves = List.copyOf(moves);
    this.scale = scale;
  }

  /** Whether the errors are clearly costly together, at a table of so many. */
  boolean isClear(int seats) {
    double sum = 0;
    double worst = 0;
    for (Verdict move : moves) {
      double clear = Math.max(0, move.gap() - NOISE * move.error());
      sum += clear;
      worst = Math.max(worst, clear);
    }
    return moves.size() >= FEWEST_MOVES && sum - worst > LEAST / seats;
  }

  /** The seat that has it. */
  public int seat() {
    return moves.get(0).seat();
  }

  /** Its kind, such as {@code needless-draws}. */
  public String code() {
    return kind.code();
  }

  /** The moves that show it, in order. */
  public List<Verdict> moves() {
    return moves;
  }

  /** The sum of their gaps. */
  public double loss() {
    double sum = 0;
    for (Verdict move : moves) {
      sum += move.gap();
    }
    return sum;
  }

  /** The habit and its cost, in a sentence. */
  @Override
  public String toString() {
    return kind
        + " cost about "
        + scale.amount(loss())
        + ", added up over "
        + moves.size()
        + " moves.";
  }

  Map<String, Object> data() {
    return Data.of(
        "seat", seat(),
        "code", code(),
        "moves", Lists.map(moves, Verdict::number),
        "loss", loss(),
        "text", toString());
  }
}
