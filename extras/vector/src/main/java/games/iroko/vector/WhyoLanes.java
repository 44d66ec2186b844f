package games.iroko.vector;

import static games.iroko.vector.WhyoPlanes.CHOICE;
import static games.iroko.vector.WhyoPlanes.HAND;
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
  private static final VectorSpecies<Byte> NARROW = ByteVector.SPECIES_256;
  private static final int PART = LANES / Byte.SIZE;

  final byte[] planes = new byte[WhyoPlanes.SIZE];
  final Laps laps;

  /** By lane: the match as the kernel last had it, and its seed. */
  final WhyoSimulator[] matches = new WhyoSimulator[LANES];

  final long[] seeds = new long[LANES];

  private final long[] stacked = new long[PART / Long.BYTES];
  private final RoundHandle round;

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
        action.accept((bit & 7) * PART + word * Long.BYTES + (bit >>> 3));
      }
    }
  }

  private void stack(int plane) {
    for (int lane = 0; lane < PART; lane += NARROW.length()) {
      ByteVector bits = ByteVector.zero(NARROW);
      for (int first = LANES - PART; first >= 0; first -= PART) {
        bits = bits.add(bits).add(ByteVector.fromArray(NARROW, planes, plane + first + lane));
      }
      bits.reinterpretAsLongs().intoArray(stacked, lane / Long.BYTES);
    }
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
    int turn = planes[TURN + at];
    ((BoardAccess) match)
        .resume(row(at, turn), row(at, 1 - turn), planes[STORE + at], turn, planes[QUIET + at]);
  }

  private long row(int at, int seat) {
    long row = 0;
    for (int place = ROW - 1; place >= 0; place--) {
      row = (row << Byte.SIZE) | planes[plane(ROW * seat + place) + at];
    }
    return row;
  }

  final void toLane(int lane, WhyoSimulator match) {
    round.set(match);
    int near = plane(ROW * match.turn()) + lane;
    int far = plane(ROW * (1 - match.turn())) + lane;
    for (int place = 0; place < ROW; place++) {
      planes[near + plane(place)] = (byte) (round.near() >>> (Byte.SIZE * place));
      planes[far + plane(place)] = (byte) (round.far() >>> (Byte.SIZE * place));
    }
    for (int seat = 0; seat < 2; seat++) {
      planes[OWNED + plane(seat) + lane] = choice(seat, match.holesOf(seat));
    }
    planes[STORE + lane] = (byte) match.store(0);
    planes[TURN + lane] = (byte) match.turn();
    planes[QUIET + lane] = (byte) round.quietMoves();
    planes[HAND + lane] = 0;
    planes[LAPS + lane] = 0;
    planes[WAITING + lane] = 1;
    planes[CHOICE + lane] = choice(match.turn(), (int) match.legal());
  }
}
