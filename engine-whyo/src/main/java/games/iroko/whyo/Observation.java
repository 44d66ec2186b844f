package games.iroko.whyo;

import games.iroko.core.spi.Entries;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Version 1 of the observation vector. Each constant below is where a part starts, and is declared
 * with the part's width and its highest value; the size, the bounds and each seat's order follow
 * from that.
 */
final class Observation {

  /** For each entry, its highest value under some rules. */
  private static final List<ToIntFunction<Whyo>> HIGHS = new ArrayList<>();

  /** The entries in the order that shows the board from seat 1's side. */
  private static final List<Integer> TURNED = new ArrayList<>();

  private static final int HOLES = bySeat(Rows.ROW, game -> Rows.COUNTERS);
  private static final int STORES = bySeat(1, game -> Rows.COUNTERS);

  /** These two flags keep their order, so that a turned observation still tells its seat. */
  private static final int VIEWER = part(2, game -> 1);

  private static final int MOVER = bySeat(1, game -> 1);
  private static final int EXTRA_HOLE = bySeat(1, game -> 1);
  private static final int ROUNDS_WON = bySeat(1, game -> game.rounds);
  private static final int SCORES = bySeat(1, game -> Rows.COUNTERS * game.rounds);
  private static final int ROUNDS_LEFT = part(1, game -> game.rounds);
  private static final int QUIET_MOVES = part(1, game -> game.quietLimit);

  static final int SIZE = HIGHS.size();

  private Observation() {}

  private static int part(int width, ToIntFunction<Whyo> high) {
    int start = HIGHS.size();
    for (int entry = start; entry < start + width; entry++) {
      HIGHS.add(high);
      TURNED.add(entry);
    }
    return start;
  }

  /**
   * A part with that many entries for seat 0 and then as many for seat 1, which swap when turned.
   */
  private static int bySeat(int each, ToIntFunction<Whyo> high) {
    int start = part(2 * each, high);
    for (int entry = start; entry < start + each; entry++) {
      Collections.swap(TURNED, entry, entry + each);
    }
    return start;
  }

  static float[] highs(Whyo game) {
    float[] highs = new float[SIZE];
    for (int entry = 0; entry < SIZE; entry++) {
      highs[entry] = HIGHS.get(entry).applyAsInt(game);
    }
    return highs;
  }

  /** The entries from a seat's own side. */
  static int[] order(int seat) {
    return IntStream.range(0, SIZE).map(entry -> seat == 0 ? entry : TURNED.get(entry)).toArray();
  }

  /** The holes from a seat's own side. They are the first part, so their entries are their ids. */
  static int[] holeOrder(int seat) {
    return Arrays.copyOf(order(seat), Rows.HOLES);
  }

  static <T> void write(Board board, int viewer, Entries<T> entries, T into, int at) {
    long swap = (board.near ^ board.far) & -is(board.turn, 1);
    long first = board.near ^ swap;
    long second = board.far ^ swap;
    for (int hole = 0; hole < Rows.ROW; hole++) {
      entries.put(into, at, HOLES + hole, Rows.count(first, second, hole));
      entries.put(into, at, HOLES + Rows.ROW + hole, Rows.count(second, first, hole));
    }
    for (int seat = 0; seat < 2; seat++) {
      entries.put(into, at, STORES + seat, board.store(seat));
      entries.put(into, at, VIEWER + seat, is(viewer, seat));
      entries.put(into, at, MOVER + seat, is(board.turn, seat));
      entries.put(into, at, EXTRA_HOLE + seat, is(board.extra, seat));
      entries.put(into, at, ROUNDS_WON + seat, board.roundsWon(seat));
      entries.put(into, at, SCORES + seat, board.score(seat));
    }
    entries.put(into, at, ROUNDS_LEFT, board.roundsLeft());
    entries.put(into, at, QUIET_MOVES, board.quiet);
  }

  /** 1 if a seat or -1 is that seat, else 0. A branch here would often be mispredicted. */
  private static int is(int seatOrNone, int seat) {
    return ((seatOrNone + 1) >>> seat) & 1;
  }
}
