package games.iroko.solver;

import games.iroko.whyo.internal.Boards;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The values of one layer, read in place from the bytes of its file, which are big-endian:
 *
 * <pre>
 * header   "IROKOTAB", then ints: version, counters, sides, ramps
 * ramps    for each, commonest first, two longs: the ramp, and the boards that have it
 * codes    a byte for each board: its ramp's number if below 240, or else 248 plus its value
 * groups   an int for every 256 boards: how many before them have such a rare ramp
 * rare     two bytes for each of those boards: its ramp's number
 * check    the CRC-32C of all the above
 * </pre>
 *
 * So the value just after a take, which is all that a search asks for, is one read.
 */
final class ValueTable {
  static final long MAGIC = 0x49524F4B4F544142L;
  static final int VERSION = 1;
  static final int HEADER = 24;
  static final int COMMON = 240;
  static final int RARE_ZERO = 248;
  static final int GROUP = 256;

  private final ByteBuffer bytes;
  private final long[] ramps;
  private final byte[] tops = new byte[256];
  private final int boards;
  private final int codes;
  private final int groups;
  private final int rare;

  ValueTable(Layer layer, ByteBuffer bytes) {
    this.bytes = bytes;
    ramps = new long[bytes.getInt(HEADER - Integer.BYTES)];
    Arrays.setAll(ramps, number -> bytes.getLong(HEADER + 2 * Long.BYTES * number));
    for (int code = 0; code < tops.length; code++) {
      boolean common = code < Math.min(COMMON, ramps.length);
      tops[code] = (byte) (common ? Ramp.top(ramps[code]) : code - RARE_ZERO);
    }
    boards = (int) Boards.count(layer.fours);
    codes = HEADER + 2 * Long.BYTES * ramps.length;
    groups = codes + (int) layer.size();
    rare = groups + Integer.BYTES * groupsOf(layer);
  }

  static int groupsOf(Layer layer) {
    return (int) ((layer.size() + GROUP - 1) / GROUP);
  }

  private int code(int at) {
    return bytes.get(codes + at) & 0xFF;
  }

  int top(int holes, long board) {
    return tops[code(Layer.side(holes) * boards + (int) board)];
  }

  long ramp(int holes, long board) {
    int at = Layer.side(holes) * boards + (int) board;
    if (code(at) < COMMON) {
      return ramps[code(at)];
    }
    int before = bytes.getInt(groups + Integer.BYTES * (at / GROUP));
    for (int other = at - at % GROUP; other < at; other++) {
      before += code(other) < COMMON ? 0 : 1;
    }
    return ramps[bytes.getChar(rare + Character.BYTES * before)];
  }

  /** By value in counters, just after a take: how many boards have it. */
  SortedMap<Integer, Long> census() {
    SortedMap<Integer, Long> census = new TreeMap<>();
    for (int number = 0; number < ramps.length; number++) {
      long count = bytes.getLong(HEADER + 2 * Long.BYTES * number + Long.BYTES);
      census.merge(4 * Ramp.top(ramps[number]), count, Long::sum);
    }
    return census;
  }
}
