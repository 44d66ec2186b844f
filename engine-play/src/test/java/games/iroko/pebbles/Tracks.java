package games.iroko.pebbles;

import static org.assertj.core.api.Assertions.entry;

import games.iroko.core.Chance;
import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.View;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.Arrays;
import java.util.List;

/**
 * A game for the tests with rounds, sides and millions of openings. Seat 0 has the lanes a to f,
 * and seat 1 has g to l. A move takes any lane but the one opposite the last, and writes its
 * number, from 1 to 6, on the round's trail in base 7. It scores if that makes a multiple of three.
 */
public final class Tracks implements Game.Provider {
  private static final Option LENGTH = Option.number("length", 12, 1, 1000, "Moves in a round.");
  private static final Option ROUNDS = Option.number("rounds", 1, 1, 9, "Rounds.");
  private static final RuleBook BOOK = RuleBook.of("tracks", LENGTH, ROUNDS).withNewestFormat(4);
  private static final int LANES = 6;
  private static final int LONGEST_TRAIL = 2_000_000_000;

  /** A flag for the lane that was taken last, each seat's points, and the moves made. */
  private static final int ENTRIES = 2 * LANES + 3;

  @Override
  public RuleBook ruleBook() {
    return BOOK;
  }

  @Override
  public Game<View> game(Settings settings) {
    int length = settings.number(LENGTH);
    int end = length * settings.number(ROUNDS);
    return new OpenGame(settings, List.of("a b c d e f g h i j k l".split(" ")), ENTRIES) {
      @Override
      protected Board board(Fields fields) {
        Field field = new Field(length, end);
        field.made = fields.number("made", 0, 0, end);
        field.last = fields.number("last", -1, -1, 2 * LANES - 1);
        field.trail = fields.number("trail", 0, 0, LONGEST_TRAIL);
        field.points[0] = fields.number("south", 0, 0, end);
        field.points[1] = fields.number("north", 0, 0, end);
        return field;
      }

      @Override
      public float[] observationLows() {
        return new float[ENTRIES];
      }

      @Override
      public float[] observationHighs() {
        return new float[] {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, end, end, end};
      }

      @Override
      public int[] observationOrder(int seat) {
        return seat == 0
            ? super.observationOrder(seat)
            : new int[] {6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 13, 12, 14};
      }

      @Override
      public int[] actionOrder(int seat) {
        return Arrays.copyOf(observationOrder(seat), 2 * LANES);
      }
    };
  }

  private static final class Field extends OpenGame.Board {
    private final int length;
    private final int end;
    private final int[] points = new int[2];
    private int made;
    private int last;
    private int trail;

    Field(int length, int end) {
      this.length = length;
      this.end = end;
    }

    @Override
    public int turn() {
      return made == end ? -1 : made % 2;
    }

    @Override
    public int round() {
      return 1 + Math.min(made, end - 1) / length;
    }

    @Override
    public long legal() {
      long lanes = last < 0 ? 0b111111 : 0b111111 ^ (1 << last % LANES);
      return made == end ? 0 : lanes << (LANES * turn());
    }

    @Override
    public void apply(int action) {
      trail = (int) ((7L * trail + 1 + action % LANES) % LONGEST_TRAIL);
      points[turn()] += trail % 3 == 0 ? 1 : 0;
      last = action;
      trail = ++made % length == 0 ? 0 : trail;
    }

    @Override
    public void reset(long seed) {
      made = 0;
      last = -1;
      trail = 0;
      Arrays.fill(points, 0);
    }

    @Override
    public int score(int seat) {
      return points[seat];
    }

    @Override
    public long hash() {
      return Chance.mix(Chance.mix(trail, 16L * made + last), 10_000L * points[0] + points[1]);
    }

    private int entry(int at) {
      return at < 2 * LANES ? (at == last ? 1 : 0) : at < ENTRIES - 1 ? points[at % 2] : made;
    }

    @Override
    public void observe(int seat, float[] into, int offset) {
      for (int at = 0; at < ENTRIES; at++) {
        into[offset + at] = entry(at);
      }
    }

    /** For seat 0 only, so that one game has both ways to bytes. */
    @Override
    public boolean observeBytes(int seat, long[] into, int offset) {
      for (int at = 0; seat == 0 && at < ENTRIES; at++) {
        into[offset + at / Long.BYTES] |= (long) entry(at) << (Byte.SIZE * at);
      }
      return seat == 0;
    }

    @Override
    public Field copy() {
      Field copy = new Field(length, end);
      copyInto(copy);
      return copy;
    }

    @Override
    public void copyInto(Simulator target) {
      Field to = (Field) target;
      to.made = made;
      to.last = last;
      to.trail = trail;
      System.arraycopy(points, 0, to.points, 0, 2);
    }

    @Override
    public String toString() {
      return "made=" + made + " last=" + last + " trail=" + trail + " south=" + points[0]
          + " north=" + points[1];
    }
  }
}
