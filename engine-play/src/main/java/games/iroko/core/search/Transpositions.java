package games.iroko.core.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a search has learnt about positions, by hash. A new entry replaces the one in its slot. The
 * table starts small, and doubles as it fills. A thread keeps its array for its next search, which
 * starts as empty and as small, so that no decision depends on an earlier one.
 */
final class Transpositions {
  /** The depth of a result that reached the end of the game on every line. */
  static final int SOLVED = 127;

  static final long MISSING = 0;
  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;
  private static final int FIRST_ENTRIES = 1 << 10;

  /** A thread keeps no more than this many longs: 8 MB. */
  private static final int MOST_KEPT = 1 << 20;

  private static final ThreadLocal<long @Nullable []> SPARE = new ThreadLocal<>();

  /**
   * Pairs of a hash and an entry: score (32 bits), unused (8), bounds (8), depth (8), action (8).
   * Only the first {@link #length} are in use.
   */
  private long[] slots;

  private int length = 2 * FIRST_ENTRIES;
  private final long mostEntries;
  private int filled;

  Transpositions(Budget budget) {
    // While the table doubles, the old one takes half as much again.
    mostEntries = budget.bytes * 2 / 3 / 16;
    long[] spare = SPARE.get();
    // An evaluation may run a search of its own, which must not get the same array.
    SPARE.remove();
    slots = spare == null ? new long[length] : spare;
    Arrays.fill(slots, 0, length, MISSING);
  }

  /** Leaves the array to this thread's next search. */
  void release() {
    if (slots.length <= MOST_KEPT) {
      SPARE.set(slots);
    }
  }

  long find(long hash) {
    int slot = slot(hash);
    return slots[slot] == hash ? slots[slot + 1] : MISSING;
  }

  void store(long hash, int score, int bounds, int depth, int action) {
    int slot = slot(hash);
    filled += slots[slot + 1] == MISSING ? 1 : 0;
    slots[slot] = hash;
    slots[slot + 1] = ((long) score << 32) | (bounds << 16) | (depth << 8) | action;
    if (filled > length / 6 && length <= mostEntries) {
      grow();
    }
  }

  /** One more bit of each hash now counts, so an entry stays or moves to the new half. */
  private void grow() {
    int half = length;
    length *= 2;
    if (slots.length < length) {
      slots = Arrays.copyOf(slots, length);
    }
    for (int from = 0; from < half; from += 2) {
      int to = slot(slots[from]) & half;
      long hash = slots[from];
      long entry = slots[from + 1];
      slots[from + half - to + 1] = MISSING;
      slots[from + to] = hash;
      slots[from + to + 1] = entry;
    }
  }

  private int slot(long hash) {
    // A game's hash need not be well spread.
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32) & (length - 2);
  }

  static int score(long entry) {
    return (int) (entry >> 32);
  }

  static int depth(long entry) {
    return (int) (entry >>> 8) & 0xFF;
  }

  static int action(long entry) {
    return (int) entry & 0xFF;
  }

  /** Whether the entry shows the score to be at least beta, or below it. */
  static boolean settles(long entry, int beta) {
    return ((entry >>> 16) & (score(entry) >= beta ? AT_LEAST : AT_MOST)) != 0;
  }
}
