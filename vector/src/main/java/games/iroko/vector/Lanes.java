package games.iroko.vector;

import static games.iroko.vector.Planes.AT;
import static games.iroko.vector.Planes.CHOICE;
import static games.iroko.vector.Planes.HAND;
import static games.iroko.vector.Planes.HOLES;
import static games.iroko.vector.Planes.LANES;
import static games.iroko.vector.Planes.LAPS;
import static games.iroko.vector.Planes.OWNED;
import static games.iroko.vector.Planes.QUIET;
import static games.iroko.vector.Planes.ROW;
import static games.iroko.vector.Planes.STOPPED;
import static games.iroko.vector.Planes.STORE;
import static games.iroko.vector.Planes.TURN;
import static games.iroko.vector.Planes.WAITING;
import static games.iroko.vector.Planes.plane;
import static java.util.Objects.requireNonNull;

import games.iroko.core.Chance;
import games.iroko.core.Simulator;
import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoRound;
import games.iroko.whyo.WhyoSimulator;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Random games in lanes. {@link Laps} sows in all of them at once; between laps, this picks a move
 * in each lane that waits for one. Picking needs 64-bit products, which bytes in a vector cannot
 * make. The ends of rounds, and the rare game with a very long sowing, are left to the kernel.
 */
final class Lanes {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The bits of a {@link Planes#CHOICE} that stand for holes. */
  private static final int LEGAL = 0x7F;

  /** At 8 times a choice plus a rank: the hole of that rank, in order of action id. */
  private static final byte[] HOLE_OF_RANK = new byte[256 * 8];

  static {
    for (int choice = 0; choice < 256; choice++) {
      int rank = 0;
      for (int hole = 0; hole < HOLES; hole++) {
        if ((choice & LEGAL & seenBy(choice >>> 7, 1 << hole)) != 0) {
          HOLE_OF_RANK[8 * choice + rank++] = (byte) hole;
        }
      }
    }
  }

  private final byte[] planes = new byte[Planes.SIZE];
  private final Laps laps;

  /** By lane: the match as its round began, or null once idle; its seed; and its moves so far. */
  private final @Nullable WhyoSimulator[] matches = new WhyoSimulator[LANES];

  private final long[] seeds = new long[LANES];
  private final int[] moves = new int[LANES];

  private final int[] holes = new int[HOLES];
  private final long runSeed;
  private final long end;
  private final ObjIntConsumer<Simulator> finished;
  private long next;
  private int playing = LANES;

  Lanes(Whyo game, long runSeed, long from, long to, ObjIntConsumer<Simulator> finished) {
    this.laps = new Laps(game.rules(), planes);
    this.runSeed = runSeed;
    this.next = from;
    this.end = to;
    this.finished = finished;
    Arrays.setAll(matches, lane -> game.start().simulator());
  }

  /** A mask of action ids as the bits of a choice, in which a seat's own row comes first. */
  private static int seenBy(int seat, int actions) {
    return (seat == 0 ? actions : (actions >>> ROW) | (actions << ROW)) & LEGAL;
  }

  void play() {
    for (int lane = 0; lane < LANES; lane++) {
      startGame(lane, requireNonNull(matches[lane]));
      pick(lane / Long.SIZE * Long.SIZE, 1L << (lane % Long.SIZE));
    }
    while (playing > 0) {
      laps.sow();
      for (int first = 0; first < LANES; first += Long.SIZE) {
        long waiting = lanesWith(WAITING, first);
        for (long rest = lanesWith(STOPPED, first); rest != 0; rest &= rest - 1) {
          goOn(first + Long.numberOfTrailingZeros(rest));
        }
        pick(first, waiting);
      }
    }
  }

  /** The lanes among 64 that have 1 in a plane. JDK 17 compiles no vector mask to a long. */
  private long lanesWith(int plane, int first) {
    long lanes = 0;
    for (int lane = 0; lane < Long.SIZE; lane += Byte.SIZE) {
      // Each byte is 0 or 1, and the product moves byte i's bit to bit 56 + i with no carry.
      lanes |=
          (((long) LONGS.get(planes, plane + first + lane) * 0x0102040810204080L) >>> 56) << lane;
    }
    return lanes;
  }

  /**
   * Makes the move of {@code random} in a set of 64 lanes. The loop calls nothing and copies its
   * fields, so that the processor can work on several lanes at once.
   */
  private void pick(int first, long lanes) {
    byte[] planes = this.planes;
    long[] seeds = this.seeds;
    int[] moves = this.moves;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = first + Long.numberOfTrailingZeros(rest);
      int choice = planes[CHOICE + lane] & 0xFF;
      int rank =
          Chance.pick(Chance.mix(~seeds[lane], moves[lane]++), Integer.bitCount(choice & LEGAL));
      planes[AT + lane] = HOLE_OF_RANK[(8 * choice + rank) & (HOLE_OF_RANK.length - 1)];
    }
  }

  /** Gives a stopped lane its next round or game. */
  private void goOn(int lane) {
    WhyoSimulator match = matches[lane];
    if (match == null) {
      return;
    }
    if (planes[LAPS + lane] != 0) {
      match.reset(seeds[lane]);
      moves[lane] = match.playout(seeds[lane]);
    } else {
      for (int hole = 0; hole < HOLES; hole++) {
        holes[hole] = planes[plane(hole) + lane];
      }
      WhyoRound.end(match, holes, planes[STORE + lane], planes[TURN + lane], planes[QUIET + lane]);
    }
    if (match.isOver()) {
      finished.accept(match, moves[lane]);
      startGame(lane, match);
    } else {
      startRound(lane, match);
    }
  }

  private void startGame(int lane, WhyoSimulator match) {
    if (next == end) {
      matches[lane] = null;
      playing--;
      for (int index = lane; index < planes.length; index += LANES) {
        planes[index] = 0;
      }
      return;
    }
    seeds[lane] = Chance.mix(runSeed, next++);
    moves[lane] = 0;
    match.reset(seeds[lane]);
    startRound(lane, match);
  }

  private void startRound(int lane, WhyoSimulator match) {
    for (int hole = 0; hole < HOLES; hole++) {
      planes[plane(hole) + lane] = 4;
    }
    for (int seat = 0; seat < 2; seat++) {
      planes[OWNED + plane(seat) + lane] = (byte) seenBy(seat, match.holesOf(seat));
    }
    planes[HAND + lane] = 0;
    planes[STORE + lane] = 0;
    planes[QUIET + lane] = 0;
    planes[LAPS + lane] = 0;
    planes[TURN + lane] = (byte) match.turn();
    planes[CHOICE + lane] =
        (byte) ((match.turn() << 7) | seenBy(match.turn(), (int) match.legal()));
  }
}
