package games.iroko.whot.ai;

import games.iroko.core.spi.Memory;
import games.iroko.whot.Whot;
import games.iroko.whot.WhotMove;
import games.iroko.whot.WhotSimulator;
import java.util.Arrays;

/**
 * The network of {@code learned}, as apps/python/training/network.py defines it. It rates each move
 * and the mover's chance in whole numbers, so they are the same everywhere. Not thread-safe.
 */
final class Network {
  private static final int NARROW = 64;
  private static final int WIDE = 128;
  private static final int PLAYS = Features.NUMBERS + 1;

  /** The inputs of a shape that the table sees too, summed over the shapes. */
  private static final int SUMMED = 3 * Features.NUMBERS;

  /** It also trained against {@code strong}, and so overrates its log-odds against its like. */
  private static final int OPTIMISM = Layer.ONE / 4;

  private static final Layer SHAPE = new Layer(NARROW, NetworkData.LAYERS[0]);
  private static final Layer TABLE = new Layer(WIDE, NetworkData.LAYERS[1]);
  private static final Layer CONTEXT = new Layer(NARROW, NetworkData.LAYERS[2]);
  private static final Layer SHAPE_AGAIN = new Layer(NARROW, NetworkData.LAYERS[3]);
  private static final Layer TABLE_AGAIN = new Layer(WIDE, NetworkData.LAYERS[4]);
  private static final Layer SHAPE_SCORES = new Layer(PLAYS, NetworkData.LAYERS[5]);
  private static final Layer TABLE_SCORES = new Layer(PLAYS + 4, NetworkData.LAYERS[6]);

  private final Features features;
  private final int[][] shapes = new int[CardMasks.SHAPES][NARROW];
  private final int[] joined = new int[TABLE.inputs()];
  private final int[] live = new int[TABLE.inputs() + 1];
  private final int[] context = new int[NARROW];
  private final int[] narrow = new int[NARROW];
  private final int[] whole = new int[WIDE];
  private final int[] common = new int[TABLE_SCORES.width];
  private final int[] plays = new int[PLAYS];
  private int shapeOfPlays;

  Network(Whot game) {
    features = new Features(game);
  }

  /** The moves that it chooses among: last-card is said whenever it may be. */
  static long choices(WhotSimulator board) {
    long saying = board.legal() & (1L << WhotMove.LAST_CARD.id());
    return saying != 0 ? saying : board.legal();
  }

  /** Judges the position from what its mover may know. */
  void look(WhotSimulator board, Memory memory) {
    features.read(board, memory);
    Arrays.fill(joined, 0);
    for (int shape = 0; shape < shapes.length; shape++) {
      int[] inputs = features.grid[shape];
      SHAPE.apply(inputs, shapes[shape], live);
      rectify(shapes[shape], 0);
      if (shape == features.currentShape) {
        System.arraycopy(shapes[shape], 0, joined, NARROW, NARROW);
      }
      for (int at = 0; at < SUMMED; at++) {
        joined[2 * NARROW + at] += inputs[at] / 2;
      }
    }
    System.arraycopy(features.table, 0, joined, 2 * NARROW + SUMMED, features.table.length);
    TABLE.apply(joined, whole, live);
    for (int unit = 0; unit < WIDE; unit++) {
      whole[unit] = Math.max(0, whole[unit]);
    }
    lookAgain();
  }

  private void lookAgain() {
    CONTEXT.apply(whole, context, live);
    Arrays.fill(joined, 0);
    for (int[] shape : shapes) {
      SHAPE_AGAIN.apply(shape, narrow, live);
      for (int unit = 0; unit < NARROW; unit++) {
        shape[unit] = narrow[unit] + context[unit];
      }
      rectify(shape, WIDE);
    }
    System.arraycopy(whole, 0, joined, 0, WIDE);
    TABLE_AGAIN.apply(joined, whole, live);
    for (int unit = 0; unit < WIDE; unit++) {
      whole[unit] = Math.max(0, whole[unit] + joined[unit]);
    }
    TABLE_SCORES.apply(whole, common, live);
    shapeOfPlays = -1;
  }

  /** Cuts a shape's units off at 0, and adds half of each to the next layer's inputs. */
  private void rectify(int[] units, int start) {
    for (int unit = 0; unit < NARROW; unit++) {
      units[unit] &= ~(units[unit] >> 31);
      joined[start + unit] += units[unit] >> 1;
    }
  }

  /** How much it likes a move, as log-odds in {@link Layer#ONE}ths. */
  int rating(int action) {
    if (action >= WhotMove.DRAW.id()) {
      return common[PLAYS + action - WhotMove.DRAW.id()];
    }
    if (shapeOfPlays != Features.shapeOf(action)) {
      shapeOfPlays = Features.shapeOf(action);
      SHAPE_SCORES.apply(shapes[shapeOfPlays], plays, live);
    }
    return plays[Features.numberOf(action)] + common[Features.numberOf(action)];
  }

  /** The one of these moves with the highest rating, the first among equals. */
  int best(long moves) {
    long best = Long.MIN_VALUE;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int action = Long.numberOfTrailingZeros(rest);
      best = Math.max(best, ((long) rating(action) << 6) - action);
    }
    return (int) -best & 63;
  }

  /** The mover's share of first place, if every seat goes on to play as the network does. */
  double chance() {
    // The exponential by squaring, since a platform's own may differ in the last digit.
    double odds = 1 + (common[PLAYS + 3] - OPTIMISM) / (Layer.ONE * 4096.0);
    for (int times = 0; times < 12; times++) {
      odds *= odds;
    }
    return odds / (1 + odds);
  }
}
