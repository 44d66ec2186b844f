package games.iroko.core.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Totals are whole numbers in arrays, so that they add up exactly in any order. */
final class Sums {
  private Sums() {}

  static void add(long[] into, long[] more) {
    for (int i = 0; i < into.length; i++) {
      into[i] += more[i];
    }
  }

  /** The sum of two counts, or the largest number if it is more. The order still never matters. */
  static long capped(long count, long more) {
    return count + more < 0 ? Long.MAX_VALUE : count + more;
  }

  static List<Long> list(long[] values) {
    List<Long> list = new ArrayList<>();
    for (long value : values) {
      list.add(value);
    }
    return Collections.unmodifiableList(list);
  }
}
