package games.iroko.whyo;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Version 1 of the observation vector. Its layout is in docs/research.md. */
final class Observation {
  static final int SIZE = 26;

  private Observation() {}

  static float[] highs(Whyo game) {
    float[] highs = new float[SIZE];
    Arrays.fill(highs, 0, 14, Rows.COUNTERS);
    Arrays.fill(highs, 14, 20, 1);
    Arrays.fill(highs, 20, 22, game.rounds);
    Arrays.fill(highs, 22, 24, Rows.COUNTERS * game.rounds);
    highs[24] = game.rounds;
    highs[25] = game.quietLimit;
    return highs;
  }

  /** The seat's own row comes first. */
  static int[] holeOrder(int seat) {
    return IntStream.range(0, Rows.HOLES)
        .map(hole -> (hole + Rows.ROW * seat) % Rows.HOLES)
        .toArray();
  }

  /** So does its own half of each pair, but for the viewer's flags, which still tell its seat. */
  static int[] order(int seat) {
    int[] order = Arrays.copyOf(holeOrder(seat), SIZE);
    for (int entry = Rows.HOLES; entry < SIZE; entry++) {
      boolean stays = entry == 14 || entry == 15 || entry >= 24;
      order[entry] = stays ? entry : entry ^ seat;
    }
    return order;
  }

  static void write(Board board, int viewer, float[] into, int at) {
    for (int hole = 0; hole < Rows.HOLES; hole++) {
      into[at + hole] = board.counters(hole);
    }
    for (int seat = 0; seat < 2; seat++) {
      into[at + 12 + seat] = board.store(seat);
      into[at + 14 + seat] = viewer == seat ? 1 : 0;
      into[at + 16 + seat] = board.turn == seat ? 1 : 0;
      into[at + 18 + seat] = board.extra == seat ? 1 : 0;
      into[at + 20 + seat] = board.roundsWon(seat);
      into[at + 22 + seat] = board.score(seat);
    }
    into[at + 24] = board.roundsLeft();
    into[at + 25] = board.quiet;
  }
}
