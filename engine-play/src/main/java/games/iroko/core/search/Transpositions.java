package games.iroko.core.search;

/**
 * What a search has learnt about positions, by hash. A new entry replaces the one in its slot. The
 * table starts small, and doubles as it fills.
 */
final class Transpositions {
  /** The depth of a result that reached the end of the game on every line. */
  static final int SOLVED = 127;

  static final long MISSING = 0;
  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;
  private static final int FIRST_ENTRIES = 1 << 10;

  /**
   * Pairs of a hash and an entry: score (32 bits), unused (8), bounds (8), depth (8), action (8).
   */
  private long[] slots = new long[2 * FIRST_ENTRIES];

  private final long mostEntries;
  private int filled;

  Transpositions(Budget budget) {
    // While the table doubles, the old one takes half as much again.
    mostEntries = budget.bytes * 2 / 3 / 16;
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
    if (filled > slots.length / 6 && slots.length <= mostEntries) {
      grow();
    }
  }

  /** One more bit of each hash now counts, so no two entries meet. */
  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != MISSING) {
        System.arraycopy(old, from, slots, slot(old[from]), 2);
      }
    }
  }

  private int slot(long hash) {
    // A game's hash need not be well spread.
    return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32) & (slots.length - 2);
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
