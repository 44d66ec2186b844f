package games.iroko.core.learn;

import games.iroko.core.Game;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * {@link Buffers} outside the Java heap, in the machine's byte order, which NumPy or native code
 * reads with no copy. A flag is a byte, 0 or 1. A batch never moves their positions.
 */
public final class DirectBuffers {
  /** For the caller to fill, and give to {@link BatchEnvironment#step(LongBuffer)}. */
  public final LongBuffer actions;

  /** See {@link Buffers#observations}. */
  public final FloatBuffer observations;

  /** See {@link Buffers#actionMasks}. */
  public final ByteBuffer actionMasks;

  /** See {@link Buffers#seats}. */
  public final IntBuffer seats;

  /** See {@link Buffers#rewards}. */
  public final FloatBuffer rewards;

  /** Of those, the reward of the seat that took the last step. */
  public final FloatBuffer actorRewards;

  /** See {@link Buffers#terminated}. */
  public final ByteBuffer terminated;

  /** See {@link Buffers#truncated}. */
  public final ByteBuffer truncated;

  /** See {@link Buffers#cutShort}. */
  public final ByteBuffer cutShort;

  /** See {@link Buffers#lastObservations}. These are always kept. */
  public final FloatBuffer lastObservations;

  private DirectBuffers(Game<?> game, int games) {
    actions = bytes(games, Long.BYTES).asLongBuffer();
    observations = floats(games, game.observationSize());
    actionMasks = bytes(games, game.moves().size());
    seats = bytes(games, Integer.BYTES).asIntBuffer();
    rewards = floats(games, game.seats());
    actorRewards = floats(games, 1);
    terminated = bytes(games, 1);
    truncated = bytes(games, 1);
    cutShort = bytes(games, 1);
    lastObservations = floats(games, game.observationSize());
  }

  /** New buffers of the right lengths for that many games. */
  public static DirectBuffers allocate(Game<?> game, int games) {
    return new DirectBuffers(game, Buffers.checkedGames(games));
  }

  private static FloatBuffer floats(int rows, int width) {
    return bytes(rows, width * Float.BYTES).asFloatBuffer();
  }

  private static ByteBuffer bytes(int rows, int width) {
    return ByteBuffer.allocateDirect(Math.multiplyExact(rows, width))
        .order(ByteOrder.nativeOrder());
  }
}
