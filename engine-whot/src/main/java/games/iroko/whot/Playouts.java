package games.iroko.whot;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.core.spi.Bits;
import java.util.function.ObjIntConsumer;

/**
 * Random games stepped together. Nobody can predict whether a move lays a card, so one game alone
 * stalls the processor at every other move. Here each pass picks a move in every game and sorts the
 * games by its kind, without a branch, before it plays them.
 */
final class Playouts {
  /** A set of lanes is one long, in which bit 0 is the last lane that is playing. */
  private static final int LANES = Long.SIZE;

  /** A game, and the move picked in it. */
  static final class Lane extends WhotKernel {
    long choices;
    int moves;
    long legal;

    /** Among the legal moves. */
    int rank;

    /** For the next move. Worked out a move ahead, so that nothing waits for it. */
    long word;

    Lane(WhotKernel model) {
      super(model);
    }

    void startGame(long seed) {
      choices = ~seed;
      moves = 0;
      reset(seed);
      word = Chance.mix(choices, 0);
    }
  }

  private final long runSeed;
  private final long end;
  private final ObjIntConsumer<Simulator> finished;
  private final Lane[] lanes = new Lane[LANES];
  private int playing;
  private long next;

  Playouts(long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    this.runSeed = runSeed;
    this.next = from;
    this.end = to;
    this.finished = finished;
  }

  void play(WhotKernel model) {
    while (playing < LANES && next < end) {
      lanes[playing++] = nextGame(new Lane(model));
    }
    for (long laying = pick(); playing > 0; laying = pick()) {
      lay(laying);
      drawOrSpeak(laying ^ (-1L >>> (LANES - playing)));
    }
  }

  private Lane nextGame(Lane lane) {
    lane.startGame(Chance.mix(runSeed, next++));
    return lane;
  }

  /** Replaces the finished games, picks a move in each, and returns the set that lay a card. */
  private long pick() {
    long laying = 0;
    for (int i = 0; i < playing; ) {
      Lane lane = lanes[i];
      if (lane.turn < 0) {
        finish(i);
        continue;
      }
      long legal = lane.legal();
      int rank = Chance.pick(lane.word, Long.bitCount(legal));
      lane.word = Chance.mix(lane.choices, ++lane.moves);
      lane.legal = legal;
      lane.rank = rank;
      // The plays come first among the legal moves.
      laying = 2 * laying + ((rank - Long.bitCount(legal & Actions.PLAYS)) >>> 31);
      i++;
    }
    return laying;
  }

  private void lay(long laying) {
    int last = playing - 1;
    for (long rest = laying; rest != 0; rest &= rest - 1) {
      Lane lane = lanes[last - Long.numberOfTrailingZeros(rest)];
      lane.lay(Bits.nth(lane.legal, lane.rank), null);
    }
  }

  private void drawOrSpeak(long others) {
    int last = playing - 1;
    for (long rest = others; rest != 0; rest &= rest - 1) {
      Lane lane = lanes[last - Long.numberOfTrailingZeros(rest)];
      lane.applyOther(lane.legal, lane.rank);
    }
  }

  private void finish(int index) {
    Lane lane = lanes[index];
    finished.accept(lane, lane.moves);
    lanes[index] = next < end ? nextGame(lane) : lanes[--playing];
  }
}
