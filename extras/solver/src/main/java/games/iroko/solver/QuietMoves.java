package games.iroko.solver;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The moves that take nothing, among the boards with one number of counters, listed by the board
 * that they lead to. They would not fit the heap, so they lie in a {@link Scratch} file, where they
 * are first gathered by span and then sorted in place.
 *
 * <p>A sowing is the same whoever owns which hole, so one list serves all tables. A <em>source</em>
 * is a board's index times four, plus how many holes beyond five a mover needs to make the move.
 */
final class QuietMoves {
  /**
   * While gathering, an entry is the low 13 bits of a source above the target's place in its span.
   * A negative entry gives the other bits, inverted, for those that follow it in its block.
   */
  private static final int LOW_BITS = 31 - Outbox.SPAN_BITS;

  private static final int GAP = -1;

  private final int fours;
  private final Scratch scratch;
  private final Span[] spans;

  /** The moves into one span of boards. */
  private static final class Span {
    int[] blocks = new int[1];
    int blockCount;

    /** By board, its moves; and for every 64th board, the place of its first. */
    byte[] counts = {};

    int[] starts = {};

    synchronized void add(int block) {
      if (blockCount == blocks.length) {
        blocks = Arrays.copyOf(blocks, 2 * blockCount);
      }
      blocks[blockCount++] = block;
    }
  }

  QuietMoves(int fours, Scratch scratch) {
    this.fours = fours;
    this.scratch = scratch;
    spans = new Span[Outbox.spans(fours)];
    Arrays.setAll(spans, span -> new Span());
  }

  /** One thread's way to add moves. */
  final class Gatherer {
    private final int[] highs = new int[spans.length];
    private final Outbox outbox =
        new Outbox(
            spans.length,
            (span, block, count) -> {
              Arrays.fill(block, count, block.length, GAP);
              spans[span].add(scratch.append(block));
            });

    void add(int source, int target) {
      int span = target >>> Outbox.SPAN_BITS;
      int high = ~(source >>> LOW_BITS);
      // If the high bits fill a block, the next block needs them again.
      while (highs[span] != high || outbox.waiting(span) == 0) {
        highs[span] = high;
        outbox.add(span, high);
      }
      int low = source & ((1 << LOW_BITS) - 1);
      outbox.add(span, (low << Outbox.SPAN_BITS) | (target & (Outbox.SPAN - 1)));
    }

    void finish() {
      outbox.deliverAll();
    }
  }

  /** Sorts the moves, once all are gathered. */
  void sort(Crew crew, Runnable spanDone) throws IOException {
    scratch.map();
    Sorter[] sorters = new Sorter[Math.min(crew.threads(), spans.length)];
    Arrays.setAll(sorters, thread -> new Sorter());
    crew.each(
        spans.length,
        (thread, span) -> {
          sorters[thread].sort(spans[span], Outbox.length(fours, span));
          spanDone.run();
        });
  }

  /** One thread's counting sort. */
  private final class Sorter {
    private final int[] places = new int[Outbox.SPAN];
    private int[] entries = {};
    private int[] sources = {};

    void sort(Span span, int boards) {
      int length = span.blockCount * Outbox.BLOCK;
      if (entries.length < length) {
        entries = new int[length];
        sources = new int[length];
      }
      for (int block = 0; block < span.blockCount; block++) {
        scratch.read(span.blocks[block], entries, block * Outbox.BLOCK);
      }
      count(length);
      int total = place(span, boards);
      scatter(length);
      for (int at = 0; at < total; at += Outbox.BLOCK) {
        scratch.write(span.blocks[at / Outbox.BLOCK], sources, at);
      }
    }

    private void count(int length) {
      Arrays.fill(places, 0);
      for (int at = 0; at < length; at++) {
        // The inverted sign bit is 1 for a move, and 0 for high bits.
        places[entries[at] & (Outbox.SPAN - 1)] += ~entries[at] >>> 31;
      }
    }

    private int place(Span span, int boards) {
      span.counts = new byte[boards];
      span.starts = new int[boards / Long.SIZE + 1];
      int total = 0;
      for (int board = 0; board < boards; board++) {
        if (board % Long.SIZE == 0) {
          span.starts[board / Long.SIZE] = total;
        }
        int count = places[board];
        if (count > Byte.MAX_VALUE) {
          throw new IllegalStateException(count + " moves lead to one board");
        }
        span.counts[board] = (byte) count;
        places[board] = total;
        total += count;
      }
      return total;
    }

    private void scatter(int length) {
      int high = 0;
      for (int at = 0; at < length; at++) {
        int entry = entries[at];
        if (entry < 0) {
          high = ~entry << LOW_BITS;
        } else {
          sources[places[entry & (Outbox.SPAN - 1)]++] = high | (entry >>> Outbox.SPAN_BITS);
        }
      }
    }
  }

  /** One thread's way to send news of boards to those that lead to them. */
  final class Herald {
    private static final int BATCH = 256;

    private final Outbox outbox;

    /**
     * By board of a batch: its place, where its moves start, the first move's source, and its news.
     */
    private final int[] boards = new int[BATCH + Long.SIZE];

    private final int[] starts = new int[boards.length];
    private final int[] firsts = new int[boards.length];
    private final int[] messages = new int[boards.length];

    Herald(Outbox.Recipient recipient) {
      outbox = new Outbox(spans.length, recipient);
    }

    /**
     * Tells each board from which a mover with that many holes can reach one of a set.
     *
     * @param news by a board's place in its span, the bits to send above the recipient's place
     */
    void tell(int span, long[] set, IntUnaryOperator news, int holes) {
      Span into = spans[span];
      int count = 0;
      for (int group = 0; group < set.length; group++) {
        if (set[group] != 0) {
          count = locate(into, group, set[group], count);
        }
        if (count >= BATCH || group == set.length - 1) {
          send(into, count, news, holes);
          count = 0;
        }
      }
    }

    private int locate(Span into, int group, long members, int countBefore) {
      int count = countBefore;
      int board = group * Long.SIZE;
      int at = into.starts[group];
      for (long rest = members; rest != 0; rest >>>= 1, board++) {
        boards[count] = board;
        starts[count] = at;
        at += into.counts[board];
        // Without a branch, this keeps a board that is in the set and has a move into it.
        count += (int) rest & (-into.counts[board] >>> 31);
      }
      return count;
    }

    private void send(Span into, int count, IntUnaryOperator news, int holes) {
      // In a loop of their own, the waits for memory overlap.
      for (int each = 0; each < count; each++) {
        firsts[each] = source(into, starts[each]);
        messages[each] = news.applyAsInt(boards[each]) << Outbox.SPAN_BITS;
      }
      for (int each = 0; each < count; each++) {
        post(firsts[each], messages[each], holes);
        for (int move = 1; move < into.counts[boards[each]]; move++) {
          post(source(into, starts[each] + move), messages[each], holes);
        }
      }
    }

    private int source(Span into, int at) {
      return scratch.get(into.blocks[at >>> Outbox.BLOCK_BITS], at & (Outbox.BLOCK - 1));
    }

    private void post(int source, int message, int holes) {
      if ((source & 3) <= holes - 5) {
        int from = source >>> 2;
        outbox.add(from >>> Outbox.SPAN_BITS, message | (from & (Outbox.SPAN - 1)));
      }
    }

    void finish() {
      outbox.deliverAll();
    }
  }
}
