package games.iroko.whyo;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import java.util.function.ObjIntConsumer;

/**
 * Random games stepped together. Nobody can predict when a sowing ends, so one game alone stalls
 * the processor at nearly every move. Here each pass sows a lap in every game, and marks without a
 * branch those whose move is to be ended.
 */
final class Playouts {
  /** A set of lanes is one long, in which bit 0 is the last lane that is playing. */
  private static final int LANES = Long.SIZE;

  /** A game, and its move under way. */
  static final class Lane extends Board {
    long choices;
    int moves;

    /** For the next move. Worked out a move ahead, so that nothing waits for it. */
    int band;

    int lap;
    int laps;
    long nearBefore;
    long farBefore;
    int storesBefore;

    Lane(Whyo game) {
      super(game);
    }

    void startGame(long seed) {
      reset(seed);
      choices = ~seed;
      moves = 0;
      band = RandomChoice.band(Chance.mix(choices, 0));
      startMove();
    }

    void startMove() {
      int hole = RandomChoice.hole(band, turn, legal);
      band = RandomChoice.band(Chance.mix(choices, ++moves));
      lap = Rows.firstLap(near, hole);
      laps = 0;
      nearBefore = near;
      farBefore = far;
      storesBefore = stores;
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

  void play(Board model) {
    while (playing < LANES && next < end) {
      lanes[playing++] = nextGame(new Lane(model.game));
    }
    while (playing > 0) {
      endMoves(sowLaps());
    }
  }

  private Lane nextGame(Lane lane) {
    lane.startGame(Chance.mix(runSeed, next++));
    return lane;
  }

  /**
   * Returns the set of lanes whose sowing has ended. Both loops copy the fields that they use,
   * which the compiler then keeps in registers.
   */
  private long sowLaps() {
    Lane[] lanes = this.lanes;
    int playing = this.playing;
    long goingOn = -1;
    for (int i = 0; i < playing; i++) {
      Lane lane = lanes[i];
      int lap = lane.sowLap(lane.lap, null);
      lane.lap = lap;
      goingOn = 2 * goingOn + lane.goesOn(lap, ++lane.laps);
    }
    return ~goingOn;
  }

  /** Goes backwards, so that the last lane can take the place of a finished one. */
  private void endMoves(long ending) {
    Lane[] lanes = this.lanes;
    int last = playing - 1;
    for (long rest = ending; rest != 0; rest &= rest - 1) {
      int index = last - Long.numberOfTrailingZeros(rest);
      Lane lane = lanes[index];
      lane.endMove(lane.lap, lane.nearBefore, lane.farBefore, lane.storesBefore, null);
      lane.endRoundIfDue(null);
      if (lane.legal != 0) {
        lane.startMove();
      } else {
        finish(index);
      }
    }
  }

  private void finish(int index) {
    Lane lane = lanes[index];
    finished.accept(lane, lane.moves);
    lanes[index] = next < end ? nextGame(lane) : lanes[--playing];
  }
}
