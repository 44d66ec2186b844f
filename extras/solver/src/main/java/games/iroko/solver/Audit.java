package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;

/**
 * Checks each board of a table, at every number of quiet moves, against the boards that its moves
 * lead to. It looks forwards, and shares no reasoning with the build, which works backwards.
 */
final class Audit {
  private static final int NEVER = Standard.QUIET_LIMIT + 1;

  private final Tables tables;
  private final int fours;
  private final RoundHandle round = RoundHandle.of(Standard.GAME);

  /** By move: the fours that it gains at once, and the ramp of the board that it leaves. */
  private final int[] gains = new int[Standard.ROW + 1];

  private final long[] ramps = new long[gains.length];

  private Audit(Tables tables, int fours) {
    this.tables = tables;
    this.fours = fours;
  }

  /** The number of boards that disagree with their successors. */
  static long errors(Tables tables, Layer layer, Crew crew, DoubleConsumer progress) {
    int spans = Outbox.spans(layer.fours);
    int parts = layer.sides() * spans;
    AtomicLong errors = new AtomicLong();
    AtomicInteger done = new AtomicInteger();
    crew.each(
        parts,
        (thread, part) -> {
          Audit audit = new Audit(tables, layer.fours);
          errors.addAndGet(audit.errors(layer.moversHoles(part / spans), part % spans));
          progress.accept((double) done.incrementAndGet() / parts);
        });
    return errors.get();
  }

  private int errors(int holes, int span) {
    long first = (long) span * Outbox.SPAN;
    long end = first + Outbox.length(fours, span);
    Boards board = new Boards(fours, first);
    int errors = 0;
    for (long index = first; index < end; index++, board.advance()) {
      long ramp = expected(sowAll(board, holes));
      if (ramp != tables.ramp(fours, holes, index)
          || Ramp.top(ramp) != tables.top(fours, holes, index)) {
        errors++;
      }
    }
    return errors;
  }

  private int sowAll(Boards board, int holes) {
    int moves = 0;
    round.set(board.near, board.far, holes);
    for (int rest = round.legal(); rest != 0; rest &= rest - 1) {
      round.set(board.near, board.far, holes);
      round.sow(Integer.numberOfTrailingZeros(rest));
      gains[moves] = -round.lead() / 4;
      ramps[moves] =
          tables.ramp(
              fours - Math.abs(gains[moves]),
              round.holes(),
              Boards.index(round.near(), round.far()));
      moves++;
    }
    return moves;
  }

  /** A gain needs one move that makes it. A loss needs every move to allow it. */
  private long expected(int moves) {
    long ramp = 0;
    for (int amount = 1; amount <= fours; amount++) {
      int toGain = NEVER;
      int toLose = 0;
      for (int move = 0; move < moves; move++) {
        if (gains[move] == 0) {
          toGain = Math.min(toGain, 1 + Ramp.movesToGain(-ramps[move], amount));
          toLose = Math.max(toLose, 1 + Ramp.movesToGain(ramps[move], amount));
        } else {
          int value = gains[move] - Ramp.top(ramps[move]);
          toGain = Math.min(toGain, value >= amount ? 1 : NEVER);
          toLose = Math.max(toLose, value <= -amount ? 1 : NEVER);
        }
      }
      if (Math.min(toGain, toLose) >= NEVER) {
        break;
      }
      ramp = Ramp.rising(ramp, toGain < NEVER ? amount : -amount, Math.min(toGain, toLose));
    }
    return ramp;
  }
}
