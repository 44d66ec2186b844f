package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * What a {@link Prover} has found about boards, in a table that forgets the cheapest first. Threads
 * share it without locks, since an entry is one long. Its place and its check together are the
 * whole key, so two boards are never confused.
 *
 * <pre>
 * bits  63-38  37-33  32-30  29-26  25-18  17-13        12-5   4-0
 *       check  work   hole   level  slack  failed goal  proof  proven goal
 * </pre>
 *
 * A goal is stored with 13 added, so that 0 is none. {@link Prover} explains the other terms.
 */
final class Lemmas {
  static final int FEWEST_BITS = 18;
  static final int NO_HOLE = 7;

  private static final int KEY_BITS = 42;
  private static final int CHECK_SHIFT = 38;
  private static final int WAYS = 4;
  private static final int GOAL_ZERO = 13;
  private static final long PROOF_FIELDS = (1L << 13) - 1;
  private static final long FAILURE_FIELDS = ((1L << 30) - 1) & ~PROOF_FIELDS;
  private static final VarHandle ENTRIES = MethodHandles.arrayElementVarHandle(long[].class);

  /** By fours: the boards with fewer. Six times all boards is below 2 to the {@link #KEY_BITS}. */
  private static final long[] SMALLER = new long[Standard.FOURS + 1];

  static {
    for (int fours = 1; fours < SMALLER.length; fours++) {
      SMALLER[fours] = SMALLER[fours - 1] + Boards.count(fours - 1);
    }
  }

  private final long[] entries;
  private final int placeShift;

  /** A table of 2 to that many entries. */
  Lemmas(int bits) {
    entries = new long[1 << bits];
    placeShift = KEY_BITS - (bits - 2);
  }

  /** A table for a search from that many fours above the tables: to 512 MB, or 1/4 of the heap. */
  static Lemmas forSearchOf(int fours) {
    int fits = Long.SIZE - 1 - Long.numberOfLeadingZeros(Runtime.getRuntime().maxMemory() / 32);
    return new Lemmas(Math.max(FEWEST_BITS, Math.min(fits, Math.min(26, 22 + fours))));
  }

  static long key(int fours, long board, int holes, boolean proverMoves) {
    long plain = 6 * (SMALLER[fours] + board) + 2L * (holes - 5) + (proverMoves ? 1 : 0);
    // Multiplying by an odd number permutes the keys, and so loses nothing.
    return (plain * 0x278DDE6E5FDL) & ((1L << KEY_BITS) - 1);
  }

  /** At least 16 high bits of a key are its place, and the check is the low 26. */
  private int place(long key) {
    return WAYS * (int) (key >>> placeShift);
  }

  /** Reads an entry, which may be another board's, so that the next look finds it in the cache. */
  long touch(long key) {
    return entries[place(key)];
  }

  /** The board's entry, or 0. */
  long find(long key) {
    for (int at = place(key), end = at + WAYS; at < end; at++) {
      long entry = (long) ENTRIES.getOpaque(entries, at);
      if (matches(entry, key)) {
        return entry;
      }
    }
    return 0;
  }

  private static boolean matches(long entry, long key) {
    return ((entry ^ (key << CHECK_SHIFT)) >>> CHECK_SHIFT) == 0;
  }

  void proven(long key, int goal, int proof, int hole, long positions) {
    store(key, FAILURE_FIELDS, (goal + GOAL_ZERO) | (proof << 5), hole, positions);
  }

  void failed(long key, int goal, int slack, int level, int hole, long positions) {
    store(
        key,
        PROOF_FIELDS,
        ((goal + GOAL_ZERO) << 13) | (slack << 18) | (level << 26),
        hole,
        positions);
  }

  private void store(long key, long kept, int fields, int hole, long positions) {
    long work = Math.min(31, Long.SIZE - Long.numberOfLeadingZeros(positions));
    long fresh = (key << CHECK_SHIFT) | ((long) hole << 30) | fields;
    int cheapest = place(key);
    for (int at = cheapest, end = at + WAYS; at < end; at++) {
      long entry = (long) ENTRIES.getOpaque(entries, at);
      if (matches(entry, key)) {
        ENTRIES.setOpaque(
            entries, at, fresh | (entry & kept) | (Math.max(work, work(entry)) << 33));
        return;
      }
      cheapest = work(entry) < work(entries[cheapest]) ? at : cheapest;
    }
    ENTRIES.setOpaque(entries, cheapest, fresh | (work << 33));
  }

  private static int work(long entry) {
    return (int) (entry >>> 33) & 31;
  }

  /** The highest goal that is proven; less than any goal if there is none. */
  static int provenGoal(long entry) {
    return ((int) entry & 31) - GOAL_ZERO;
  }

  static int proof(long entry) {
    return (int) (entry >>> 5) & 0xFF;
  }

  static boolean hasFailed(long entry, int goal, int slack, int level) {
    int failed = (int) (entry >>> 13) & 31;
    return failed != 0
        && goal + GOAL_ZERO >= failed
        && slack <= ((entry >>> 18) & 0xFF)
        && level <= ((entry >>> 26) & 15);
  }

  /** The move that last settled the board, if one did. */
  static int hole(long entry) {
    return entry == 0 ? NO_HOLE : (int) (entry >>> 30) & 7;
  }
}
