package games.iroko.core.learn;

import static java.util.Objects.requireNonNull;

import games.iroko.core.Simulator;
import games.iroko.core.spi.Entries;
import games.iroko.core.spi.Memory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes what a scenario shows of a board: turned to a seat's side, and with any memory. */
final class Lens {
  private final Scenario<?> scenario;
  private final int plain;
  private float @Nullable [] unturned;

  Lens(Scenario<?> scenario) {
    this.scenario = scenario;
    plain = scenario.game.observationSize();
  }

  /** The memory is needed, and read, only if the scenario has one. */
  void observe(Simulator board, @Nullable Memory memory, int viewer, float[] into, int offset) {
    Side turned = scenario.sides[viewer];
    if (turned == null) {
      board.observe(viewer, into, offset);
    } else {
      if (unturned == null) {
        unturned = new float[plain];
      }
      board.observe(viewer, unturned, 0);
      turned.turn(unturned, into, offset);
    }
    if (scenario.entries > plain) {
      Arrays.fill(into, offset + plain, offset + scenario.entries, 0);
      requireNonNull(memory).write(board, viewer, Entries.FLOATS, into, offset, plain);
    }
  }

  /** See {@link Simulator#observeBytes}. */
  boolean observeBytes(
      Simulator board, @Nullable Memory memory, int viewer, long[] zeros, int offset) {
    boolean written = scenario.sides[viewer] == null && board.observeBytes(viewer, zeros, offset);
    if (written && memory != null) {
      memory.write(board, viewer, Entries.BYTES, zeros, offset, plain);
    }
    return written;
  }

  /** Writes over zeros. See {@link Scenario#stateHighs}. */
  void state(Simulator board, int first, float[] into, int offset) {
    if (scenario.blank != null) {
      scenario.blank.writeState(board, first, into, offset);
      return;
    }
    for (int ahead = 0; ahead < board.seats(); ahead++) {
      observe(board, null, (first + ahead) % board.seats(), into, offset + ahead * plain);
    }
  }
}
