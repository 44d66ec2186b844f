package games.iroko.solver;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;

/**
 * Finds the values of one layer. Sweep k gives them with k quiet moves left, and visits only the
 * boards that lead to one whose value changed in the sweep before.
 *
 * <p>A board's <em>tally</em> gives its value without a look at its moves. Nibble n, from 0 to 5,
 * counts the moves that do not yet lose n + 1 fours. The top nibble is the most that a move gains.
 */
final class Retrograde {
  private static final int ONES = 0x111111;
  private static final int GAIN_SHIFT = 28;
  private static final int COUNTS = (1 << GAIN_SHIFT) - 1;

  /** By the step that a board's value took: what a move to it takes off a tally, and gains. */
  private static final int[] LOST = new int[256];

  private static final int[] GAINED = new int[256];

  static {
    for (int step = 0; step < LOST.length; step++) {
      LOST[step] = nibbles(Ramps.after(step)) - nibbles(Ramps.before(step));
      GAINED[step] = Math.max(0, -Ramps.after(step)) << GAIN_SHIFT;
    }
  }

  private final Layer layer;
  private final QuietMoves quietMoves;
  private final int spans;
  private final Ramps ramps = new Ramps();

  /** By side, times {@link #spans}, plus span: a part of the layer. Then by board. */
  private final int[][] tallies;

  private final char[][] numbers;

  /** Sets of the boards to look at in the next sweep, and of those that changed in the last. */
  private final long[][] touched;

  private final long[][] changed;

  /** The side whose boards the messages under way are for. */
  private int receiving;

  Retrograde(Layer layer, QuietMoves quietMoves) {
    this.layer = layer;
    this.quietMoves = quietMoves;
    spans = Outbox.spans(layer.fours);
    tallies = new int[layer.sides() * spans][];
    numbers = new char[tallies.length][];
    touched = new long[tallies.length][Outbox.SPAN / Long.SIZE];
    changed = new long[tallies.length][Outbox.SPAN / Long.SIZE];
  }

  /** A 1 in each of the first nibbles. */
  private static int nibbles(int count) {
    return ONES & ((1 << (4 * Math.max(0, count))) - 1);
  }

  private int value(int tally) {
    // The added bit stops the count of empty nibbles at the fours that there are to lose.
    // A gain is a move that loses nothing, so one of the two terms is always 0.
    return (tally >>> GAIN_SHIFT)
        - Integer.numberOfTrailingZeros(tally | (1 << (4 * layer.fours))) / 4;
  }

  /** Runs the sweeps, and reports the moves left in each. */
  void run(Survey survey, Crew crew, IntConsumer sweepDone) {
    QuietMoves.Herald[] heralds = new QuietMoves.Herald[Math.min(crew.threads(), spans)];
    Arrays.setAll(heralds, thread -> quietMoves.new Herald(this::receive));
    crew.each(
        tallies.length,
        (thread, part) -> begin(part, survey.take(layer.moversHoles(part / spans), part % spans)));
    for (int left = 1; left <= Standard.QUIET_LIMIT; left++) {
      // Moves lead from each side to the other, so one side at a time gets news.
      for (int side = 0; side < layer.sides(); side++) {
        int first = side * spans;
        receiving = layer.sides() - 1 - side;
        crew.each(spans, (thread, span) -> tell(first + span, heralds[thread]));
        crew.each(heralds.length, (thread, herald) -> heralds[herald].finish());
      }
      ramps.begin(left);
      AtomicBoolean goesOn = new AtomicBoolean();
      crew.each(tallies.length, (thread, part) -> goesOn.compareAndSet(false, settle(part)));
      sweepDone.accept(left);
      if (!goesOn.get()) {
        break;
      }
    }
  }

  Ramps ramps() {
    return ramps;
  }

  /** The number of each board's ramp, in parts that follow the layer's index. */
  char[][] numbers() {
    return numbers;
  }

  /** Makes the tallies, and sweep 0, in which a mover with no move loses all. */
  private void begin(int part, byte[] summaries) {
    tallies[part] = new int[summaries.length];
    numbers[part] = new char[summaries.length];
    for (int board = 0; board < summaries.length; board++) {
      int summary = summaries[board];
      int tally = Survey.quietMoves(summary) * ONES;
      if (Survey.hasTake(summary)) {
        int best = Survey.bestTake(summary);
        tally += ONES - nibbles(-best) + (Math.max(0, best) << GAIN_SHIFT);
        touched[part][board >>> 6] |= 1L << board;
      } else if (tally == 0) {
        numbers[part][board] = ramps.rising(0, -layer.fours);
        changed[part][board >>> 6] |= 1L << board;
      }
      tallies[part][board] = tally;
    }
  }

  private void tell(int part, QuietMoves.Herald herald) {
    char[] own = numbers[part];
    herald.tell(
        part % spans,
        changed[part],
        board -> ramps.lastStep(own[board]),
        layer.moversHoles(receiving));
    Arrays.fill(changed[part], 0);
  }

  private void receive(int span, int[] messages, int count) {
    int[] own = tallies[receiving * spans + span];
    long[] groups = touched[receiving * spans + span];
    synchronized (own) {
      for (int at = 0; at < count; at++) {
        int board = messages[at] & (Outbox.SPAN - 1);
        int step = messages[at] >>> Outbox.SPAN_BITS;
        int before = own[board];
        int tally = before - LOST[step];
        // The gain is the top nibble, so the larger tally has the larger gain.
        tally = Math.max(tally, (tally & COUNTS) | GAINED[step]);
        own[board] = tally;
        // The sign bit of a negated difference says, without a branch, that there is one.
        groups[board >>> 6] |= (long) (-Math.abs(value(before) - value(tally)) >>> 31) << board;
      }
    }
  }

  /** Gives the touched boards their new values, and says whether any changed. */
  private boolean settle(int part) {
    long[] groups = touched[part];
    char[] own = numbers[part];
    boolean any = false;
    for (int group = 0; group < groups.length; group++) {
      for (long rest = groups[group]; rest != 0; rest &= rest - 1) {
        int board = group * Long.SIZE + Long.numberOfTrailingZeros(rest);
        int value = value(tallies[part][board]);
        if (value != ramps.top(own[board])) {
          own[board] = ramps.rising(own[board], value);
          changed[part][group] |= 1L << board;
          any = true;
        }
      }
      groups[group] = 0;
    }
    return any;
  }
}
