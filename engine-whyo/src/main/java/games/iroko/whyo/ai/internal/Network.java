package games.iroko.whyo.ai.internal;

/**
 * A small neural network that guesses what the mover will gain from a board of standard Whyo. The
 * solver fits it to its tables. Immutable. It works in whole numbers but for one square root, which
 * every platform rounds alike, so a board gets the same guess everywhere.
 *
 * <p>Each hole's count picks a row of weights, and the rows add up to {@link #WIDE} units. A
 * <em>head</em>, picked by the counters on the board, takes those through {@link #NARROW} units to
 * one number. A mover with five, six or seven holes has rows and heads of its own.
 */
public final class Network {
  /** The units of the first layer. */
  public static final int WIDE = 32;

  /** The units of the second layer. */
  public static final int NARROW = 16;

  /** A weight is a signed byte, in which this stands for 1. */
  public static final int ONE = 64;

  /** Where a head's parts begin: after its first biases come the second layer's weights. */
  public static final int LINKS = WIDE;

  /** The second layer's biases. */
  public static final int BIASES = LINKS + WIDE * NARROW;

  /** The weights of the output, and then its bias. */
  public static final int OUTPUT = BIASES + NARROW;

  private static final int EIGHTHS = 8;
  private static final int HOLES = 12;
  private static final int COUNTS = 16;
  private static final int STAGES = 6;
  private static final int HEAD = OUTPUT + NARROW + 2;
  private static final int ROWS = 3 * HOLES * COUNTS * WIDE;

  /** The number of weights. */
  public static final int SIZE = ROWS + 3 * STAGES * HEAD;

  private final byte[] weights;

  /** The weights two to an int, 16 bits each, so that one addition or product serves two units. */
  private final int[] twins = new int[SIZE / 2];

  /** The sum of the rows of two neighbouring holes, as twins, which halves the rows to add. */
  private final int[] pairs = new int[ROWS / 4 * COUNTS];

  /** A network with these weights, which it keeps. */
  public Network(byte[] weights) {
    this.weights = weights;
    for (int at = 0; at < twins.length; at++) {
      twins[at] = weights[2 * at] + (weights[2 * at + 1] << 16);
    }
    for (int at = 0; at < pairs.length; at++) {
      int counts = at / (WIDE / 2) % (COUNTS * COUNTS);
      int hole = at / (WIDE / 2) / (COUNTS * COUNTS) * 2;
      pairs[at] =
          twins[row(5, hole, counts % COUNTS) / 2 + at % (WIDE / 2)]
              + twins[row(5, hole + 1, counts / COUNTS) / 2 + at % (WIDE / 2)];
    }
  }

  /** Unpacked on first use, so that a program with no search never pays for it. */
  private static final class Shipped {
    static final Network NETWORK = new Network(unpack(NetworkData.WEIGHTS[0]));

    private static byte[] unpack(String hex) {
      byte[] bytes = new byte[SIZE];
      for (int at = 0; at < SIZE; at++) {
        bytes[at] = (byte) Integer.parseInt(hex.substring(2 * at, 2 * at + 2), 16);
      }
      return bytes;
    }
  }

  /** The network that the solver fitted for Iroko's own players. */
  public static Network shipped() {
    return Shipped.NETWORK;
  }

  /** Where the row begins for a hole with that many counters, if the mover owns so many holes. */
  public static int row(int holes, int hole, int counters) {
    return (((holes - 5) * HOLES + hole) * COUNTS + Math.min(counters, COUNTS - 1)) * WIDE;
  }

  /** Where the head begins for a board of 3 to 12 fours. The largest boards share theirs. */
  public static int head(int holes, int fours) {
    return ROWS + ((holes - 5) * STAGES + (fours <= 6 ? fours - 3 : fours <= 8 ? 4 : 5)) * HEAD;
  }

  /** The network's output as a share of the board, between -1 and 1. */
  public static double share(double output) {
    return output / Math.sqrt(1 + output * output);
  }

  /** The mover's likely lead in the counters of a board, as a share of them from -1 to 1. */
  public double guess(long near, long far, int holes, int fours) {
    int first = (holes - 5) * HOLES / 2;
    int ab = pair(first, (int) near);
    int cd = pair(first + 1, (int) near >> 16);
    int ef = pair(first + 2, (int) (near >> 32));
    int gh = pair(first + 3, (int) far);
    int ij = pair(first + 4, (int) far >> 16);
    int kl = pair(first + 5, (int) (far >> 32));
    int head = head(holes, fours);
    int[] rows = pairs;
    int[] twin = twins;
    // The second layer stays in eight variables, since an array is several times slower. Its inputs
    // are rounded to eighths, so that its sums, which reach about 40, fit in 16 bits.
    int biases = (head + BIASES) / 2;
    int s0 = twin[biases] * EIGHTHS;
    int s1 = twin[biases + 1] * EIGHTHS;
    int s2 = twin[biases + 2] * EIGHTHS;
    int s3 = twin[biases + 3] * EIGHTHS;
    int s4 = twin[biases + 4] * EIGHTHS;
    int s5 = twin[biases + 5] * EIGHTHS;
    int s6 = twin[biases + 6] * EIGHTHS;
    int s7 = twin[biases + 7] * EIGHTHS;
    int start = head / 2;
    for (int i = 0; i < WIDE / 2; i++) {
      int sum = twin[start + i] + rows[ab + i] + rows[cd + i] + rows[ef + i];
      sum += rows[gh + i] + rows[ij + i] + rows[kl + i];
      int even = (low(sum) + 4) >> 3;
      int odd = (high(sum) + 4) >> 3;
      int at = start + LINKS / 2 + NARROW * i;
      s0 += even * twin[at] + odd * twin[at + 8];
      s1 += even * twin[at + 1] + odd * twin[at + 9];
      s2 += even * twin[at + 2] + odd * twin[at + 10];
      s3 += even * twin[at + 3] + odd * twin[at + 11];
      s4 += even * twin[at + 4] + odd * twin[at + 12];
      s5 += even * twin[at + 5] + odd * twin[at + 13];
      s6 += even * twin[at + 6] + odd * twin[at + 14];
      s7 += even * twin[at + 7] + odd * twin[at + 15];
    }
    int out = head + OUTPUT;
    int output = weights[out + NARROW] * ONE * EIGHTHS;
    output += weigh(s0, out) + weigh(s1, out + 2) + weigh(s2, out + 4) + weigh(s3, out + 6);
    output += weigh(s4, out + 8) + weigh(s5, out + 10) + weigh(s6, out + 12) + weigh(s7, out + 14);
    return share(output * (1.0 / EIGHTHS / ONE / ONE));
  }

  private static int pair(int number, int twoBytes) {
    int one = Math.min(twoBytes & 63, COUNTS - 1);
    int other = Math.min((twoBytes >> 8) & 63, COUNTS - 1);
    return ((number * COUNTS + other) * COUNTS + one) * (WIDE / 2);
  }

  private int weigh(int twin, int at) {
    return low(twin) * weights[at] + high(twin) * weights[at + 1];
  }

  /** A twin's first unit, or 0 if that is negative. */
  private static int low(int twin) {
    return Math.max(0, (twin << 16) >> 16);
  }

  /** The same for its second, from which a negative first has borrowed one. */
  private static int high(int twin) {
    return Math.max(0, (twin + 0x8000) >> 16);
  }
}
