package games.iroko.whot.ai;

import java.util.Base64;

/** One layer of the {@link Network}, in whole numbers. Immutable. */
final class Layer {
  /** An input or an output of 1. */
  static final int ONE = 256;

  final int width;

  /** By output, the bits after the point in its weights. */
  private final int[] shifts;

  private final int[] biases;

  /** A row for each input, and then one of zeros. */
  private final int[][] rows;

  /** From signed bytes in Base64: a row of shifts, one of biases, and then one for each input. */
  Layer(int width, String text) {
    byte[] bytes = Base64.getDecoder().decode(text);
    this.width = width;
    shifts = new int[width];
    biases = new int[width];
    rows = new int[bytes.length / width - 1][width];
    for (int unit = 0; unit < width; unit++) {
      shifts[unit] = bytes[unit];
      biases[unit] = ONE * bytes[width + unit];
      for (int input = 0; input < rows.length - 1; input++) {
        rows[input][unit] = bytes[(input + 2) * width + unit];
      }
    }
  }

  int inputs() {
    return rows.length - 1;
  }

  /**
   * Works out the outputs. Most inputs are 0 and cost nothing, and the others go four at a time.
   *
   * @param live room for the index of each input, and one more
   */
  void apply(int[] inputs, int[] outputs, int[] live) {
    int count = 0;
    for (int input = 0; input < inputs(); input++) {
      live[count] = input;
      count += (inputs[input] | -inputs[input]) >>> 31;
    }
    System.arraycopy(biases, 0, outputs, 0, width);
    for (int at = 0; at < count; at += 4) {
      add(outputs, inputs, live, at, count);
    }
    for (int unit = 0; unit < width; unit++) {
      outputs[unit] >>= shifts[unit];
    }
  }

  private void add(int[] sums, int[] inputs, int[] live, int at, int count) {
    int last = count - 1;
    int x = inputs[live[at]];
    int y = inputs[live[Math.min(at + 1, last)]];
    int z = inputs[live[Math.min(at + 2, last)]];
    int w = inputs[live[Math.min(at + 3, last)]];
    int[] ofX = rows[live[at]];
    int[] ofY = rows[at + 1 < count ? live[at + 1] : inputs()];
    int[] ofZ = rows[at + 2 < count ? live[at + 2] : inputs()];
    int[] ofW = rows[at + 3 < count ? live[at + 3] : inputs()];
    for (int unit = 0; unit < sums.length; unit++) {
      sums[unit] += x * ofX[unit] + y * ofY[unit] + z * ofZ[unit] + w * ofW[unit];
    }
  }
}
