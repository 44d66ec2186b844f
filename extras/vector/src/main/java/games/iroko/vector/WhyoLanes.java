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
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntConsumer;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;

/** Passes matches of Whyo between the kernel and the {@link WhyoPlanes}. */
abstract class WhyoLanes extends Lanes {
  private static final VectorSpecies<Byte> PART = ByteVector.SPECIES_256;

  final byte[] planes = new byte[WhyoPlanes.SIZE];
  final Laps laps;

  /** By lane: the match as the kernel last had it, and its seed. */
  final WhyoSimulator[] matches = new WhyoSimulator[LANES];

  final long[] seeds = new long[LANES];

  private final long[] stacked = new long[PART.length() / Long.BYTES];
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

  /**
   * Acts on each lane that has 1 in a plane. JDK 17 compiles no vector mask to a long, so the
   * plane's eight parts are stacked into the bits of one.
   */
  final void eachLaneWith(int plane, IntConsumer action) {
    stack(plane);
    for (int word = 0; word < stacked.length; word++) {
      for (long rest = stacked[word]; rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        action.accept((bit & 7) * PART.length() + word * Long.BYTES + (bit >>> 3));
      }
    }
  }

  private void stack(int plane) {
    ByteVector bits = ByteVector.fromArray(PART, planes, plane + LANES - PART.length());
    for (int first = LANES - 2 * PART.length(); first >= 0; first -= PART.length()) {
      bits = bits.add(bits).add(ByteVector.fromArray(PART, planes, plane + first));
    }
    bits.reinterpretAsLongs().intoArray(stacked, 0);
  }

  /** Gives a stopped lane its next position, or its next game. */
  abstract void goOn(int lane);

  final void restartStopped() {
    eachLaneWith(
        STOPPED,
        lane -> {
          if (!isIdle(lane)) {
            goOn(lane);
          }
        });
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
