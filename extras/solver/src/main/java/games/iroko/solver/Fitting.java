package games.iroko.solver;

import static games.iroko.whyo.ai.internal.Network.BIASES;
import static games.iroko.whyo.ai.internal.Network.LINKS;
import static games.iroko.whyo.ai.internal.Network.NARROW;
import static games.iroko.whyo.ai.internal.Network.OUTPUT;
import static games.iroko.whyo.ai.internal.Network.WIDE;

import games.iroko.core.Dice;
import games.iroko.core.spi.Bits;
import games.iroko.whyo.ai.internal.Network;
import games.iroko.whyo.internal.Boards;
import games.iroko.whyo.internal.RoundHandle;
import java.util.Arrays;

/**
 * Fits the weights of a {@link Network} by gradient descent (Adam), on boards from rounds of mixed
 * good and random moves. A board within the tables is fitted to its exact value. A larger one is
 * fitted to the best of its moves, as the network or the tables value them. The same tables and
 * steps always give the same weights.
 */
final class Fitting {
  /** The rounds that are played side by side. Each makes one move in a step. */
  private static final int ROUNDS = 512;

  private static final float RATE = 0.006f;
  private static final float LARGEST = (float) Byte.MAX_VALUE / Network.ONE;

  /** How many moves in 100 are the best, within the tables and above them. */
  private static final int BEST_WITHIN = 70;

  private static final int BEST_ABOVE = 50;

  private final Tables tables;
  private final Dice dice = Dice.seeded(1);
  private final RoundHandle round = RoundHandle.of(Standard.GAME);
  private final Spot[] spots = new Spot[ROUNDS];

  private final float[] weights = new float[Network.SIZE];
  private final float[] slopes = new float[Network.SIZE];
  private final float[] means = new float[Network.SIZE];
  private final float[] squares = new float[Network.SIZE];

  /** Of the board last guessed: its rows, its head, and the units of both layers. */
  private final int[] rows = new int[Standard.HOLES];

  private int head;
  private final float[] wide = new float[WIDE];
  private final float[] narrow = new float[NARROW];

  private Fitting(Tables tables) {
    this.tables = tables;
    for (int at = 0; at < weights.length; at++) {
      weights[at] = (dice.below(2001) - 1000) * (at < Network.head(5, 3) ? 1e-4f : 3e-4f);
    }
    Arrays.setAll(spots, any -> newRound());
  }

  /** The weights after that many steps, of about 1,200 boards each. */
  static byte[] weights(Tables tables, int steps) {
    Fitting fitting = new Fitting(tables);
    for (int step = 0; step < steps; step++) {
      Arrays.setAll(fitting.spots, at -> fitting.learnAndMove(fitting.spots[at]));
      // The rate rises while Adam's averages fill, and then falls to nothing.
      fitting.descend(RATE * Math.min(step / 500f, 1 - (float) step / steps));
    }
    byte[] rounded = new byte[Network.SIZE];
    for (int at = 0; at < rounded.length; at++) {
      rounded[at] = (byte) Math.round(fitting.weights[at] * Network.ONE);
    }
    return rounded;
  }

  private Spot newRound() {
    return Spot.start(dice.below(5) < 2 ? Standard.ROW : 5 + 2 * dice.below(2));
  }

  /** Learns from the moves of a spot, and gives the spot to learn from next. */
  private Spot learnAndMove(Spot spot) {
    round.set(spot.near(), spot.far(), spot.holes());
    int legal = round.legal();
    if (legal == 0 || spot.fours() < 3) {
      return newRound();
    }
    double best = Double.NEGATIVE_INFINITY;
    int choice = Bits.random(legal, dice);
    boolean above = spot.fours() > tables.fours();
    boolean careful = dice.below(100) < (above ? BEST_ABOVE : BEST_WITHIN);
    for (int rest = legal; rest != 0; ) {
      // The order is random, so that no hole is favoured among equals.
      int hole = Bits.random(rest, dice);
      rest &= ~(1 << hole);
      double value = -valueOf(after(spot, hole));
      choice = careful && value > best ? hole : choice;
      best = Math.max(best, value);
    }
    if (above) {
      learn(spot, best);
    }
    return after(spot, choice);
  }

  /** The spot after a move, with the lead of that move alone. The quiet limit plays no part. */
  private Spot after(Spot spot, int hole) {
    round.set(spot.near(), spot.far(), spot.holes());
    round.sow(hole);
    return new Spot(round.near(), round.far(), round.holes(), round.lead() / 4, spot.left());
  }

  /** The value in fours of the spot just reached. If the tables have it, it is learnt too. */
  private double valueOf(Spot spot) {
    int fours = spot.fours();
    if (round.legal() == 0) {
      return spot.lead() - fours;
    }
    if (fours > tables.fours()) {
      return spot.lead() + fours * guess(spot);
    }
    int exact = tables.top(fours, spot.holes(), Boards.index(spot.near(), spot.far()));
    if (fours >= 3) {
      learn(spot, exact);
    }
    return spot.lead() + exact;
  }

  /** What {@link Network#guess} gives, before the weights are rounded. */
  private double guess(Spot spot) {
    head = Network.head(spot.holes(), spot.fours());
    System.arraycopy(weights, head, wide, 0, WIDE);
    for (int hole = 0; hole < rows.length; hole++) {
      rows[hole] = Network.row(spot.holes(), hole, Boards.counters(spot.near(), spot.far(), hole));
      add(wide, 0, weights, rows[hole], 1, WIDE);
    }
    System.arraycopy(weights, head + BIASES, narrow, 0, NARROW);
    for (int unit = 0; unit < WIDE; unit++) {
      if (wide[unit] > 0) {
        add(narrow, 0, weights, head + LINKS + unit * NARROW, wide[unit], NARROW);
      }
    }
    float output = weights[head + OUTPUT + NARROW];
    for (int unit = 0; unit < NARROW; unit++) {
      narrow[unit] = Math.max(0, narrow[unit]);
      output += narrow[unit] * weights[head + OUTPUT + unit];
    }
    return Network.share(output);
  }

  /** Adds one board's error to the slopes. Each layer's units make way for their own slopes. */
  private void learn(Spot spot, double fours) {
    float error = (float) (guess(spot) - fours / spot.fours());
    slopes[head + OUTPUT + NARROW] += error;
    add(slopes, head + OUTPUT, narrow, 0, error, NARROW);
    for (int unit = 0; unit < NARROW; unit++) {
      narrow[unit] = Math.signum(narrow[unit]) * error * weights[head + OUTPUT + unit];
    }
    add(slopes, head + BIASES, narrow, 0, 1, NARROW);
    for (int unit = 0; unit < WIDE; unit++) {
      float slope = 0;
      if (wide[unit] > 0) {
        int links = head + LINKS + unit * NARROW;
        for (int next = 0; next < NARROW; next++) {
          slope += narrow[next] * weights[links + next];
          slopes[links + next] += narrow[next] * wide[unit];
        }
      }
      wide[unit] = slope;
    }
    add(slopes, head, wide, 0, 1, WIDE);
    for (int row : rows) {
      add(slopes, row, wide, 0, 1, WIDE);
    }
  }

  private static void add(float[] to, int at, float[] from, int start, float times, int count) {
    for (int i = 0; i < count; i++) {
      to[at + i] += times * from[start + i];
    }
  }

  private void descend(float rate) {
    for (int at = 0; at < weights.length; at++) {
      // The tiny terms keep an unused weight's averages from becoming subnormal, which is slow.
      means[at] = 0.9f * means[at] + 0.1f * slopes[at] + 1e-20f;
      squares[at] = 0.999f * squares[at] + 0.001f * slopes[at] * slopes[at] + 1e-8f;
      float moved = weights[at] - rate * means[at] / (float) Math.sqrt(squares[at]);
      weights[at] = Math.max(-LARGEST, Math.min(moved, LARGEST));
      slopes[at] = 0;
    }
  }
}
