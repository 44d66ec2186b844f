package games.iroko.pebbles;

import games.iroko.core.Game;
import games.iroko.core.Simulator;
import games.iroko.core.spi.Fields;
import games.iroko.core.spi.OpenGame;
import games.iroko.core.spi.Option;
import games.iroko.core.spi.RuleBook;
import games.iroko.core.spi.Settings;
import java.util.List;

/**
 * A game for the tests of the modules that name no game: take one, two or three pebbles, and
 * whoever takes the last wins. Multiples of four lose.
 */
public final class Pebbles implements Game.Provider {
  public static final Option HEAP =
      Option.number("heap", 10, 1, 2_000_000, "Pebbles at the start.");
  public static final Option SEATS = Option.number("seats", 2, 2, 4, "Seats.");
  public static final Option REVERSE = Option.toggle("reverse", false, "The last pebble loses.");
  public static final Option AGAIN =
      Option.choice("again", Again.values(), "Which take gives another move.");
  public static final RuleBook BOOK =
      RuleBook.of("pebbles", HEAP, SEATS, REVERSE, AGAIN)
          .withPreset("short", "heap=3")
          .withPreset("sour", "short reverse=on");

  /** Which take gives another move. */
  public enum Again {
    NEVER,
    AFTER_TWO
  }

  @Override
  public RuleBook ruleBook() {
    return BOOK;
  }

  @Override
  public Game<?> game(Settings settings) {
    return new OpenGame(settings, List.of("take-1", "take-2", "take-3"), 2) {
      @Override
      public int seats() {
        return settings.number(SEATS);
      }

      @Override
      protected Board board(Fields fields) {
        Heap heap = new Heap(settings);
        heap.left = fields.number("left", heap.left, 0, heap.left);
        heap.next = fields.number("next", 0, 0, seats() - 1);
        return heap;
      }
    };
  }

  private static final class Heap extends OpenGame.Board {
    private final Settings settings;
    private final int seats;
    private final boolean again;
    private int left;
    private int next;

    Heap(Settings settings) {
      this.settings = settings;
      seats = settings.number(SEATS);
      again = settings.get(AGAIN, Again.values()) == Again.AFTER_TWO;
      reset(0);
    }

    @Override
    public int seats() {
      return seats;
    }

    @Override
    public int turn() {
      return left == 0 ? -1 : next;
    }

    @Override
    public long legal() {
      return (1 << Math.min(left, 3)) - 1;
    }

    @Override
    public void apply(int action) {
      left -= action + 1;
      next = left == 0 || (again && action == 1) ? next : (next + 1) % seats;
    }

    @Override
    public void reset(long seed) {
      left = settings.number(HEAP);
      next = 0;
    }

    @Override
    public int score(int seat) {
      return left == 0 && (seat == next) != settings.isOn(REVERSE) ? 1 : 0;
    }

    @Override
    public long hash() {
      return 4L * left + next;
    }

    @Override
    public void observe(int seat, float[] into, int offset) {
      into[offset] = left;
      into[offset + 1] = seat;
    }

    @Override
    public Heap copy() {
      Heap copy = new Heap(settings);
      copyInto(copy);
      return copy;
    }

    @Override
    public void copyInto(Simulator target) {
      ((Heap) target).left = left;
      ((Heap) target).next = next;
    }

    @Override
    public String toString() {
      return "left=" + left + " next=" + next;
    }
  }
}
