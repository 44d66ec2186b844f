package games.iroko.core.learn;

import games.iroko.core.learn.Scenario.Autoreset;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The consecutive slots of a batch that one thread steps and writes. */
final class Stretch {
  private static final int BLOCK_ROWS = 16;

  final int from;
  final int to;
  private final Episodes<?>[] slots;
  private final long[] accepted;
  private final Autoreset autoreset;
  private final Output out;

  /** Keeps in {@code accepted} what each slot {@link Episodes#accepts}. */
  Stretch(Episodes<?>[] slots, int from, int to, long[] accepted, Autoreset autoreset, Output out) {
    this.slots = slots;
    this.from = from;
    this.to = to;
    this.accepted = accepted;
    this.autoreset = autoreset;
    this.out = out;
  }

  void clear() {
    out.clear();
  }

  /** Plays each slot's action. Unless {@code shows}, the caller must {@link #show()} them later. */
  void step(int[] actions, boolean shows) {
    clear();
    for (int slot = from; slot < to; slot++) {
      Episodes<?> one = slots[slot];
      if (one.legal == 0) {
        one.reset();
      } else {
        one.step(actions[slot]);
        settle(slot);
      }
      if (shows) {
        show(slot);
      }
    }
  }

  /** Reports a slot's episode if the move just made has ended it. */
  void settle(int slot) {
    Episodes<?> one = slots[slot];
    if (one.isOver()) {
      out.finish(slot, one);
      if (autoreset == Autoreset.SAME_STEP) {
        one.reset();
      }
    }
  }

  void state(FloatBuffer into, int width) {
    float[] block = new float[BLOCK_ROWS * width];
    DirectOutput.seek(into, from * width);
    for (int first = from; first < to; first += BLOCK_ROWS) {
      int rows = Math.min(BLOCK_ROWS, to - first);
      Arrays.fill(block, 0);
      for (int row = 0; row < rows; row++) {
        slots[first + row].state(block, row * width);
      }
      into.put(block, 0, rows * width);
    }
  }

  void show() {
    for (int slot = from; slot < to; slot++) {
      show(slot);
    }
  }

  private void show(int slot) {
    out.show(slot, slots[slot]);
    accepted[slot] = slots[slot].accepts();
  }
}
