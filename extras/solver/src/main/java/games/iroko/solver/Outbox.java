package games.iroko.solver;

import games.iroko.whyo.internal.Boards;

/**
 * One thread's messages to boards, sorted by the <em>span</em> of indexes that they are for.
 * Delivering a block at a time needs few locks, and keeps to a small part of memory.
 */
final class Outbox {
  static final int SPAN_BITS = 18;
  static final int SPAN = 1 << SPAN_BITS;
  static final int BLOCK_BITS = 12;
  static final int BLOCK = 1 << BLOCK_BITS;

  /** Takes the first messages of a block, which it must not keep. */
  interface Recipient {
    void receive(int span, int[] block, int count);
  }

  private final int[][] blocks;
  private final int[] counts;
  private final Recipient recipient;

  Outbox(int spans, Recipient recipient) {
    this.blocks = new int[spans][BLOCK];
    this.counts = new int[spans];
    this.recipient = recipient;
  }

  static int spans(int fours) {
    return (int) ((Boards.count(fours) + SPAN - 1) / SPAN);
  }

  /** The boards in a span. The last is short. */
  static int length(int fours, int span) {
    return (int) Math.min(SPAN, Boards.count(fours) - (long) span * SPAN);
  }

  /** The messages that wait for a span: always fewer than a block. */
  int waiting(int span) {
    return counts[span];
  }

  void add(int span, int message) {
    blocks[span][counts[span]++] = message;
    if (counts[span] == BLOCK) {
      deliver(span);
    }
  }

  void deliverAll() {
    for (int span = 0; span < counts.length; span++) {
      if (counts[span] > 0) {
        deliver(span);
      }
    }
  }

  private void deliver(int span) {
    recipient.receive(span, blocks[span], counts[span]);
    counts[span] = 0;
  }
}
