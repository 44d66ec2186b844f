package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.Arrays;

/**
 * The first pass of a build, which sows every move of every board once for movers with five, six
 * and seven holes together. A take is valued from the smaller tables. A quiet move is listed.
 *
 * <p>A board's <em>summary</em> has its number of quiet moves in bits 0-2, and above them 8 plus
 * the value of its best take, or 0 if it has none.
 */
final class Survey {
  private static final int FEWEST = 5;
  private static final int KINDS = 3;

  private final int fours;
  private final Tables below;
  private final QuietMoves quietMoves;

  /** By the mover's holes beyond five, then by span and board. */
  private final byte[][][] summaries;

  /** By hole: how many holes beyond five a mover needs to own it. */
  private final int[] needs = new int[Standard.ROW + 1];

  Survey(Tables below, QuietMoves quietMoves) {
    this.fours = below.fours() + 1;
    this.below = below;
    this.quietMoves = quietMoves;
    summaries = new byte[KINDS][Outbox.spans(fours)][];
    RoundHandle full = RoundHandle.of(Standard.GAME);
    for (int kind = 0; kind < KINDS; kind++) {
      full.set(full.near(), full.far(), FEWEST + kind);
      for (int hole = 0; hole < needs.length; hole++) {
        needs[hole] += (~full.legal() >>> hole) & 1;
      }
    }
  }

  static int quietMoves(int summary) {
    return summary & 7;
  }

  static boolean hasTake(int summary) {
    return summary > 7;
  }

  static int bestTake(int summary) {
    return (summary >>> 3) - 8;
  }

  void run(Crew crew, Runnable spanDone) {
    int spans = Outbox.spans(fours);
    QuietMoves.Gatherer[] gatherers = new QuietMoves.Gatherer[Math.min(crew.threads(), spans)];
    Arrays.setAll(gatherers, thread -> quietMoves.new Gatherer());
    crew.each(
        spans,
        (thread, span) -> {
          survey(span, gatherers[thread]);
          spanDone.run();
        });
    crew.each(gatherers.length, (thread, gatherer) -> gatherers[gatherer].finish());
  }

  /** Hands over the summaries of a span, and forgets them. */
  byte[] take(int holes, int span) {
    byte[] taken = summaries[holes - FEWEST][span];
    summaries[holes - FEWEST][span] = new byte[0];
    return taken;
  }

  private void survey(int span, QuietMoves.Gatherer gatherer) {
    int length = Outbox.length(fours, span);
    byte[][] into = new byte[KINDS][length];
    RoundHandle round = RoundHandle.of(Standard.GAME);
    Boards board = new Boards(fours, (long) span * Outbox.SPAN);
    // Takes are valued in a loop of their own, in which the waits for memory overlap.
    long[] takes = new long[Outbox.BLOCK];
    int count = 0;
    for (int at = 0; at < length; at++, board.advance()) {
      count = sowAll(round, board, span * Outbox.SPAN + at, into, gatherer, takes, count);
      if (count > takes.length - needs.length || at == length - 1) {
        value(takes, count, into);
        count = 0;
      }
    }
    for (int kind = 0; kind < KINDS; kind++) {
      summaries[kind][span] = into[kind];
    }
  }

  /**
   * Sows a board's moves. Each take is added as the index that it leads to in the high half, and
   * below that the board's place times 8, plus 4 if it is guarded, plus the holes that it needs.
   */
  private int sowAll(
      RoundHandle round,
      Boards board,
      int index,
      byte[][] into,
      QuietMoves.Gatherer gatherer,
      long[] takes,
      int takesBefore) {
    int at = index & (Outbox.SPAN - 1);
    int count = takesBefore;
    int quiet = 0;
    round.set(board.near, board.far, FEWEST + KINDS - 1);
    for (int rest = round.legal(); rest != 0; rest &= rest - 1) {
      int hole = Integer.numberOfTrailingZeros(rest);
      // Only the mover with fewest holes can lose a four, so that mover shows which are guarded.
      round.set(board.near, board.far, FEWEST);
      round.sow(hole);
      long target = Boards.index(round.near(), round.far());
      if (round.lead() == 0) {
        gatherer.add(4 * index + needs[hole], (int) target);
        // A byte counts for each kind of mover, from the first that owns the hole.
        quiet += 0x010101 << (Byte.SIZE * needs[hole]);
      } else {
        takes[count++] = (target << 32) | ((at << 3) + (round.lead() > 0 ? 4 : 0) + needs[hole]);
      }
    }
    for (int kind = 0; kind < KINDS; kind++) {
      into[kind][at] = (byte) (quiet >>> (Byte.SIZE * kind));
    }
    return count;
  }

  private void value(long[] takes, int count, byte[][] into) {
    for (int kind = 0; kind < KINDS; kind++) {
      for (int each = 0; each < count; each++) {
        int take = (int) takes[each];
        int gain = kind == 0 && (take & 4) != 0 ? -1 : 1;
        int value = gain - below.top(fours - 1, Standard.HOLES - FEWEST - kind, takes[each] >>> 32);
        int best = (take & 3) <= kind ? (value + 8) << 3 : 0;
        int summary = into[kind][take >>> 3];
        into[kind][take >>> 3] = (byte) Math.max(summary, best | quietMoves(summary));
      }
    }
  }
}
