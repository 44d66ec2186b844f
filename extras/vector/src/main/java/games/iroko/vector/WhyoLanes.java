package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.HAND;
import static games.iroko.vector.WhyoPlanes.HOLES;
import static games.iroko.vector.WhyoPlanes.LANES;
import static games.iroko.vector.WhyoPlanes.LAPS;
import static games.iroko.vector.WhyoPlanes.OWNED;
import static games.iroko.vector.WhyoPlanes.QUIET;
import static games.iroko.vector.WhyoPlanes.ROW;
import static games.iroko.vector.WhyoPlanes.STOPPED;
import static games.iroko.vector.WhyoPlanes.STORE;
import static games.iroko.vector.WhyoPlanes.TURN;
import static games.iroko.vector.WhyoPlanes.WAITING;
import static games.iroko.vector.WhyoPlanes.plane;

import games.iroko.whyo.Whyo;
import games.iroko.whyo.WhyoSimulator;
import games.iroko.whyo.internal.BoardAccess;
import games.iroko.whyo.internal.RoundHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;

/** Passes matches of Whyo between the kernel and the {@link WhyoPlanes}. */
abstract class WhyoLanes extends Lanes {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  final byte[] planes = new byte[WhyoPlanes.SIZE];
  final Laps laps;

  /** By lane: the match as the kernel last had it, and its seed. */
  final WhyoSimulator[] matches = new WhyoSimulator[LANES];

  final long[] seeds = new long[LANES];

  private final RoundHandle round;
  private final int[] holes = new int[HOLES];

  WhyoLanes(Whyo game) {
    super(LANES);
    laps = new Laps(game.rules(), planes);
    round = RoundHandle.of(game);
    Arrays.setAll(matches, lane -> game.start().simulator());
  }

  /**
   * Whether the lanes play these rules. They count quiet moves in a byte. They leave {@code
   * relay=off} to the kernel, which is faster there since a move has no branch to guess.
   */
  static boolean covers(Whyo game) {
    return changesOnly(
            game, Set.of("passing-fours", "extra-hole-fours", "leftovers", "rounds", "quiet-limit"))
        && game.rules().quietLimit() <= Byte.MAX_VALUE;
  }

  /** A mask of action ids as the bits of a {@link WhyoPlanes#CHOICE}. */
  private static byte choice(int seat, int actions) {
    return (byte) (seat == 0 ? actions : ((actions >>> ROW) << 1) | (actions & 1));
  }

  /** The lanes among 64 that have 1 in a plane. JDK 17 compiles no vector mask to a long. */
  final long lanesWith(int plane, int first) {
    long lanes = 0;
    for (int lane = 0; lane < Long.SIZE; lane += Byte.SIZE) {
      // Each byte is 0 or 1, and the product moves byte i's bit to bit 56 + i with no carry.
      lanes |=
          (((long) LONGS.get(planes, plane + first + lane) * 0x0102040810204080L) >>> 56) << lane;
    }
    return lanes;
  }

  /** Gives a stopped lane its next position, or its next game. */
  abstract void goOn(int lane);

  final void restartStopped() {
    for (int first = 0; first < LANES; first += Long.SIZE) {
      for (long rest = lanesWith(STOPPED, first); rest != 0; rest &= rest - 1) {
        int lane = first + Long.numberOfTrailingZeros(rest);
        if (!isIdle(lane)) {
          goOn(lane);
        }
      }
    }
  }

  /** Gives a match the position whose first hole is at an index of the planes. */
  final void toKernel(int at, WhyoSimulator match) {
    for (int hole = 0; hole < HOLES; hole++) {
      holes[hole] = planes[plane(hole) + at];
    }
    ((BoardAccess) match).resume(holes, planes[STORE + at], planes[TURN + at], planes[QUIET + at]);
  }

  final void toLane(int lane, WhyoSimulator match) {
    for (int hole = 0; hole < HOLES; hole++) {
      planes[plane(hole) + lane] = (byte) match.counters(hole);
    }
    for (int seat = 0; seat < 2; seat++) {
      planes[OWNED + plane(seat) + lane] = choice(seat, match.holesOf(seat));
    }
    round.set(match);
    planes[STORE + lane] = (byte) match.store(0);
    planes[TURN + lane] = (byte) match.turn();
    planes[QUIET + lane] = (byte) round.quietMoves();
    planes[HAND + lane] = 0;
    planes[LAPS + lane] = 0;
    planes[WAITING + lane] = 1;
    planes[CHOICE + lane] = choice(match.turn(), (int) match.legal());
  }
}
