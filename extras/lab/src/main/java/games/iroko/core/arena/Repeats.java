package games.iroko.core.arena;

import games.iroko.core.Chance;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;

/**
 * Counts how many rounds differ, in bounded memory, by keeping only their smallest hashes: the more
 * there are, the smaller those get. It is exact up to {@link #KEPT}, then has an error of about 3%,
 * and is the same in whichever order rounds are added.
 */
final class Repeats implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int KEPT = 1024;

  /** At this many plays of each round, an interval counts only those that differ. */
  private static final double NOTICED = 2;

  /** At this many, the run has used up what it can draw, and no interval is given. */
  static final double TOO_MANY = 4;

  private long[] smallest = {};
  private int size;
  private long games;
  private long rounds;

  /** The salt tells apart the same moves by other players. */
  void add(long[] prints, long salt) {
    games++;
    rounds += prints.length;
    for (long print : prints) {
      keep(Chance.mix(print, salt) >>> 1);
    }
  }

  void add(Repeats other) {
    games += other.games;
    rounds += other.rounds;
    for (int at = 0; at < other.size; at++) {
      keep(other.smallest[at]);
    }
  }

  private void keep(long hash) {
    if (size == KEPT && hash >= smallest[KEPT - 1]) {
      return;
    }
    int at = ~Arrays.binarySearch(smallest, 0, size, hash);
    if (at >= 0) {
      size = Math.min(size + 1, KEPT);
      if (size > smallest.length) {
        smallest = Arrays.copyOf(smallest, Math.min(2 * size, KEPT));
      }
      System.arraycopy(smallest, at, smallest, at + 1, size - 1 - at);
      smallest[at] = hash;
    }
  }

  long distinct() {
    return size < KEPT
        ? size
        : Math.min(rounds, Math.round((KEPT - 1) * 0x1p63 / (double) smallest[KEPT - 1]));
  }

  /** By how much the count of games overstates the evidence: 1 unless repeats are noticed. */
  double inflation() {
    double plays = (double) rounds / (double) Math.max(1, distinct());
    return plays < NOTICED ? 1 : plays;
  }

  /** The warning, with any words on whose games they are. */
  String warning(String whose, boolean withheld) {
    return String.format(
        Locale.ROOT,
        "Games repeat: %,d %s%s held only %s%,d different one%s, so intervals are %s. More openings would vary them.",
        rounds,
        rounds == games ? "games" : "rounds",
        whose,
        size < KEPT ? "" : "about ",
        distinct(),
        size == 1 ? "" : "s",
        withheld ? "withheld" : "widened");
  }
}
